// The room that an element is in, and the match that shows its games.
import { showMatch } from "../../core/actions/board.ts";
import type { InRoom, Model, ReadonlyModel } from "../../core/model/index.ts";
import {
  type Change,
  type Lobby,
  type Match,
  type Options,
  openMatch,
  type Reaction,
  type Request,
  type Seated,
} from "../../engine/index.ts";
import type { Reason } from "./reasons.ts";
import type { Obstacle } from "./server.ts";

/** Why there is no connection. */
export type Trouble = Reason | Obstacle;

export interface Room {
  name: string;
  server: URL | undefined;
  /** Opens it for a friend. */
  link: string;
  /** For a room that is new. */
  options: Options;
  match: Match;
  /** The player has asked to be in it. */
  isWanted: boolean;
  /** While it is connected, or trying to be. */
  connection?: { send(request: Request): void; flush(): void; close(): void } | undefined;
  isOnline?: boolean;
  trouble?: Trouble | undefined;
  /** What the server has said. */
  you?: number;
  lobby?: Lobby | undefined;
  cast: Seated[];
  reaction?: [from: number, Reaction] | undefined;
  /** The leader's latest choice. The next builds on it, since the server's answer may be on its way. */
  asked?: Options | undefined;
  /** Whom the leader is about to remove. */
  removing?: number;
  copy?: "copied" | "selected";
}

declare module "../../core/model/parts.ts" {
  interface InRoom {
    room: Room;
  }
}

export const roomOf = ({ source }: ReadonlyModel) =>
  source.kind === "room" ? source.room : undefined;

export const selfIn = ({ lobby, you }: Room) => lobby?.people.find(({ id }) => id === you);

/** Those who play the next game. */
export const seatedIn = ({ lobby }: Room) => lobby?.people.filter(({ isSeated }) => isSeated) ?? [];

/** A game that had ended when it came may have been counted before a reload. */
function creditFor({ lobby }: Room, { status: { game }, phaseBefore }: Change): InRoom["credit"] {
  if (game.seat === null || !phaseBefore) return undefined;
  return game.winner === game.seat && !lobby?.stoodIn.includes(game.seat) ? "won" : "played";
}

/** Throws the engine's error if no game has its options. */
export function showRoom(model: Model, given: Omit<Room, "match" | "cast">): void {
  const match = openMatch({ kind: "room", options: given.options });
  const room: Room = { ...given, match, cast: [] };
  const source: InRoom = { kind: "room", room };
  const { send, takeChanges, free } = Object.getPrototypeOf(match) as Match;
  match.send = (command) => {
    send.call(match, command);
    room.connection?.flush();
  };
  match.takeChanges = () => {
    const changes = takeChanges.call(match);
    for (const change of changes) {
      Object.assign(change.status.scoreboard ?? {}, { cast: room.cast });
      if (change.hostEvents.includes("end")) source.credit = creditFor(room, change);
    }
    return changes;
  };
  match.free = () => {
    room.connection?.close();
    free.call(match);
  };
  showMatch(model, match, source);
}
