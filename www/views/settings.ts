import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { keyLabel } from "../app/keys.ts";
import { DEFAULT_BINDINGS, KEY_ACTIONS, type KeyAction } from "../storage/bindings.ts";
import { SNAKE_COLORS, type Values } from "../storage/settings.ts";
import { LANGUAGES } from "../text/index.ts";
import { dataForm } from "./data.ts";
import type { View } from "./view.ts";
import { button, options, select, toggle } from "./widgets.ts";

function swatches({ model: { texts, settings }, actions }: View) {
  // A style attribute would break a strict content security policy; the property does not.
  const swatch = (color: Values["color"]) =>
    html`<input
      type="radio"
      name="color"
      aria-label=${texts.colors[color]}
      .style=${`color:#${SNAKE_COLORS[color].toString(16)}`}
      .checked=${live(color === settings.get("color"))}
      @change=${() => actions.changeSetting("color", color)}
    >`;
  return html`<div class="field" role="radiogroup" aria-labelledby="color">
    <span id="color">${texts.color}</span>
    ${(Object.keys(SNAKE_COLORS) as Values["color"][]).map(swatch)}
  </div>`;
}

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
  const flag = (name: keyof typeof texts.switches, isOffered = true, note = "") =>
    isOffered
      ? toggle(
          html`${texts.switches[name]}<small>${note}</small>`,
          settings.get(name) ?? model.hasPad,
          (isOn) => actions.changeSetting(name, isOn),
        )
      : "";
  return html`<div class="body">
    <div class="form">
      ${select(texts.language, options(LANGUAGES, model.language), (lang) =>
        actions.changeSetting("lang", lang as Values["lang"]),
      )}
      ${select(texts.theme, options(Object.entries(texts.themes), settings.get("theme")), (theme) =>
        actions.changeSetting("theme", theme as Values["theme"]),
      )}
      ${swatches(view)}
      ${flag("effects", device.hasSound)}
      ${flag("music", device.hasSound)}
      ${flag("pad")}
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
