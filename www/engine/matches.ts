import type { Options } from "../public/engine";
import { withPlaythrough } from "./codes.ts";
import type { Summary } from "./data";
import { Match, playableOptions as playable } from "./generated/tanchi.js";
import { hasPart } from "./parts.ts";

/** In a demo the autopilot steers, until the player takes over. */
export type MatchSource =
  | { kind: "live"; options: Options; isDemo?: boolean }
  | { kind: "room"; options: Options }
  | { kind: "race"; code: string; isDemo?: boolean }
  | { kind: "replay"; code: string }
  /** It goes on racing its ghost, or is followed by more like it, with any seed or date of `next`. */
  | { kind: "saved"; code: string; ghost?: string | undefined; next?: Options | undefined };

/** `openCode` must have opened its codes. Throws the engine's error. */
export function openMatch(source: MatchSource): Match {
  if (source.kind === "live") return Match.live(source.options, !!source.isDemo);
  if (source.kind === "room") return Match.room(source.options);
  return withPlaythrough(source.code, (own) => {
    if (source.kind === "replay") return Match.replay(own);
    if (source.kind === "race") return Match.race(own, !!source.isDemo);
    return source.ghost
      ? withPlaythrough(source.ghost, (ghost) => Match.resumeRace(own, ghost))
      : Match.resume(own, source.next);
  });
}

/** Asks something of a match, which is then freed. */
export function withMatch<Answer>(source: MatchSource, ask: (match: Match) => Answer): Answer {
  const match = openMatch(source);
  try {
    return ask(match);
  } finally {
    match.free();
  }
}

/** The same game's options as a code would give them back: all spelled out, but for the seed and date. */
export const plainOptions = (options: Options) =>
  withMatch({ kind: "live", options }, (match) => match.options());

export const boardOf = (options: Options): Pick<Summary, "cols" | "rows"> =>
  withMatch({ kind: "live", options }, (match) => match.state());

/** Which twists suit a game is known only once they have come. Until then no such game can be made. */
export const playableOptions = (options: Options) =>
  hasPart("solo") || !options.twists?.length ? playable(options) : options;
