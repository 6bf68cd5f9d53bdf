// What is said of a room and its people.
import { familyOf, type ReadonlyModel } from "../../core/model/index.ts";
import { explainedTwists } from "../../core/queries/board.ts";
import { joined, type Line } from "../../core/text/index.ts";
import type { Reaction, Seated, Status } from "../../engine/index.ts";
import { type Room, roomOf, seatedIn, selfIn } from "./room.ts";
import { wordsFor } from "./words.ts";

/** Faces, which even a system with no font for emoji has. */
export const EMOJI: Record<Reaction, string> = {
  hello: "😊",
  good: "😎",
  laugh: "😂",
  wow: "😮",
  cry: "😭",
};

const MOST_NAMED = 2;
const MOST_IN_TALLY = 3;
/** In letters. */
const WIDEST_NAME = 11;

/** The number is that of their arrival, so it stays as others come and go. */
export const nameOf = ({ texts }: ReadonlyModel, { name, id }: Seated) => name || texts.player(id);

/** To stand by a snake or within a line. A Chinese character is as wide as two letters. */
export function shortNameOf(model: ReadonlyModel, person: Seated): string {
  const name = nameOf(model, person);
  let width = 0;
  const start = [...name].filter((sign) => {
    width += sign > "\u2e7f" ? 2 : 1;
    return width < WIDEST_NAME;
  });
  return width > WIDEST_NAME ? `${start.join("")}…` : name;
}

function listed(model: ReadonlyModel, names: Line[]): string {
  const words = wordsFor(model);
  return names.length > MOST_NAMED ? words.several(names.length) : joined(names, words.and);
}

/** Those in these seats of the game on the board. */
export const namesAt = (model: ReadonlyModel, { cast, you }: Room, seats: number[] = []) =>
  listed(
    model,
    seats.map((seat) => (cast[seat]?.id === you ? wordsFor(model).you : cast[seat]?.name)),
  );

export function reactionLine(model: ReadonlyModel, room: Room, isSpoken = false): Line {
  const [from, kind] = room.reaction ?? [];
  const person = room.lobby?.people.find(({ id }) => id === from);
  return (
    person &&
    kind &&
    `${shortNameOf(model, person)} ${(isSpoken ? wordsFor(model).reactions : EMOJI)[kind]}`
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
  const line = connectionLine(model, room);
  if (line) return line;
  if (room.lobby?.isPlaying) return words.isPlaying;
  if (own && !own.isSeated && !own.onlyWatches && own.presence !== "away") return words.noSeat;
  if (!room.lobby?.hasEnoughSnakes) return words.needsMore;
  if (!late.length || (own && late.includes(own)))
    return words.readyCount(seated.length - late.length, seated.length);
  return words.waitsFor(
    listed(
      model,
      late.map((person) => shortNameOf(model, person)),
    ),
  );
}

/** The first few by their wins. */
export function tallyLine(model: ReadonlyModel, room: Room): string {
  const winners =
    room.lobby?.people.filter(({ wins }) => wins).sort((a, b) => b.wins - a.wins) ?? [];
  const tally = winners
    .slice(0, MOST_IN_TALLY)
    .map(
      (person) =>
        `${person.id === room.you ? model.texts.you : shortNameOf(model, person)}\xa0×${person.wins}`,
    );
  return tally.length ? wordsFor(model).tally(joined(tally)) : "";
}

/** Under the board, where news of the room goes before the game's own. */
export function statusLines(model: ReadonlyModel, status: Status): Line[] | undefined {
  const [room, words] = [roomOf(model), wordsFor(model)];
  if (!room) return undefined;
  const [first, ...rest] = familyOf(status.game.mode).statusLines(model, status);
  const absent = namesAt(model, room, room.lobby?.standIns);
  const news =
    connectionLine(model, room) || reactionLine(model, room) || (absent && words.standsIn(absent));
  // No key starts a round in a room.
  const hints = status.game.phase === "ready" ? [model.texts.getReady] : rest;
  const others = status.hasPeople ? hints : [words.watching];
  // Beside the rules of twists, a line that came and went would resize the board.
  if (explainedTwists(model).length) return [news || first || others[0] || "\xa0"];
  return [news || first, ...others];
}
