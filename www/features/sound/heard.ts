// Which cues are heard in a change of the match.
import type { SoundEffect } from "../../core/audio/effects.ts";
import { playersEvents } from "../../core/queries/board.ts";
import type { Change, Status } from "../../engine/index.ts";
import { CUES, type Heard, MOST_CUES_AT_ONCE } from "./cues.ts";
import { isShortOfTime } from "./urgency.ts";

/** The match reports each new second of this clock, so ticks that follow it are even. */
const secondOf = ({ game }: Status) => Math.floor(game.elapsedMs / 1000);

export function cuesOf(change: Change, before: Status | undefined): SoundEffect[] {
  const { status } = change;
  const heard = playersEvents(change).map((event): string =>
    event.kind === "cue" ? event.cue : event.kind,
  );
  if (status.scoreboard && status.countdown && status.countdown !== before?.countdown)
    heard.push("counted");
  const isNewSecond = before && change.phaseBefore && secondOf(status) > secondOf(before);
  if (isNewSecond && status.game.phase === "running" && isShortOfTime(status)) heard.push("ticked");
  const cues = [...new Set(heard)].filter((cue): cue is Heard => cue in CUES);
  cues.sort((a, b) => CUES[b][0] - CUES[a][0]);
  return cues.slice(0, MOST_CUES_AT_ONCE).map((cue) => ({ name: "cue", notes: CUES[cue][1] }));
}
