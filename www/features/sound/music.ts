// Which music goes with the game on the board.
import type { Tune } from "../../core/audio/sound.ts";
import type { ReadonlyModel } from "../../core/model/index.ts";
import { STAGES_A_CHAPTER, type Status } from "../../engine/index.ts";
import { type Arrangement, BATTLE, CHAPTERS, GARDEN } from "./arrangements.ts";
import { playEighth } from "./tune.ts";
import { isNearEnd } from "./urgency.ts";

function arrangementOf({ game: { progress }, scoreboard }: Status): Arrangement {
  const ofChapter =
    progress?.kind === "stage" && CHAPTERS[Math.floor((progress.number - 1) / STAGES_A_CHAPTER)];
  return ofChapter || (scoreboard ? BATTLE : GARDEN);
}

export function tuneOf({ status, match }: ReadonlyModel): Tune | undefined {
  if (!status || !match) return undefined;
  return (eighth) =>
    playEighth(arrangementOf(status), eighth, isNearEnd(status, match.options().map));
}
