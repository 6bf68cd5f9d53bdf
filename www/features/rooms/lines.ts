// What is said of a room and its people.
import { familyOf, type ReadonlyModel } from "../../core/model/index.ts";
import { joined, type Line } from "../../core/text/index.ts";
import type { Guest, Reaction, Status } from "../../engine/index.ts";
import { type Room, roomOf, seatedIn, selfIn } from "./room.ts";
import { wordsFor } from "./words.ts";

export const EMOJI: Record<Reaction, string> = {
  hello: "👋",
  good: "👍",
  laugh: "😂",
  wow: "😮",
  cry: "😭",
};

const MOST_NAMED = 3;

export const nameOf = ({ texts }: ReadonlyModel, { lobby }: Room, person: Guest) =>
  person.name || texts.player((lobby?.people.indexOf(person) ?? 0) + 1);

/** Those in these seats of the game on the board. */
export const namesAt = (model: ReadonlyModel, { cast }: Room, seats: number[] = []) =>
  joined(
    seats.map((seat) => cast[seat]?.name || model.texts.player(seat + 1)),
    wordsFor(model).comma,
  );

export function reactionLine(model: ReadonlyModel, room: Room, isSpoken = false): Line {
  const [from, kind] = room.reaction ?? [];
  const person = room.lobby?.people.find(({ id }) => id === from);
  return (
    person &&
    kind &&
    `${nameOf(model, room, person)} ${(isSpoken ? wordsFor(model).reactions : EMOJI)[kind]}`
  );
}

/** What keeps the room from being there, if anything. */
export function connectionLine(model: ReadonlyModel, room: Room): Line {
  const words = wordsFor(model);
  if (room.trouble)
    return (
      words.troubles[room.trouble as keyof typeof words.troubles] ?? words.refused(room.trouble)
    );
  if (!room.isWanted) return words.invitation;
  return !room.isOnline && (room.lobby ? words.reconnecting : words.connecting);
}

/** What the next game waits for. */
export function waitLine(model: ReadonlyModel, room: Room): string {
  const [words, seated, own] = [wordsFor(model), seatedIn(room), selfIn(room)];
  const late = seated.filter(({ isReady, presence }) => !isReady || presence === "lost");
  const names = joined(
    late.map((person) => nameOf(model, room, person)),
    words.comma,
  );
  const line = connectionLine(model, room);
  if (line) return line;
  if (room.lobby?.isPlaying) return words.isPlaying;
  if (!room.lobby?.hasEnoughSnakes) return words.needsMore;
  if (own && late.includes(own))
    return words.readyCount(seated.length - late.length, seated.length);
  return late.length > MOST_NAMED || !names
    ? words.readyCount(seated.length - late.length, seated.length)
    : words.waitsFor(names);
}

/** The first few by their wins. */
export function tallyLine(model: ReadonlyModel, room: Room): Line {
  const winners =
    room.lobby?.people.filter(({ wins }) => wins).sort((a, b) => b.wins - a.wins) ?? [];
  const tally = winners
    .slice(0, 4)
    .map((person) => `${nameOf(model, room, person)}\xa0${person.wins}`);
  return tally.length && wordsFor(model).tally(joined(tally));
}

/** Under the board, where news of the room goes before the game's own. */
export function statusLines(model: ReadonlyModel, status: Status): Line[] | undefined {
  const [room, words] = [roomOf(model), wordsFor(model)];
  if (!room) return undefined;
  const [first, ...rest] = familyOf(status.game.mode).statusLines(model, status);
  const absent = namesAt(model, room, room.lobby?.standIns);
  const news =
    connectionLine(model, room) || reactionLine(model, room) || (absent && words.standsIn(absent));
  return [news || first, ...(status.hasPeople ? rest : [words.watching])];
}
