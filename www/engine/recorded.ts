import type { Options } from "../public/engine";
import type { Change, Rating, Split, Summary } from "./data";
import { Match } from "./generated/tanchi.js";

/** A code's game at its last step, and the options that make another like it. */
export interface Recorded {
  game: Summary;
  options: Options;
  splits: Split[];
  rating: Rating | null;
}

/** Reading a code is playing it through, so each is read once. */
const known = new Map<string, Recorded | undefined>();

function recordedBy(match: Match): Recorded {
  const [{ status }] = match.takeChanges() as [Change];
  const { game, splits, rating } = status;
  return { game, options: match.options(), splits, rating };
}

function read(code: string): Recorded | undefined {
  try {
    return consult(Match.resume(code, undefined, undefined), recordedBy);
  } catch {
    return undefined;
  }
}

/** What a code holds, or nothing if the engine refuses it. */
export function recordedIn(code: string): Recorded | undefined {
  if (!known.has(code)) known.set(code, read(code));
  return known.get(code);
}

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
