// Exporting, importing and clearing all that is stored.
import { profile } from "../storage/profile.ts";
import { storedSettings } from "../storage/setting-records.ts";
import { exportFile, importText, LARGEST_FILE } from "../storage/transfer.ts";
import { awardAchievements } from "./earnings.ts";
import { putBackLatest } from "./games.ts";
import { applySettings } from "./menus.ts";
import type { Model, Update } from "./model.ts";

export function noteData(model: Model, note: Model["dataNote"]): void {
  model.dataNote = note;
  model.exportText = undefined;
}

function followData(model: Model, keepsBoard: boolean): void {
  model.settings.reload();
  if (!keepsBoard && model.status?.role === "own") putBackLatest(model);
  applySettings(model);
}

/** Unless the player has left the settings meanwhile. */
const report = (update: Update, note: Model["dataNote"]) =>
  update((model) => model.sheet === "settings" && noteData(model, note));

export async function clearData(update: Update): Promise<void> {
  const clearing = profile.clear();
  storedSettings.forgetRefused();
  update((model) => {
    model.held = model.dropped = undefined;
    followData(model, false);
    noteData(model, "working");
  });
  report(update, (await clearing) ? "cleared" : "notCleared");
}

export async function exportData(update: Update, { device }: Model): Promise<void> {
  report(update, "working");
  device.download(await exportFile());
  report(update, "exported");
}

/** For where downloads are refused, which no page is told of. */
export async function copyData(update: Update, { device }: Model): Promise<void> {
  const text = await (await exportFile()).text();
  if (await device.copy(text)) return report(update, "copied");
  update((model) => {
    noteData(model, "selected");
    model.exportText = text;
  });
  if (await device.copy(text)) report(update, "copied");
}

export async function importData(
  update: Update,
  { device }: Model,
  given: File | string,
): Promise<void> {
  if (typeof given !== "string" && given.size > LARGEST_FILE)
    return update((model) => noteData(model, "tooLarge"));
  update((model) => noteData(model, "working"));
  const text = typeof given === "string" ? given : await device.textOf(given);
  const outcome = text === undefined ? "encoding" : await importText(text);
  update((model) => {
    if (typeof outcome === "object") {
      // Two records together may come to more than either did.
      if (model.hasEngine) awardAchievements(model);
      // A game that has been played or a race stays on the board, and the menu offers what has come.
      followData(model, !!(model.held ?? model.code) || !!model.status?.isTicking);
    }
    noteData(model, outcome);
  });
}
