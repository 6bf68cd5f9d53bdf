// The picker of twists, with the goal and the time limit.
import { html } from "lit/html.js";
import type { ReadonlyModel } from "../app/model.ts";
import { twistNames } from "../app/rule-names.ts";
import { pickedTwists } from "../app/twists.ts";
import { catalogue, clashOf, type Mix, mixOf, takes } from "../engine/index.ts";
import type { Twist } from "../public/engine";
import { GOALS, TIME_LIMITS } from "../storage/choices.ts";
import { toBoard } from "./panels.ts";
import { picture } from "./pictures.ts";
import type { View } from "./view.ts";
import { button, options, select } from "./widgets.ts";

const pictureOf = (model: ReadonlyModel, twist: Twist) =>
  picture({ twist }, model.styleFor(model.chosenMode));

function twistButton({ model, actions }: View, twist: Twist, picked: Twist[]) {
  const { texts } = model;
  const [name, rule] = texts.twists[twist];
  const rivals = picked.filter((other) => clashOf(twist, other));
  const warning = rivals.length ? ` ${texts.picker.conflicts(twistNames(texts, rivals))}` : "";
  return html`<button
    class="twist ${warning && "clashing"}"
    title=${rule + warning}
    aria-pressed=${picked.includes(twist)}
    @click=${() => actions.toggleTwist(twist)}
  >${pictureOf(model, twist)}<b>${name}</b></button>`;
}

function mixButton({ model, actions }: View, mix: Mix, picked: Twist[]) {
  const [name, line] = model.texts.mixes[mix.name];
  return html`<button
    class="mix"
    title=${line}
    aria-pressed=${mixOf(picked) === mix.name}
    @click=${() => actions.chooseMix(mix)}
  ><span>${mix.twists.map((twist) => pictureOf(model, twist))}</span><b>${name}</b></button>`;
}

/** A page may have given a number that is not among the usual ones. */
function limitSelect({ model, actions }: View, name: "goal" | "seconds") {
  const { texts } = model;
  const chosen = model.chosenOptions[name] ?? 0;
  const [label, usual, nameOf] =
    name === "goal"
      ? [texts.goal, GOALS, texts.foodCount]
      : [texts.timeLimit, TIME_LIMITS, texts.duration];
  const none = takes(model.chosenMode, "players") ? texts.multiplayer.usual : texts.noLimit;
  const numbers = [...new Set([...usual, chosen])].sort((a, b) => a - b);
  const named = numbers.map((number) => [number, number ? nameOf(number) : none] as const);
  return select(label, options(named, chosen), (value) =>
    actions.chooseRules({ [name]: Number(value) }),
  );
}

/** What the last tap did, or else what is chosen. */
function explanation({ texts, twistPick: pick, chosenMode }: ReadonlyModel, picked: Twist[]) {
  const { picker } = texts;
  if (!takes(chosenMode, "twists")) return [picker.notHere];
  if (!pick) return [twistNames(texts, picked) || picker.invitation];
  if ("mix" in pick) return [texts.named(...texts.mixes[pick.mix])];
  if ("takenOff" in pick) return [picker.takenOff(texts.twists[pick.takenOff][0])];
  const swaps = pick.replaced.map((other) =>
    picker.replaces(texts.twists[other][0], texts.clashes[clashOf(pick.added, other) ?? "motion"]),
  );
  return [texts.named(...texts.twists[pick.added]), ...swaps];
}

function note(model: ReadonlyModel, picked: Twist[]) {
  const { texts, chosenOptions } = model;
  const leftOut = picked.filter((twist) => !chosenOptions.twists?.includes(twist));
  const [first, ...warnings] = explanation(model, picked);
  const { onlyAlone, noRoom, needsWalls } = texts.picker;
  const why = takes(model.chosenMode, "players") ? onlyAlone : noRoom;
  const others = leftOut.filter((twist) => twist !== "shells");
  if (others.length) warnings.push(why(twistNames(texts, others)));
  if (leftOut.includes("shells")) warnings.push(needsWalls);
  return html`<p class="explanation" aria-live="polite" aria-atomic="true">
    ${first} <strong>${warnings.join(" ")}</strong>
  </p>`;
}

export function twistPicker(view: View) {
  const { model, actions } = view;
  const { texts } = model;
  if (!model.status) return "";
  const picked = pickedTwists(model);
  const clear = () => picked.length && actions.chooseRules({ twists: [] });
  return html`<div class="body">
      <div class="twists" role="group" aria-labelledby="title">
        ${catalogue().twists.map((twist) => twistButton(view, twist, picked))}
      </div>
      <h3 id="mixes">${texts.picker.mixes}</h3>
      <div class="mixes" role="group" aria-labelledby="mixes">
        ${catalogue().mixes.map((mix) => mixButton(view, mix, picked))}
      </div>
      <div class="choices">${takes(model.chosenMode, "players") ? "" : limitSelect(view, "goal")}${limitSelect(view, "seconds")}</div>
    </div>
    ${note(model, picked)}
    <div class="bottom row">
      ${button(texts.picker.none, clear, { icon: "close", look: "stacked", isIdle: !picked.length })}
      ${button(texts.picker.surprise, () => actions.surprise(), { icon: "dice", look: "stacked" })}
      ${button(texts.play, toBoard(view, actions.play), { icon: "play", look: "primary" })}
    </div>`;
}
