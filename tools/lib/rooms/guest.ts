// Somebody in a room who has only a socket, and no game of their own.
import { randomUUID } from "node:crypto";
import { type ClientOptions, WebSocket } from "ws";
import type { Lobby, Request } from "../../../www/engine/data";
import { ROOM_RELEASE } from "../../../www/engine/generated/release.ts";
import type { Options } from "../../../www/public/engine";

const PING_MS = 400;

interface Wishes extends ClientOptions {
  options?: Options;
  name?: string;
  token?: string;
  release?: string;
}

export class Guest {
  readonly token: string;
  readonly socket: WebSocket;
  #timer: NodeJS.Timeout | undefined;
  /** Every line about the game, unless `onLine` is replaced. */
  lines: string[] = [];
  onLine = (line: string): unknown => this.lines.push(line);
  lobby?: Lobby;
  /** The closing code and its reason, or the HTTP status of a refusal. */
  closed?: string | number;

  /** Any other settings are the socket's. */
  constructor(
    url: string,
    room: string,
    {
      options = {},
      name = "",
      token = randomUUID(),
      release = ROOM_RELEASE,
      ...settings
    }: Wishes = {},
  ) {
    this.token = token;
    this.socket = new WebSocket(`${url.replace("http", "ws")}/rooms/${room}`, {
      origin: url,
      ...settings,
    });
    this.socket.on("open", () => {
      this.send({ join: { release, token, player: { name, skin: "jade" }, options } });
      const ping = () => this.send({ ping: [Math.round(performance.now()), 0] });
      this.#timer = setInterval(ping, PING_MS).unref();
    });
    this.socket.on("message", (bytes) => {
      const text = `${bytes}`;
      if (text[0] === "{") Object.assign(this, JSON.parse(text));
      else for (const line of text.split("\n")) this.onLine(line);
    });
    this.socket.on("error", ({ message }) => {
      this.closed = Number(/response: (\d+)/.exec(message)?.[1]) || message;
    });
    this.socket.on("close", (code, reason) => {
      clearInterval(this.#timer);
      this.closed ??= `${code} ${reason}`.trim();
    });
  }

  send(request: Request) {
    this.socket.send(JSON.stringify(request));
  }

  get steps() {
    return this.lines.filter((line) => line.startsWith("step"));
  }

  /** The latest that was sent whole. */
  get game() {
    const [, number, seat, , , code] =
      this.lines
        .filter((line) => line.startsWith("game"))
        .pop()
        ?.split(" ") ?? [];
    return code && { number: Number(number), seat, code };
  }

  close() {
    this.socket.terminate();
  }
}
