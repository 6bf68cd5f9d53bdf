// The part of the settings that exports, imports and clears what is stored.
import { html } from "lit/html.js";
import type { View } from "./view.ts";
import { button, fieldOf } from "./widgets.ts";

function pickFile({ target }: Event): void {
  (target as Element).closest(".body")?.querySelector<HTMLElement>("[type=file]")?.click();
}

export function dataForm({ model: { texts, dataNote }, actions }: View) {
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

  const notes = { ...texts.imports, ...texts.clearing };
  return html`<h3>${texts.data}</h3>
    <div class="note">
      <p aria-live="polite">${dataNote ? notes[dataNote] : texts.dataNote}</p>
      <div class="row">${buttons}</div>
    </div>
    <input type="file" accept=".json,application/json" hidden @change=${onFile}>`;
}
