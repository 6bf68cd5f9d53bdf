// The picker of twists, with the goal, the time limit and any other rule.

import { play } from "../../core/actions/games.ts";
import type { ReadonlyModel, Screen, View } from "../../core/model/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import {
  clashOf,
  MIXES,
  type Mix,
  mixOf,
  ruleOptionsOf,
  TWISTS,
  type Twist,
  takes,
} from "../../engine/index.ts";
import { button, html, picture } from "../../ui/index.ts";
import { optionField } from "../menu/option-fields.ts";
import { chooseRules, pickTwist, surprise, type TwistPick } from "./actions.ts";
import { nameTwists, ruleOf, wordOf } from "./names.ts";
import { wordsFor } from "./words.ts";

const pictureOf = (model: ReadonlyModel, twist: Twist) =>
  picture({ twist }, model.style(model.chosen.mode));

function twistButton({ model, run }: View, twist: Twist, picked: Twist[]) {
  const { twists, conflicts } = wordsFor(model);
  const clashing = picked.filter((other) => clashOf(twist, other));
  const warning = clashing.length ? ` ${conflicts(nameTwists(model.texts, clashing))}` : "";
  return html`<button
    class="twist ${warning && "clashing"}"
    title=${twists[twist].rule + warning}
    aria-pressed=${picked.includes(twist)}
    @click=${() => run(pickTwist, twist)}
  >${pictureOf(model, twist)}<b>${twists[twist].name}</b></button>`;
}

function mixButton({ model, run }: View, { name: mix, twists }: Mix, picked: Twist[]) {
  const [name, line] = wordsFor(model).mixes[mix];
  return html`<button
    class="mix"
    title=${line}
    aria-pressed=${mixOf(picked) === mix}
    @click=${() => run(chooseRules, { twists: [...twists] }, { mix })}
  ><span>${twists.map((twist) => pictureOf(model, twist))}</span><b>${name}</b></button>`;
}

function ruleFields({ model: { texts, chosen }, run }: View) {
  const { mode } = chosen;
  const none = takes(mode, "players") ? texts.usual : texts.noLimit;
  return ruleOptionsOf(mode).map((name) =>
    optionField(texts, chosen.options, name, (rules) => run(chooseRules, rules), none),
  );
}

/** What the last tap did, or else what is chosen. */
function explanation({ texts, chosen }: ReadonlyModel, pick?: TwistPick): string[] {
  const words = wordsFor(texts);
  if (!pick) return [nameTwists(texts, chosen.twists) || words.invitation];
  if ("mix" in pick) return [texts.named(...words.mixes[pick.mix])];
  if ("takenOff" in pick) return [words.takenOff(words.twists[pick.takenOff].name)];
  const swaps = pick.replaced.map((other) => {
    const reason = wordOf(texts, "clashes", `${clashOf(pick.added, other)}`);
    return words.replaces(words.twists[other].name, reason ?? "");
  });
  return [ruleOf(texts, pick.added), ...swaps];
}

function note(model: ReadonlyModel, pick?: TwistPick) {
  const { texts, chosen } = model;
  const { twists: inForce = [] } = chosen.options;
  const leftOut = chosen.twists.filter((twist) => !inForce.includes(twist));
  const [first, ...warnings] = explanation(model, pick);
  const { onlyAlone, noRoom, needsWalls } = wordsFor(texts);
  const why = takes(chosen.mode, "players") ? onlyAlone : noRoom;
  const others = leftOut.filter((twist) => twist !== "shells");
  if (others.length) warnings.push(why(nameTwists(texts, others)));
  if (leftOut.includes("shells")) warnings.push(needsWalls);
  return html`<p class="explanation" aria-live="polite" aria-atomic="true">
    ${first} <strong>${warnings.join(" ")}</strong>
  </p>`;
}

export function twistPicker(view: View, { pick }: Screen<"twists">) {
  const { model, run } = view;
  if (!model.status) return "";
  const [words, picked] = [wordsFor(model), model.chosen.twists];
  const clear = () => picked.length && run(chooseRules, { twists: [] });
  return html`<div class="body">
      <div class="twists" role="group" aria-labelledby="title">
        ${TWISTS.map((twist) => twistButton(view, twist, picked))}
      </div>
      <h3 id="mixes">${words.mixesTitle}</h3>
      <div class="mixes" role="group" aria-labelledby="mixes">
        ${MIXES.map((mix) => mixButton(view, mix, picked))}
      </div>
      <div class="choices">${ruleFields(view)}</div>
    </div>
    ${note(model, pick)}
    <div class="bottom row">
      ${button(words.none, clear, { icon: "close", look: "stacked", isIdle: !picked.length })}
      ${button(words.surprise, () => run(surprise), { icon: "dice", look: "stacked" })}
      ${button(model.texts.play, toBoard(view, play), { icon: "play", look: "primary" })}
    </div>`;
}
