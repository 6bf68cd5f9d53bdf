// Exporting, importing and clearing all that is stored.
import { eraseAll } from "../storage/record-store.ts";
import { exportText, importText, LARGEST_FILE } from "../storage/transfer.ts";
import { applySettings } from "./menus.ts";
import type { Model, Update } from "./model.ts";

export function noteData(model: Model, note: Model["dataNote"]): void {
  model.dataNote = note;
}

function reload(model: Model, note: Model["dataNote"]): void {
  model.dataNote = note;
  model.settings.reload();
  applySettings(model);
}

export function clearData(model: Model): void {
  eraseAll();
  reload(model, "cleared");
}

export function exportData({ device }: Model): void {
  device.download("tanchi.json", exportText());
}

export async function importData(update: Update, { device }: Model, file: File): Promise<void> {
  const outcome = file.size > LARGEST_FILE ? "tooLarge" : importText(await device.textOf(file));
  update((model) => reload(model, outcome));
}
