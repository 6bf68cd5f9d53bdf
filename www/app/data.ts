// Exporting, importing and clearing all that is stored.
import { removeAll } from "../storage/commit.ts";
import { exportFile, importText, LARGEST_FILE } from "../storage/transfer.ts";
import { awardFeats } from "./earnings.ts";
import { putBackLatest } from "./games.ts";
import { applySettings } from "./menus.ts";
import type { Model, Update } from "./model.ts";

export function noteData(model: Model, note: Model["dataNote"]): void {
  model.dataNote = note;
}

function followData(model: Model, keepsBoard: boolean): void {
  model.settings.reload();
  if (!keepsBoard && model.status?.role === "own") putBackLatest(model);
  applySettings(model);
}

export function clearData(model: Model): void {
  model.held = model.dropped = undefined;
  removeAll();
  followData(model, false);
  model.dataNote = "cleared";
}

export function exportData({ device }: Model): void {
  device.download(exportFile());
}

export async function importData(update: Update, { device }: Model, file: File): Promise<void> {
  if (file.size > LARGEST_FILE) return update((model) => noteData(model, "tooLarge"));
  const text = await device.textOf(file);
  update((model) => {
    const outcome = text === undefined ? "encoding" : importText(text);
    // An unfinished game or a race stays on the board, and the menu offers what has come.
    if (typeof outcome === "object") {
      // Two records together may come to more than either did.
      if (model.hasEngine) awardFeats(model);
      followData(model, !!(model.held ?? model.code));
    }
    model.dataNote = outcome;
  });
}
