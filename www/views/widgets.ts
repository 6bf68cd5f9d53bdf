import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { type Icon, icon } from "./icons.ts";

type Act = (event: Event) => unknown;

interface Extras {
  icon?: Icon;
  /** `tool` shows only the icon; `primary` is the one obvious thing to do. */
  look?: string;
  isPressed?: boolean;
  /** It does nothing just now. Unlike a disabled button, it can keep focus. */
  isIdle?: boolean;
}

export const button = (label: string, act: Act, extras: Extras = {}) =>
  html`<button
    class=${extras.look ?? ""}
    part="button"
    title=${ifDefined(extras.icon && label)}
    aria-pressed=${ifDefined(extras.isPressed)}
    aria-disabled=${ifDefined(extras.isIdle || undefined)}
    @click=${act}
  >${extras.icon && icon(extras.icon)}<span>${label}</span></button>`;

export const tool = (name: Icon, label: string, act: Act, extras: Extras = {}) =>
  button(label, act, { icon: name, look: "tool", ...extras });

export const fieldOf = (event: Event) => event.target as HTMLInputElement;

export const numbered = (numbers: number[]) => numbers.map((number) => [number, number] as const);

export const options = (entries: (readonly [unknown, unknown])[], chosen: unknown) =>
  entries.map(
    ([value, label]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
  );

const field = (label: unknown, control: unknown) =>
  html`<label class="field"><span>${label}</span>${control}</label>`;

export const select = (label: string, choices: unknown, choose: (value: string) => void) =>
  field(
    label,
    html`<select @input=${(event: Event) => choose(fieldOf(event).value)}>${choices}</select>`,
  );

export const toggle = (label: unknown, isOn: boolean, set: (isOn: boolean) => void) =>
  field(
    label,
    html`<input
      type="checkbox"
      role="switch"
      .checked=${live(isOn)}
      @change=${(event: Event) => set(fieldOf(event).checked)}
    >`,
  );

export const figures = (entries: [label: string, value: unknown][]) =>
  html`<dl class="figures">
    ${entries.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}
  </dl>`;
