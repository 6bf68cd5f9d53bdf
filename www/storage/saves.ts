import { hashOf } from "./ids.ts";
import { isCount, isText, type Kind } from "./kind.ts";

/** A position of an unfinished game. The next one gets a new record, so no two tabs share a write. */
export interface Save {
  code: string;
  at: number;
  /** The code that the game is racing. */
  ghost?: string | undefined;
  /** The same in every tab that plays this game, so that it enters a table and the totals once. */
  game?: string;
  /** The player's date when it began. */
  begunOn?: string;
  /** The player has chosen another game since, so this one waits in the menu. */
  isAside?: boolean;
}

export const SAVE: Kind<Save> = {
  name: "save",
  accepts(value) {
    const { code, at, ghost = "", game = "", begunOn = "" } = Object(value);
    return [code, ghost, game, begunOn].every(isText) && isCount(at);
  },
  shelfOf: (id) => hashOf(id) % 16,
};
