import type { Options } from "../public/engine";
import type { Summary } from "./data";
import { Match } from "./generated/tanchi.js";

/** Asks something of a match, which is then freed. */
export function consult<Answer>(match: Match, ask: (match: Match) => Answer): Answer {
  try {
    return ask(match);
  } finally {
    match.free();
  }
}

/** The same game's options as a code would give them back: all spelled out, but for the seed and date. */
export const plainOptions = (options: Options) =>
  consult(Match.play(options), (match) => match.options());

export const boardOf = (options: Options): Pick<Summary, "cols" | "rows"> =>
  consult(Match.play(options), (match) => match.state());
