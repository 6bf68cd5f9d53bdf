// Going to a stage of the journey, or to a day's quest.
import { localDate } from "../storage/days.ts";
import { stages } from "../storage/profile.ts";
import { announce } from "./announcements.ts";
import { play } from "./games.ts";
import type { Model } from "./model.ts";
import { stageToPlay } from "./progress.ts";
import { briefing } from "./stage-words.ts";
import { storeRecords, storeSetting } from "./storing.ts";

function setOut(model: Model, mode: "journey" | "quest"): void {
  storeSetting(model, "mode", mode);
  play(model);
  // In turn-by-turn play the position has just been told, and is needed too.
  const position = model.status?.isTurnByTurn ? model.announcement : "";
  if (!model.opening) announce(model, `${briefing(model)} ${position}`.trim());
}

export function playStage(model: Model, stage: number = stageToPlay()): void {
  storeSetting(model, "stage", stage);
  setOut(model, "journey");
}

/** Opens the next stage to a player who is stuck. The one they leave keeps any stars that it has. */
export function skipStage(model: Model, stage: number): void {
  storeRecords(model, [stages.write(`${stage}`, { stars: 0 })]);
  playStage(model, stage + 1);
}

export function playQuest(model: Model, date: string = localDate()): void {
  model.setQuestDate(date);
  setOut(model, "quest");
}

/** The calendar goes back as far as the player likes, and not past this month. */
export function turnCalendar(model: Model, months: number): void {
  model.monthsBack = Math.max(0, model.monthsBack - months);
}
