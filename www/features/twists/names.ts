import type { Fault } from "../../core/model/index.ts";
import { LONGEST_QUOTE } from "../../core/queries/faults.ts";
import type { Line, Texts } from "../../core/text/index.ts";
import { clashOf, mixOf, TWISTS, type Twist } from "../../engine/index.ts";
import { wordsFor } from "./words.ts";

/** The words of an item, a cue, a death or a clash, whichever twist it belongs to. */
export const wordOf = (
  texts: Texts,
  field: "things" | "cues" | "deaths" | "clashes",
  part: string,
) =>
  Object.values(wordsFor(texts).twists)
    .map((entry) => (entry[field] as Record<string, string> | undefined)?.[part])
    .find(Boolean);

export function ruleOf(texts: Texts, twist: Twist): string {
  const { name, rule } = wordsFor(texts).twists[twist];
  return texts.named(name, rule);
}

/** A twist of a later release, in a stored table, goes by its own name. */
export function nameTwists(texts: Texts, twists: readonly string[], most?: number): string {
  const words = wordsFor(texts);
  const mix = most && mixOf(twists);
  if (mix) return words.mixes[mix][0];
  if (most && twists.length > most) return words.manyTwists(twists.length);
  const nameOf = (twist: Twist) => (TWISTS.includes(twist) ? words.twists[twist].name : twist);
  return (twists as Twist[]).map(nameOf).join(" + ");
}

export function explainFault(texts: Texts, { problem, mode = "duel", twists }: Fault): Line {
  if (!twists) return undefined;
  const [{ faults }, [one = "", other = ""]] = [wordsFor(texts), twists];
  const clash = clashOf(one, other);
  if (clash) return faults.conflict(one, other, wordOf(texts, "clashes", clash) ?? "");
  if (problem === "only-alone") return faults.onlyAlone(one, mode);
  if (problem === "needs-walls") return faults.needsWalls(one, other);
  if (problem === "no-room") return faults.noRoom(one);
  return faults.unknownTwist(one.slice(0, LONGEST_QUOTE), TWISTS);
}

/** What a screen reader says of a twist's gauge, such as the steps until a snake starves. */
export const readingOf = (texts: Texts, twist: Twist, value: number) =>
  wordsFor(texts).twists[twist].gauge?.(value);
