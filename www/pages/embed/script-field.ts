// Where a post's script comes from.

import { live } from "lit/directives/live.js";
import { download } from "../../ui/download.ts";
import { button, fieldOf, html } from "../../ui/index.ts";
import { SCRIPT_ADDRESSES, scriptOf } from "../editor/site.ts";
import { isFatal, scriptTrouble } from "../editor/snippets.ts";
import { wholeScript, zipOfGame } from "./downloads.ts";
import type { Form } from "./form.ts";

function pointAt(form: Form, script: string): void {
  if (form.download === "moved") form.set({ download: undefined });
  form.replace({ ...form.tag, script });
}

/** The address follows the download, unless the blogger has typed their own. */
async function save(form: Form, make: () => Promise<File>, address: string): Promise<void> {
  if (form.download === "fetching") return;
  form.set({ download: "fetching" });
  try {
    download(await make());
    const before = scriptOf(form.tag);
    const moves = before !== address && Object.values(SCRIPT_ADDRESSES).includes(before);
    if (moves) pointAt(form, address);
    form.set({ download: moves ? "moved" : undefined });
  } catch {
    form.set({ download: "failed" });
  }
}

export function scriptField(form: Form) {
  const { texts, words, tag } = form;
  const { zip, hosted, whole } = SCRIPT_ADDRESSES;
  const trouble = scriptTrouble(scriptOf(tag));
  const retype = (event: Event) => form.replace({ ...tag, script: fieldOf(event).value }, "script");
  const saveWhole = (event: Event) => {
    event.preventDefault();
    save(form, wholeScript, whole);
  };
  return html`<p><small>${texts.liteNote}</small></p>
    <div class="sources">
      ${button(texts.downloadZip, () => save(form, zipOfGame, zip))}
      <small>${texts.zipNote}</small>
      ${button(texts.useHosted, () => pointAt(form, hosted), { isPressed: scriptOf(tag) === hosted })}
      <small>${texts.hostedNote}</small>
    </div>
    <p class=${form.download === "failed" ? "problem" : "done"} role="status">${form.download && texts.downloads[form.download]}</p>
    <label>
      <small>${texts.scriptAddress}</small>
      <input type="text" inputmode="url" aria-invalid=${isFatal(trouble)} .value=${live(scriptOf(tag))} @input=${retype}>
    </label>
    <p class="problem" role="status">${trouble ? words.scriptTroubles[trouble] : ""}</p>
    <p><a href="tanchi.js" download="tanchi.js" @click=${saveWhole}>${texts.download}</a><small>${texts.downloadNote}</small></p>
    <details>
      <summary>${texts.engines}</summary>
      <ul class="stack">${texts.engineNotes.map((note) => html`<li>${note}</li>`)}</ul>
    </details>`;
}
