// What the front door suggests doing next.
import type { Recorded } from "../engine/index.ts";
import { localDate } from "../storage/days.ts";
import type { ReadonlyModel, SavedGame } from "./model.ts";
import { unfinishedGames } from "./saved-games.ts";

export type Offer =
  | { kind: "unfinished"; saved: SavedGame & Recorded }
  | { kind: "today" | "journey" | "arena" | "twists" };

export const MOST_OFFERS = 4;

/** The most pressing first. None is what the board shows already. */
export function offersFor(model: ReadonlyModel): Offer[] {
  const offers: Offer[] = [];
  for (const saved of unfinishedGames(model)) {
    if (saved.id === model.held?.id) continue;
    offers.push({ kind: "unfinished", saved });
    break;
  }
  const { mode, date } = model.status?.game ?? {};
  if (mode !== "journey") offers.push({ kind: "journey" });
  // A page that fixes the date has no game of today.
  const hasToday = !model.pageOptions?.date && !(mode === "quest" && date === localDate());
  if (hasToday) offers.push({ kind: "today" });
  offers.push({ kind: "arena" }, { kind: "twists" });
  return offers.slice(0, MOST_OFFERS);
}
