import type { Model } from "../../core/model/index.ts";
import { localDate } from "../../storage/profile.ts";
import { setOut } from "../journey/rated.ts";
import { medalName } from "./days.ts";
import { wordsFor } from "./words.ts";

export function playQuest(model: Model, date: string = localDate()): void {
  model.chosen.setQuestDate(date);
  model.chosen.choose({ mode: "quest" });
  setOut(model, wordsFor(model).of(date), (medal) => medalName(model.texts, medal));
}
