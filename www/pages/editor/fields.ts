// The controls that set a tag's options, on either screen.

import { live } from "lit/directives/live.js";
import {
  clashOf,
  factsOf,
  kindOf,
  type Mode,
  ruleOptionsOf,
  TWISTS,
  type Twist,
  takes,
  toggled,
  twistsAmong,
  unsuitedTwists,
} from "../../engine/index.ts";
import { speedPicker } from "../../features/menu/speed-picker.ts";
import { ruleOf } from "../../features/twists/names.ts";
import { wordsFor as twistWords } from "../../features/twists/words.ts";
import { cleanLine, LONGEST_LABEL } from "../../storage/profile.ts";
import {
  button,
  fieldOf,
  html,
  numbered,
  options,
  picture,
  select,
  toggle,
  tool,
} from "../../ui/index.ts";
import { PLAIN_STYLE } from "./art.ts";
import type { Editor } from "./editor.ts";

export const choice = (
  editor: Editor,
  label: string,
  name: string,
  entries: (readonly [string, unknown])[],
) =>
  select(label, options(entries, editor.tag[name] ?? ""), (value) =>
    editor.change({ [name]: value }),
  );

export const count = (editor: Editor, label: string, name: string, numbers: number[]) =>
  select(label, options(numbered(numbers), Number(editor.tag[name])), (value) =>
    editor.change({ [name]: value }),
  );

export const flag = (editor: Editor, label: string, name: string) =>
  toggle(label, editor.tag[name] === "true", (isOn) => editor.change({ [name]: isOn }));

/** What is typed goes into the tag as it is, and the engine says what is wrong with it. */
export function typed(
  editor: Editor,
  label: string,
  name: string,
  blank: string,
  keyboard = "numeric",
) {
  const isWrong = editor.fault?.option === name;
  return html`<label class="field"><span>${label}</span><input
    type="text"
    inputmode=${keyboard}
    placeholder=${blank}
    aria-invalid=${isWrong}
    .value=${live(editor.tag[name] ?? "")}
    @input=${(event: Event) => editor.change({ [name]: fieldOf(event).value }, name)}
  ></label>`;
}

/** The goal, the time limit and any other rule of the engine's that this mode takes. */
export function ruleFields(editor: Editor, mode: Mode) {
  const { words, gameTexts } = editor;
  const blank = takes(mode, "players") ? words.usual : gameTexts.noLimit;
  return ruleOptionsOf(mode).map((name) => {
    const label = words.typedRules[name] ?? gameTexts.options[name].label;
    return kindOf(name) === "flag" ? flag(editor, label, name) : typed(editor, label, name, blank);
  });
}

/** What is wrong with any option but the map, under the controls that set them. */
export const optionProblem = ({ fault, problem, caution }: Editor) =>
  html`<p class="problem" role="status">${fault?.code === "bad-map" ? "" : problem || caution}</p>`;

/** A game that was handed over or pasted, and is too long to open at once. */
export function openingLine(editor: Editor) {
  const { progress, gameTexts } = editor;
  if (progress === undefined) return "";
  return html`<p class="opening waiting-for-code">
    <label>${gameTexts.screens.opening} <progress value=${progress}></progress></label>
    ${button(gameTexts.cancel, () => editor.stopOpening())}
  </p>`;
}

export function labelField(editor: Editor, name: string, blank: string) {
  const label = editor.tag.label ?? "";
  const isTooLong = [...cleanLine(label, LONGEST_LABEL + 1)].length > LONGEST_LABEL;
  return html`<div class="naming">
    <input
      type="text"
      aria-label=${name}
      placeholder=${blank}
      .value=${live(label)}
      @input=${(event: Event) => editor.change({ label: fieldOf(event).value.slice(0, 4 * LONGEST_LABEL) }, "label")}
    >
    <p class="problem" role="status">${isTooLong ? editor.words.longLabel(LONGEST_LABEL) : ""}</p>
  </div>`;
}

export function speedField(editor: Editor, mode: Mode) {
  const level = Number(editor.tag.level ?? factsOf(mode).usual.level);
  return takes(mode, "level")
    ? speedPicker(editor.gameTexts, level, (chosen) => editor.change({ level: chosen }))
    : "";
}

const twistsOf = ({ tag }: Editor) => twistsAmong(tag.twists?.split(" ") ?? []);

export function twistField(editor: Editor, mode: Mode) {
  const { gameTexts } = editor;
  const picked = twistsOf(editor);
  const unsuited = unsuitedTwists(mode);
  const twistButton = (twist: Twist) => {
    const { name, rule } = twistWords(editor).twists[twist];
    const isOn = picked.includes(twist);
    return html`<button
      class="twist ${picked.some((other) => clashOf(twist, other)) ? "clashing" : ""}"
      title=${rule}
      aria-pressed=${isOn}
      @click=${() => editor.change({ twists: toggled(picked, twist) })}
    >${picture({ twist }, PLAIN_STYLE)}<b>${name}</b></button>`;
  };
  return html`<h3 id="twists">${twistWords(editor).title}</h3>
    <div class="twists" role="group" aria-labelledby="twists">
      ${TWISTS.map((twist) => (unsuited.includes(twist) ? "" : twistButton(twist)))}
    </div>
    <div aria-live="polite">${picked.map((twist) => html`<small>${ruleOf(gameTexts, twist)}</small>`)}</div>`;
}

export function undoButtons(editor: Editor) {
  const { history, words } = editor;
  return html`${tool("undo", words.undo, () => editor.undo(), { isIdle: !history.past.length })}
    ${tool("undo", words.redo, () => editor.redo(), { look: "tool redo", isIdle: !history.future.length })}`;
}

export function openBox(editor: Editor) {
  const { words, refusal } = editor;
  const open = () => {
    const field = document.querySelector("#pasted") as HTMLTextAreaElement;
    if (!field.value.trim()) editor.set({ refusal: words.nothingPasted });
    else if (editor.open(field.value)) field.value = "";
  };
  return html`<div class="opening">
      <textarea id="pasted" rows="2" spellcheck="false" aria-label=${words.paste} placeholder=${words.paste}></textarea>
      ${button(words.open, open)}
    </div>
    <p class="problem" role="alert">${refusal}</p>`;
}
