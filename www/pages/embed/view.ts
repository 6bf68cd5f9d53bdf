import { button, html } from "../../ui/index.ts";
import { openBox, openingLine, undoButtons } from "../editor/fields.ts";
import { frameOutput, linkOutput, scriptOutput } from "../editor/outputs.ts";
import { backToGame } from "../editor/site.ts";
import { gameChoices, lookChoices } from "./choices.ts";
import type { Form } from "./form.ts";
import { scriptField } from "./script-field.ts";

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
