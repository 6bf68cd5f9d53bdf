import { html } from "lit/html.js";
import { keyLabel } from "../app/keys.ts";
import { DEFAULT_BINDINGS, KEY_ACTIONS, type KeyAction } from "../storage/bindings.ts";
import type { Values } from "../storage/setting-records.ts";
import { LANGUAGES } from "../text/index.ts";
import { dataForm } from "./data.ts";
import type { View } from "./view.ts";
import { wardrobe } from "./wardrobe.ts";
import { button, options, select, toggle } from "./widgets.ts";

const noted = (label: string, note: string | false) => html`${label}<small>${note || ""}</small>`;

function keyButton({ model, actions }: View, action: KeyAction) {
  const { texts, settings, rebinding } = model;
  const isWaiting = rebinding === action;
  return html`<button
    class="field"
    aria-pressed=${isWaiting}
    @click=${() => actions.waitForKey(action)}
    @blur=${() => actions.waitForKey(undefined)}
  >
    <span>${texts.actions[action]}</span>
    <kbd>${isWaiting ? texts.pressAKey : keyLabel(model, settings.get("keys")[action])}</kbd>
  </button>`;
}

export function settingsForm(view: View) {
  const { model, actions } = view;
  const { texts, settings, device } = model;
  const isAlwaysDark = model.hasEngine && model.style.look === "matrix";
  const flag = (name: keyof typeof texts.switches, isOffered = true, note = "") =>
    isOffered
      ? toggle(noted(texts.switches[name], note), settings.get(name) ?? model.hasPad, (isOn) =>
          actions.changeSetting(name, isOn),
        )
      : "";
  return html`<div class="body">
    <div class="form">
      ${select(texts.language, options(LANGUAGES, model.language), (lang) =>
        actions.changeSetting("lang", lang as Values["lang"]),
      )}
      ${select(
        noted(texts.theme, isAlwaysDark && texts.noEffect.theme),
        options(Object.entries(texts.themes), settings.get("theme")),
        (theme) => actions.changeSetting("theme", theme as Values["theme"]),
      )}
    </div>
    ${model.hasEngine ? wardrobe(view) : ""}
    <h3>${texts.soundAndControls}</h3>
    <div class="form">
      ${flag("effects", device.hasSound)}
      ${flag("music", device.hasSound)}
      ${flag("pad")}
      ${select(
        noted(texts.hand, !model.hasPad && texts.noEffect.pad),
        options(Object.entries(texts.hands), settings.get("hand")),
        (hand) => actions.changeSetting("hand", hand as Values["hand"]),
      )}
      ${flag("vibration", device.canVibrate)}
      ${flag("turnByTurn", true, texts.turnByTurnNote)}
    </div>
    <h3>${texts.keys}</h3>
    <div class="form keys">${KEY_ACTIONS.map((action) => keyButton(view, action))}</div>
    <div class="row">
      ${button(texts.resetKeys, () => actions.changeSetting("keys", DEFAULT_BINDINGS))}
    </div>
    ${dataForm(view)}
  </div>`;
}
