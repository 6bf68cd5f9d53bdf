// The part of the settings that exports, imports and clears what is stored.
import { html } from "lit/html.js";
import type { ReadonlyModel } from "../app/model.ts";
import type { View } from "./view.ts";
import { button, fieldOf } from "./widgets.ts";

const fieldNear = ({ target }: Event, selector: string) =>
  (target as Element).closest(".body")?.querySelector<HTMLTextAreaElement>(selector);

function noteOf({ texts, dataNote, device }: ReadonlyModel): string {
  if (!dataNote) return device.isHomeScreenApp ? texts.homeScreenNote : texts.dataNote;
  if (typeof dataNote === "string")
    return { ...texts.importRefusals, ...texts.dataNotes }[dataNote];
  const { imports } = texts;
  const leftOut = [
    ...(dataNote.unreadable ? [imports.unreadable(dataNote.unreadable)] : []),
    ...(dataNote.isRefused ? [imports.refused] : []),
  ];
  return leftOut.length ? imports.partly(leftOut) : imports.done;
}

function buttons({ model: { texts, dataNote }, actions }: View) {
  const cancel = (look = "") => button(texts.cancel, () => actions.noteData(undefined), { look });
  if (dataNote === "asking")
    return [button(texts.confirmClear, () => actions.clearData()), cancel("primary")];
  const importTyped = (event: Event) =>
    actions.importData(fieldNear(event, "textarea")?.value ?? "");
  if (dataNote === "pasting") return [button(texts.import, importTyped), cancel()];
  return [
    button(texts.export, () => actions.exportData()),
    button(texts.import, (event) => fieldNear(event, "[type=file]")?.click()),
    button(texts.clear, () => actions.noteData("asking")),
  ];
}

/** For a frame or an app that refuses files. */
function asText({ model: { texts, dataNote, exportText }, actions }: View) {
  if (exportText) {
    return html`<textarea readonly rows="4" wrap="off" aria-label=${texts.export} .value=${exportText}></textarea>`;
  }
  const onPaste = (event: ClipboardEvent) => {
    // Laying out a large export would take longer than importing it.
    event.preventDefault();
    actions.importData(event.clipboardData?.getData("text") ?? "");
  };
  if (dataNote === "pasting") {
    return html`<textarea rows="4" aria-label=${texts.dataNotes.pasting} @paste=${onPaste}></textarea>`;
  }
  if (dataNote === "asking") return "";
  return html`<div class="row">
    ${button(texts.copyAsText, () => actions.copyData(), { look: "link" })}
    ${button(texts.pasteText, () => actions.noteData("pasting"), { look: "link" })}
  </div>`;
}

export function dataForm(view: View) {
  const { model, actions } = view;
  const onFile = async (event: Event) => {
    const input = fieldOf(event);
    const file = input.files?.[0];
    if (file) await actions.importData(file);
    input.value = "";
  };
  return html`<h3>${model.texts.data}</h3>
    <div class="note">
      <p aria-live="polite">${noteOf(model)}</p>
      <div class="row">${buttons(view)}</div>
      ${asText(view)}
    </div>
    <input type="file" accept=".json,application/json" hidden @change=${onFile}>`;
}
