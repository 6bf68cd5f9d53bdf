// What the front door suggests doing next.
import { modes, type Recorded } from "../engine/index.ts";
import type { Mode } from "../public/engine";
import { localDate } from "../storage/days.ts";
import type { ReadonlyModel, SavedGame } from "./model.ts";
import { unfinishedGames } from "./saved-games.ts";

export type Offer =
  | { kind: "unfinished"; saved: SavedGame & Recorded }
  | { kind: "today" | "twists" | "gentle" | "wardrobe" | "modes" };

/** The last card's room goes to so many small ones. */
const CHIPS_IN_A_CARD = 3;

/** The most pressing first. None is what the board shows already. */
export function offersFor(model: ReadonlyModel): { cards: Offer[]; chips: Offer[] } {
  const offers: Offer[] = [];
  for (const saved of unfinishedGames(model)) {
    if (saved.id === model.held?.id) continue;
    offers.push({ kind: "unfinished", saved });
    break;
  }
  // A page that fixes the date has no game of today.
  const hasToday = !model.pageOptions?.date && model.status?.game.date !== localDate();
  if (hasToday) offers.push({ kind: "today" });
  offers.push({ kind: "twists" }, { kind: "gentle" }, { kind: "wardrobe" }, { kind: "modes" });
  const room = model.measures.offers.cards;
  const cards = offers.splice(0, room > 1 ? room - 1 : room);
  return { cards, chips: room > 1 ? offers.slice(0, CHIPS_IN_A_CARD) : [] };
}

/** Today's game has a card of its own. */
export const otherModes = ({ status, measures }: ReadonlyModel): Mode[] =>
  modes()
    .filter((mode) => mode !== status?.game.mode && mode !== "daily")
    .slice(0, measures.offers.tiles);
