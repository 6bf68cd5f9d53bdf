// A position of an unfinished game. The next one gets a new record, so no two tabs share a write.
import * as v from "valibot";
import { hashOf } from "./ids.ts";
import type { Kind } from "./kind.ts";
import { count, matching, text } from "./schema.ts";

const save = v.object({
  code: text,
  at: count,
  /** The code that the game is racing. */
  ghost: v.optional(text),
  /** The same in every tab that plays this game, so that it enters a table and the totals once. */
  game: v.optional(text),
  /** The player's date when it began. */
  begunOn: v.optional(text),
});

/**
 * With `isAside`, the player has chosen another game since, so this one waits in the menu.
 * One without `v` is from a release that had no database.
 */
export type StoredSave = v.InferOutput<typeof save> & { isAside?: boolean; v?: number };
export type Save = StoredSave & { game: string; begunOn: string };

export const SAVE: Kind<StoredSave> = {
  name: "save",
  accepts: matching(save),
  shelfOf: (id) => hashOf(id) % 16,
};
