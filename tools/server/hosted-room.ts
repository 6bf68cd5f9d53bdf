// One room's sockets, timer and log. All that it decides is decided in crates/room.
import { randomInt } from "node:crypto";
import type { Peer } from "crossws";
import type { Output } from "../../www/engine/data";
import { ROOM_RELEASE } from "../../www/engine/generated/release.ts";
import { Room } from "../../www/engine/generated/server/server_wasm.js";
import { REFUSED, type Reason } from "../../www/features/rooms/reasons.ts";
import { LIMITS } from "./limits.ts";
import type { Log, Logs } from "./redis.ts";

/** A quiet room writes this often, and so learns if another server has taken it. */
const WRITE_MS = 1000;

/** The page was closed or reloaded. */
const TIDY_CODES = [1000, 1001];

type Socket = Pick<Peer, "send" | "close">;

export const closeWith = (socket: Socket, reason: Reason) => socket.close(REFUSED, reason);

/** What a room tells its server. */
interface Host {
  /** Returns whether the room may go on after this much more work. */
  allowsWork(ms: number): boolean;
  onEnd(): void;
}

export class HostedRoom {
  readonly #sockets = new Map<number, Socket>();
  readonly #host: Host;
  #room: Room | undefined;
  #log: Log | undefined;
  /** What has come while the log was being read. */
  #early: ((room: Room, now: number) => Output)[] = [];
  #hasEnded = false;
  #lastId = 0;
  #alarm: { at: number; timer: NodeJS.Timeout } | undefined;
  #wroteAt = 0;
  /** Outputs go out in their order, each once all before it is stored. */
  #deliveries: Promise<void> | undefined;

  constructor(name: string, logs: Logs | undefined, host: Host) {
    this.#host = host;
    const begin = (log?: Log) => {
      if (this.#hasEnded) return;
      this.#log = log;
      this.#room = new Room(
        ROOM_RELEASE,
        log?.entries.splice(0) ?? [],
        randomInt(2 ** 32),
        performance.now(),
      );
      for (const call of this.#early.splice(0)) this.#ask(call);
    };
    if (logs)
      logs
        .take(name)
        .then(begin)
        .catch(() => this.end());
    else begin();
  }

  /** Returns the number by which the room knows it. */
  open(socket: Socket): number {
    const id = ++this.#lastId;
    this.#sockets.set(id, socket);
    this.#ask((room, now) => room.open(id, now));
    return id;
  }

  receive(id: number, text: string): void {
    const socket = this.#sockets.get(id);
    if (socket && this.#early.length > LIMITS.earlyMessages) this.#drop(id, "too-fast");
    else if (socket) this.#ask((room, now) => room.receive(id, text, now));
  }

  close(id: number, code = 0): void {
    if (this.#sockets.delete(id))
      this.#ask((room, now) => room.close(id, TIDY_CODES.includes(code), now));
  }

  /** As a rule its pages connect again, and so find the room on any server that has its log. */
  end(reason: Reason = "moved"): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    clearTimeout(this.#alarm?.timer);
    for (const socket of this.#sockets.values()) closeWith(socket, reason);
    this.#sockets.clear();
    this.#room?.free();
    this.#room = undefined;
    this.#host.onEnd();
  }

  #drop(id: number, reason: Reason): void {
    const socket = this.#sockets.get(id);
    if (socket) closeWith(socket, reason);
    this.close(id);
  }

  #ask(call: (room: Room, now: number) => Output): void {
    if (!this.#room) {
      if (!this.#hasEnded) this.#early.push(call);
      return;
    }
    const now = performance.now();
    let output: Output;
    try {
      output = call(this.#room, now);
    } catch (error) {
      console.error("A room has failed, and its players start it anew.", error);
      // What has trapped cannot be freed.
      this.#room = undefined;
      this.end();
      return;
    }
    const isAllowed = this.#host.allowsWork(performance.now() - now);
    this.#setAlarm(output.wakeAt);
    this.#store(output);
    if (!isAllowed) this.end("too-many");
  }

  #setAlarm(at: number | null): void {
    if (at === this.#alarm?.at) return;
    clearTimeout(this.#alarm?.timer);
    const ring = () => {
      this.#alarm = undefined;
      this.#ask((room, now) => room.wake(now));
    };
    if (at === null)
      this.#alarm = { at: 0, timer: setTimeout(() => (this.#sockets.size ? ring() : this.end())) };
    else this.#alarm = { at, timer: setTimeout(ring, Math.ceil(at - performance.now())) };
  }

  #store(output: Output): void {
    const now = performance.now();
    const isDue = output.log.length || (this.#sockets.size && now > this.#wroteAt + WRITE_MS);
    const stored = isDue ? this.#log?.write(output.log, output.replacesLog) : undefined;
    if (stored) this.#wroteAt = now;
    if (!stored && !this.#deliveries) {
      this.#deliver(output);
      return;
    }
    const delivery = Promise.all([stored, this.#deliveries]).then(([isStored = true]) => {
      if (this.#deliveries === delivery) this.#deliveries = undefined;
      if (isStored) this.#deliver(output);
      else this.end();
    });
    this.#deliveries = delivery;
  }

  #deliver({ messages, closings }: Output): void {
    const stalled = new Set<number>();
    for (const [ids, text] of messages) {
      for (const id of ids) {
        if (Number(this.#sockets.get(id)?.send(text)) > LIMITS.unsentBytes) stalled.add(id);
      }
    }
    for (const [id, reason] of closings) this.#drop(id, reason);
    for (const id of stalled) this.#drop(id, "stalled");
  }
}
