import { live } from "lit/directives/live.js";
import { download } from "../../ui/download.ts";
import { button, fieldOf, html } from "../../ui/index.ts";
import { openBox, openingLine, undoButtons } from "../editor/fields.ts";
import { frameOutput, linkOutput, scriptOutput } from "../editor/outputs.ts";
import { backToGame, scriptOf } from "../editor/site.ts";
import { isFatal, scriptTrouble } from "../editor/snippets.ts";
import { gameChoices, lookChoices } from "./choices.ts";
import type { Form } from "./form.ts";

/** A browser's own download goes round the service worker, and so would fail offline. */
async function downloadScript(event: Event): Promise<void> {
  if (!navigator.serviceWorker?.controller) return;
  event.preventDefault();
  download(new File([await (await fetch("tanchi.js")).blob()], "tanchi.js"));
}

function scriptField(form: Form) {
  const { texts, words, tag } = form;
  const trouble = scriptTrouble(scriptOf(tag));
  const retype = (event: Event) => form.replace({ ...tag, script: fieldOf(event).value }, "script");
  return html`<p><a href="tanchi.js" download="tanchi.js" @click=${downloadScript}>${texts.download}</a><small>${texts.downloadNote}</small></p>
    <label>
      <small>${texts.scriptAddress}</small>
      <input type="text" inputmode="url" aria-invalid=${isFatal(trouble)} .value=${live(scriptOf(tag))} @input=${retype}>
    </label>
    <p class="problem" role="status">${trouble ? words.scriptTroubles[trouble] : ""}</p>
    <details>
      <summary>${texts.engines}</summary>
      <ul class="stack">${texts.engineNotes.map((note) => html`<li>${note}</li>`)}</ul>
    </details>`;
}

function setChallenge(form: Form, code: string): void {
  form.setChallenge(code);
  document.querySelector<HTMLElement>("#script")?.focus();
}

export function embedScreen(form: Form, preview: Element | undefined) {
  const { texts, words, lastRun } = form;
  return html`<header>
      <h1>${texts.title}</h1>
      ${undoButtons(form)}
      <a href=${backToGame(form.language)}>${words.back}</a>
      ${openingLine(form)}
    </header>
    <section class="stack">
      <h2>${texts.take}</h2>
      ${scriptOutput(form, "primary")}
      ${scriptField(form)}
    </section>
    <section class="stack trying">
      <div class="output-head">
        <h2>${texts.preview}</h2>
        ${preview && lastRun ? button(texts.setChallenge, () => setChallenge(form, lastRun), { icon: "flag", look: "primary" }) : ""}
      </div>
      ${preview ?? html`<p class="problem">${form.problem}</p>`}
    </section>
    <section class="stack choosing">
      <h2>${texts.choose}</h2>
      ${openBox(form)}
      ${gameChoices(form)}
      <h2>${texts.dress}</h2>
      ${lookChoices(form)}
      <h2>${texts.otherWays}</h2>
      ${frameOutput(form)}
      ${linkOutput(form)}
    </section>`;
}
