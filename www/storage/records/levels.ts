// What the player has made in the maker and on the Embed screen.
import * as v from "valibot";
import { hashOf } from "./ids.ts";
import type { Kind } from "./kind.ts";
import { count, matching, recordOf, text } from "./schema.ts";

const level = v.object({
  /** When it was last changed. */
  at: count,
  /** The attributes of its tag. Its map need not be playable yet, and a pack has `members` instead. */
  tag: recordOf(v.optional(text)),
  /** It can be brought back for some time after that. */
  deletedAt: v.optional(count),
});
export type Level = v.InferOutput<typeof level>;

export const LEVEL: Kind<Level> = {
  name: "level",
  accepts: (value) => v.is(level, value) && !!(value.tag.map || value.tag.members),
  shelfOf: (id) => hashOf(id) % 64,
  isLazy: true,
};

/** The Embed screen's form, as it was left. */
export const DRAFT: Kind<Level> = { name: "draft", accepts: matching(level), isLazy: true };
