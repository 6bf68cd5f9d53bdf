// Somebody in a room who has only a socket, and no game of their own.
import { randomUUID } from "node:crypto";
import { WebSocket } from "ws";
import { ROOM_RELEASE } from "../../../www/engine/generated/release.ts";

const PING_MS = 400;

export class Guest {
  /** Every line about the game, unless `onLine` is replaced. */
  lines = [];
  onLine = (line) => this.lines.push(line);
  lobby;
  /** The closing code and its reason, or the HTTP status of a refusal. */
  closed;

  /** Any other settings are the socket's. */
  constructor(url, room, { options = {}, name = "", token = randomUUID(), release = ROOM_RELEASE, ...settings } = {}) {
    this.token = token;
    this.socket = new WebSocket(`${url.replace("http", "ws")}/rooms/${room}`, { origin: url, ...settings });
    this.socket.on("open", () => {
      this.send({ join: { release, token, player: { name, skin: "jade" }, options } });
      const ping = () => this.send({ ping: [Math.round(performance.now()), 0] });
      this.timer = setInterval(ping, PING_MS).unref();
    });
    this.socket.on("message", (bytes) => {
      const text = `${bytes}`;
      if (text[0] === "{") Object.assign(this, JSON.parse(text));
      else this.onLine(text);
    });
    this.socket.on("error", ({ message }) => {
      this.closed = Number(/response: (\d+)/.exec(message)?.[1]) || message;
    });
    this.socket.on("close", (code, reason) => {
      clearInterval(this.timer);
      this.closed ??= `${code} ${reason}`.trim();
    });
  }

  send(request) {
    this.socket.send(JSON.stringify(request));
  }

  get steps() {
    return this.lines.filter((line) => line.startsWith("step"));
  }

  /** The latest that was sent whole. */
  get game() {
    const [, number, seat, , , code] = this.lines.findLast((line) => line.startsWith("game"))?.split(" ") ?? [];
    return code && { number: Number(number), seat, code };
  }

  close() {
    this.socket.terminate();
  }
}
