// All the rooms of one server, behind their WebSockets.
import { randomInt } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { Hooks, Peer } from "crossws";
import crossws from "crossws/adapters/node";
import { initSync } from "../../www/engine/generated/server/server_wasm.js";
import wasm from "../../www/engine/generated/server/wasm.ts";
import type { Reason } from "../../www/features/rooms/reasons.ts";
import type { Flags } from "./flags.ts";
import { closeWith, HostedRoom } from "./hosted-room.ts";
import { HEARTBEAT_SECONDS, LIMITS, Tally, Work } from "./limits.ts";
import type { Logs } from "./redis.ts";
import { addressOf, isAllowed, roomIn } from "./visitors.ts";

export function hostRooms(flags: Flags, logs?: Logs) {
  initSync({ module: Buffer.from(wasm, "base64") });
  const rooms = new Map<string, HostedRoom>();
  const guests = new WeakMap<Peer, { room: HostedRoom; id: number; address: string }>();
  const [founded, connected, work] = [new Tally(), new Tally(), new Work()];

  function refusalOf(name: string, address: string): Reason | undefined {
    const isNew = !rooms.has(name);
    if (connected.of(address) >= LIMITS.connectionsOfAnAddress) return "too-many";
    if (isNew && founded.of(address) >= LIMITS.roomsOfAnAddress) return "too-many";
    const isFull = connected.total >= LIMITS.connections || (isNew && rooms.size >= LIMITS.rooms);
    return isFull ? "server-full" : undefined;
  }

  function found(name: string, address: string): HostedRoom {
    const room = new HostedRoom(name, logs, {
      allowsWork: (ms) => work.add(address, ms, performance.now()),
      onEnd() {
        rooms.delete(name);
        founded.add(address, -1);
        if (!founded.of(address)) work.forget(address);
      },
    });
    rooms.set(name, room);
    founded.add(address, 1);
    return room;
  }

  const hooks: Partial<Hooks> = {
    upgrade({ url, headers }) {
      if (!roomIn(url)) return new Response("There is no such room.", { status: 404 });
      if (!isAllowed(headers.get("origin"), headers.get("host"), flags))
        return new Response("This site may not use these rooms.", { status: 403 });
      return { namespace: "rooms" };
    },
    open(peer) {
      const { url, headers } = peer.request;
      const name = roomIn(url) as string;
      const address = addressOf(peer.remoteAddress ?? "", headers.get("x-forwarded-for"), flags);
      const refusal = refusalOf(name, address);
      if (refusal) return closeWith(peer, refusal);
      const room = rooms.get(name) ?? found(name, address);
      connected.add(address, 1);
      guests.set(peer, { room, id: room.open(peer), address });
    },
    message(peer, message) {
      const guest = guests.get(peer);
      guest?.room.receive(guest.id, message.text());
    },
    close(peer, { code }) {
      const guest = guests.get(peer);
      guest?.room.close(guest.id, code);
      if (guest) connected.add(guest.address, -1);
    },
  };
  // Compression stays off: the messages are a few bytes, and each socket's would take 300 KB.
  const serverOptions = { maxPayload: LIMITS.frameBytes };
  const adapters = HEARTBEAT_SECONDS.map((idleTimeout) =>
    crossws({ idleTimeout, serverOptions, hooks }),
  );

  return {
    upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
      // Until it is a WebSocket, nobody else listens for its errors.
      socket.on("error", () => socket.destroy());
      adapters[randomInt(adapters.length)]
        ?.handleUpgrade(request, socket, head)
        .catch(() => socket.destroy());
    },
    /** Tells every page to connect again. */
    close(): void {
      for (const room of rooms.values()) room.end();
    },
    /** For those that have not answered that. */
    terminate(): void {
      for (const adapter of adapters) adapter.closeAll(undefined, undefined, true);
    },
  };
}
