// The twists: their picker, their rules, and their words wherever a game is named.

import { storeSettings } from "../../core/actions/storing.ts";
import { addFeature, type Model, type ReadonlyModel } from "../../core/model/index.ts";
import { explainedTwists } from "../../core/queries/board.ts";
import type { Change, Twist } from "../../engine/index.ts";
import { html, picture } from "../../ui/index.ts";
import { doorOf } from "../menu/door.ts";
import { explainFault, nameTwists, wordOf } from "./names.ts";
import { twistPicker } from "./picker.ts";
import styles from "./twists.css";
import { wordsFor } from "./words.ts";

/** A twist's rule stands beside the board for the first game that is played with it. */
function introduce(model: Model, { status, phaseBefore, hostEvents }: Change): void {
  const known = model.settings.get("knownTwists");
  const isNew = (twist: string) => !known.includes(twist);
  if (!phaseBefore) model.newTwists = status.game.twists.filter(isNew);
  const hasPlayed = hostEvents.includes("eat") || hostEvents.includes("end");
  const learnt = hasPlayed && status.role === "own" ? explainedTwists(model).filter(isNew) : [];
  if (learnt.length) storeSettings(model, { knownTwists: [...known, ...learnt] });
}

/** The rule of each twist, with its picture in the look of the game on the board. */
function listRules(model: ReadonlyModel, listed: Twist[]) {
  const item = (twist: Twist) => {
    const { name, rule } = wordsFor(model).twists[twist];
    return html`<li>${picture({ twist }, model.style())}<span><b>${name}</b> ${rule}</span></li>`;
  };
  return listed.length ? html`<ul class="rules">${listed.map(item)}</ul>` : "";
}

addFeature({
  styles: [styles],
  screens: {
    twists: {
      title: (model) => wordsFor(model).title,
      content: twistPicker,
      width: 52,
      parent: (model) => doorOf(model, model.chosen.mode),
    },
  },
  follow: introduce,
  listRules,
  nameTwists,
  nameDeath: (texts, cause) => wordOf(texts, "deaths", cause),
  explainFault,
});
