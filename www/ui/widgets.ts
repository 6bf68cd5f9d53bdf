import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { type Icon, icon } from "./icons.ts";

type Act = (event: Event) => unknown;

interface Extras {
  icon?: Icon;
  /** `tool` shows only the icon, and `stacked` a small label under it; `primary` is the one obvious thing to do. */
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

export const between = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);

export const numbered = (numbers: number[]) => numbers.map((number) => [number, number] as const);

export const options = (entries: (readonly [unknown, unknown])[], chosen: unknown) =>
  entries.map(
    ([value, label]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
  );

const field = (label: unknown, control: unknown) =>
  html`<label class="field"><span>${label}</span>${control}</label>`;

export const select = (label: unknown, choices: unknown, choose: (value: string) => void) =>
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

export type Figure = [label: unknown, value: unknown, look?: string];

export const figures = (entries: Figure[]) =>
  html`<dl class="figures">
    ${entries.map(([label, value, look = ""]) => html`<div class=${look}><dt>${label}</dt><dd>${value}</dd></div>`)}
  </dl>`;

interface Radios<Value> {
  name: string;
  label: string;
  /** Why the choice has less effect than one would think. */
  note?: string;
  values: readonly Value[];
  chosen: Value;
  nameOf(value: Value): string;
  show(value: Value): unknown;
  choose(value: Value): void;
}

/** A choice among pictures, with the name of the chosen one above them. */
export function radios<Value>({
  name,
  label,
  note,
  values,
  chosen,
  nameOf,
  show,
  choose,
}: Radios<Value>) {
  const choice = (value: Value) =>
    html`<label title=${nameOf(value)}>
      <input
        type="radio"
        name=${name}
        aria-label=${nameOf(value)}
        .checked=${live(value === chosen)}
        @change=${() => choose(value)}
      ><span>${show(value)}</span>
    </label>`;
  return html`<div class="radios ${name}" role="radiogroup" aria-label=${label} aria-describedby="${name}-note">
    <h3>${label} <span>${nameOf(chosen)}</span></h3>
    <div>${values.map(choice)}</div>
    <small id="${name}-note">${note}</small>
  </div>`;
}
