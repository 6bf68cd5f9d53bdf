// What an element is likely to need, read without the engine so that it can all be fetched at once.
// A wrong guess costs only time.

import { readWord, type Tagged } from "../../core/address/read-word.ts";
import { lastOf, type Part, partForCode, partForGame } from "../../engine/needs.ts";

/** A query and a fragment, as if they were attributes. */
export function asTag(address: { search: string; hash: string }): Tagged {
  const pairs = new URLSearchParams(`${address.search}&${address.hash.slice(1)}`);
  return { getAttribute: (name) => pairs.get(name), hasAttribute: (name) => pairs.has(name) };
}

/** The code may come after a name, or at the end of a link. */
export const partForLink = (text: string) =>
  partForCode(
    text
      .trim()
      .split(/[:=]|%3a/i)
      .pop() ?? "",
  );

export function partForTag(tag: Tagged): Part {
  if (tag.getAttribute("room")) return "room";
  if (tag.getAttribute("pack")) return "puzzle";
  const [mode, twists, map, look] = ["mode", "twists", "map", "look"].map((name) =>
    readWord(tag, name),
  );
  const codes = ["challenge", "replay"].flatMap((name) => tag.getAttribute(name) || []);
  const ofGame = partForGame({ mode, twists, map, look, autopilot: tag.hasAttribute("autopilot") });
  const hasMore = tag.hasAttribute("replies") || tag.hasAttribute("compact");
  return lastOf(ofGame, hasMore ? "solo" : "first", ...codes.map(partForLink));
}
