// The names of a room's players. A code has none, so a link carries them after its code.

import { escaped } from "../../core/address/link-writer.ts";
import type { Model, ReadonlyModel } from "../../core/model/index.ts";
import type { Change } from "../../engine/index.ts";
import { cleanName } from "../../storage/profile.ts";

const SEAT = /&(?:amp;)*seat=(.*?)(?=&(?:amp;)*seat=|&[^&]*$|$)/g;

/** By seat, or none if the game was not a room's. */
export function seatNames({ result, embedding: { link } }: ReadonlyModel, code: string): string[] {
  const cast = result?.code === code && result.scoreboard?.cast;
  if (cast) return cast.map(({ name }) => name);
  const named = link?.code === code ? link.text.matchAll(SEAT) : [];
  return Array.from(named, ([, name = ""]) => cleanName(name));
}

/** What follows the code in a link. The last sign keeps what a sentence adds out of the last name. */
export const seatsInLink = (names: string[]) =>
  names.length ? `${names.map((name) => `&seat=${escaped(name)}`).join("")}&` : "";

export function nameSeats(model: Model, { status: { role, scoreboard } }: Change): void {
  const names = role === "replay" && scoreboard ? seatNames(model, model.code ?? "") : [];
  // The skins stay the seats' own, as on the board.
  if (names.length) Object.assign(scoreboard ?? {}, { cast: names.map((name) => ({ name })) });
}
