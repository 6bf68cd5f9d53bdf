// What the front door suggests doing next.
import { isOuting, modes, type Recorded } from "../engine/index.ts";
import type { Mode } from "../public/engine";
import { localDate } from "../storage/days.ts";
import type { ReadonlyModel, SavedGame } from "./model.ts";
import { unfinishedGames } from "./saved-games.ts";

export type Offer =
  | { kind: "unfinished"; saved: SavedGame & Recorded }
  | { kind: "today" | "journey" | "arena" | "twists" | "gentle" | "wardrobe" | "modes" };

/** The last card's room goes to so many small ones. */
const CHIPS_IN_A_CARD = 4;

/** The most pressing first. None is what the board shows already. */
export function offersFor(model: ReadonlyModel): { cards: Offer[]; chips: Offer[] } {
  const offers: Offer[] = [];
  for (const saved of unfinishedGames(model)) {
    if (saved.id === model.held?.id) continue;
    offers.push({ kind: "unfinished", saved });
    break;
  }
  const { mode, date } = model.status?.game ?? {};
  // A page that fixes the date has no game of today.
  const hasToday = !model.pageOptions?.date && !(mode === "quest" && date === localDate());
  if (hasToday) offers.push({ kind: "today" });
  if (mode !== "journey") offers.push({ kind: "journey" });
  const others = ["arena", "twists", "gentle", "wardrobe", "modes"] as const;
  offers.push(...others.map((kind) => ({ kind })));
  const room = model.measures.offers.cards;
  const cards = offers.splice(0, room > 1 ? room - 1 : room);
  return { cards, chips: room > 1 ? offers.slice(0, CHIPS_IN_A_CARD) : [] };
}

/** The quest, the journey and the arena have cards of their own, and one game of the day is enough. */
export const otherModes = ({ status, measures }: ReadonlyModel): Mode[] =>
  modes()
    .filter((mode) => ![status?.game.mode, "daily", "arena"].includes(mode) && !isOuting(mode))
    // A duel is the least like the game on the board.
    .sort((a, b) => Number(b === "duel") - Number(a === "duel"))
    .slice(0, measures.offers.tiles);
