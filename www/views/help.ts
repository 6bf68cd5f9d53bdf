import { html } from "lit/html.js";
import { takes } from "../engine/index.ts";
import { KEY_ACTIONS, type KeyAction, keyLabel } from "../storage/bindings.ts";
import type { View } from "./view.ts";

const ARROWS: Partial<Record<KeyAction, string>> = { up: "↑", left: "←", down: "↓", right: "→" };

const keyRow = (label: string, keys: (string | undefined)[]) =>
  html`<div class="field">
    <span>${label}</span>
    ${keys.map((key) => key && html`<kbd>${key}</kbd>`)}
  </div>`;

export function help({ model: { texts, settings, status } }: View) {
  const mode = status?.game.mode ?? "classic";
  const [name, , rules] = texts.modes[mode];
  const bindings = settings.get("keys");
  const actions = KEY_ACTIONS.filter(
    (action) => takes(mode, "level") || (action !== "slower" && action !== "faster"),
  );
  return html`<div class="body" role="group" aria-labelledby="title" tabindex="0">
    <h3>${name}</h3>
    <p>${rules}</p>
    <p>${texts.commonRules}</p>
    <p>${texts.otherInputs}</p>
    <h3>${texts.keys}</h3>
    <div class="form keys">
      ${actions.map((action) => keyRow(texts.actions[action], [ARROWS[action], keyLabel(bindings[action])]))}
      ${keyRow(texts.startOrPause, [texts.space])}
    </div>
    <h3>${texts.about}</h3>
    <p>${texts.aboutNote}</p>
  </div>`;
}
