import { storeRecords } from "../../core/actions/storing.ts";
import type { Model } from "../../core/model/index.ts";
import type { Change } from "../../engine/index.ts";
import { localDate } from "../../storage/profile.ts";
import { nextRank, setOut } from "../journey/rated.ts";
import { dayName, medalName } from "./days.ts";
import { triesOn } from "./record.ts";
import { wordsFor } from "./words.ts";

export function playQuest(model: Model, date: string = localDate()): void {
  model.chosen.setQuestDate(date);
  model.chosen.choose({ mode: "quest" });
  setOut(model, wordsFor(model).of(dayName(model.texts, date)), ({ game, rating }) => [
    model.texts.goalOf(game.goal ?? 0),
    nextRank(model.texts, (medal) => medalName(model.texts, medal), 2, rating),
  ]);
}

/** A try counts from its start, so one that is given up counts too. */
export function countTry(model: Model, { status: { game, role }, hostEvents }: Change): void {
  if (!hostEvents.includes("start") || game.mode !== "quest" || role !== "own" || !game.date)
    return;
  const quest = { medal: 0, onTime: false, tries: triesOn(model, game.date) + 1 };
  storeRecords(model, [model.profile.quests.write(game.date, quest)]);
}
