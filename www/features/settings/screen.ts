import { waitForKey } from "../../core/actions/screens.ts";
import { changeSettings } from "../../core/actions/settings.ts";
import { refresh } from "../../core/actions/store.ts";
import { familyOf, type Screen, type View } from "../../core/model/index.ts";
import { steering } from "../../core/queries/hints.ts";
import { keyLabel } from "../../core/queries/keys.ts";
import { LANGUAGES, type Line } from "../../core/text/index.ts";
import { DEFAULT_BINDINGS } from "../../engine/index.ts";
import { KEY_ACTIONS, type KeyAction } from "../../storage/records/keys.ts";
import type { Values } from "../../storage/records/settings.ts";
import { button, html, options, select, toggle } from "../../ui/index.ts";
import { dataForm } from "./data-form.ts";
import { wordsFor } from "./words.ts";

const noted = (label: string, note: Line) => html`${label}<small>${note || ""}</small>`;

function keyButton({ model, run }: View, action: KeyAction) {
  const { texts, settings, screen } = model;
  const isWaiting = screen?.rebinding === action;
  return html`<button
    class="field"
    aria-pressed=${isWaiting}
    @click=${() => run(waitForKey, action)}
    @blur=${() => run(waitForKey)}
  >
    <span>${texts.actions[action]}</span>
    <kbd>${isWaiting ? texts.pressAKey : keyLabel(model, settings.get("keys")[action])}</kbd>
  </button>`;
}

function keys(view: View) {
  const { texts, status } = view.model;
  const mode = status?.game.mode;
  const own = mode && familyOf(mode).keyHelp?.(texts, steering(view.model, "board")?.all ?? "");
  return html`<h3>${texts.keys}</h3>
    ${own ? html`<p><small>${wordsFor(texts).keysOfMode(texts.modes[mode], own)}</small></p>` : ""}
    <div class="form keys">${KEY_ACTIONS.map((action) => keyButton(view, action))}</div>
    <div class="row">
      ${button(texts.resetKeys, () => view.run(changeSettings, { keys: DEFAULT_BINDINGS }))}
    </div>`;
}

export function settingsScreen(view: View, screen: Screen<"settings">) {
  const { model, run } = view;
  const { texts, settings, device } = model;
  const words = wordsFor(texts);
  const switches = { ...words.switches, turnByTurn: texts.turnByTurn };
  const flag = (name: keyof typeof switches, isOffered = true, note = "") =>
    isOffered
      ? toggle(noted(switches[name], note), settings.get(name) ?? model.wantsPad, (isOn) =>
          run(changeSettings, { [name]: isOn }),
        )
      : "";
  const list = (name: keyof Values, label: unknown, choices: object, chosen = settings.get(name)) =>
    select(label, options(Object.entries(choices), chosen), (value) =>
      run(changeSettings, { [name]: value }),
    );
  const fillScreen = () => device.toggleFullScreen().then(() => run(refresh));
  const isAlwaysDark = model.style().look === "matrix";
  return html`<div class="body">
    <div class="form">
      ${list("lang", words.language, LANGUAGES, model.language)}
      ${list("theme", noted(words.theme, isAlwaysDark && words.alwaysDark), words.themes)}
      ${device.canFillScreen ? toggle(texts.fullScreen, device.isFullScreen, fillScreen) : ""}
    </div>
    <h3>${words.soundAndControls}</h3>
    <div class="form">
      ${flag("effects", device.hasSound)}
      ${flag("music", device.hasSound)}
      ${flag("pad")}
      ${model.wantsPad ? list("hand", words.hand, words.hands) : ""}
      ${flag("vibration", device.canVibrate && device.isTouch)}
      ${flag("turnByTurn", true, words.turnByTurnNote)}
    </div>
    ${device.isTouch ? "" : keys(view)}
    ${dataForm(view, screen)}
  </div>`;
}
