// What the player has made in the maker and on the Embed screen.
import { hashOf } from "./ids.ts";
import { isCount, isText, type Kind } from "./kind.ts";

export interface Level {
  /** When it was last changed. */
  at: number;
  /** The attributes of its tag. Its map need not be playable yet. */
  tag: Record<string, string | undefined>;
  /** It can be brought back for some time after that. */
  deletedAt?: number | undefined;
}

function isTagged(value: unknown): boolean {
  const { at, tag, deletedAt = 0 } = Object(value);
  const isAttribute = (text: unknown) => isText(text) || text === undefined;
  return [at, deletedAt].every(isCount) && !!tag && Object.values(tag).every(isAttribute);
}

export const LEVEL: Kind<Level> = {
  name: "level",
  accepts: (value) => isTagged(value) && !!(value as Level).tag.map,
  shelfOf: (id) => hashOf(id) % 64,
  isLazy: true,
};

/** The Embed screen's form, as it was left. */
export const DRAFT: Kind<Level> = { name: "draft", accepts: isTagged, isLazy: true };
