// The part of the settings that exports, imports and clears what is stored.
import { html } from "lit/html.js";
import type { ReadonlyModel } from "../app/model.ts";
import type { View } from "./view.ts";
import { button, fieldOf } from "./widgets.ts";

function pickFile({ target }: Event): void {
  (target as Element).closest(".body")?.querySelector<HTMLElement>("[type=file]")?.click();
}

function noteOf({ texts, dataNote }: ReadonlyModel): string {
  if (!dataNote) return texts.dataNote;
  if (typeof dataNote === "string") return { ...texts.importRefusals, ...texts.clearing }[dataNote];
  const { imports } = texts;
  const kinds = (["unreadable", "saves", "replays"] as const).filter((kind) => dataNote[kind]);
  const leftOut = kinds.map((kind) => imports[kind](dataNote[kind]));
  if (dataNote.isRefused) leftOut.push(imports.refused);
  return leftOut.length ? imports.partly(leftOut) : imports.done;
}

export function dataForm({ model, actions }: View) {
  const { texts, dataNote } = model;
  const onFile = async (event: Event) => {
    const input = fieldOf(event);
    const file = input.files?.[0];
    if (file) await actions.importData(file);
    input.value = "";
  };
  const buttons =
    dataNote === "asking"
      ? [
          button(texts.confirmClear, () => actions.clearData()),
          button(texts.cancel, () => actions.noteData(undefined), { look: "primary" }),
        ]
      : [
          button(texts.export, () => actions.exportData()),
          button(texts.import, pickFile),
          button(texts.clear, () => actions.noteData("asking")),
        ];

  return html`<h3>${texts.data}</h3>
    <div class="note">
      <p aria-live="polite">${noteOf(model)}</p>
      <div class="row">${buttons}</div>
    </div>
    <input type="file" accept=".json,application/json" hidden @change=${onFile}>`;
}
