// The shell's own screens.

import { hasPart, progressOf } from "../../engine/index.ts";
import { button, html } from "../../ui/index.ts";
import { playDefault, playFixed } from "../actions/games.ts";
import { openScreen } from "../actions/screens.ts";
import { addFirstFeature, ask, type Screen, type View } from "../model/index.ts";
import { tableOnBoard } from "../queries/board.ts";
import { isOnChallenge, taskLine } from "../queries/challenges.ts";
import { explain } from "../queries/faults.ts";
import { describeTable } from "../queries/rule-names.ts";
import { joined } from "../text/index.ts";
import { toBoard } from "./panels.ts";
import { partTitle, waitForPart } from "./part-wait.ts";
import { resultView } from "./result.ts";

function briefing(view: View) {
  const { model } = view;
  const { texts, status, embedding } = model;
  if (!status) return "";
  const { label, isFixed } = embedding;
  const [mode, ...details] = describeTable(texts, tableOnBoard(model));
  const task = taskLine(model);
  const isAway = isFixed && (status.role !== "own" || (!!status.race && !isOnChallenge(model)));
  const back = isAway ? toBoard(view, playFixed) : toBoard(view, openScreen);
  return html`<div class="body briefing">
      <h3><bdi>${label || mode}</bdi><small>${joined([label && mode, ...details])}</small></h3>
      <p>${task ? texts.challenge.explained(task) : texts.modes[status.game.mode][1]}</p>
      ${ask("listRules", model, status.game.twists)}
      <slot name="maker"></slot>
      <slot name="menu"></slot>
    </div>
    <div class="bottom row">${button(texts.backToGame, back, { look: "primary" })}</div>`;
}

function problem({ model, run }: View, { fault }: Screen<"problem">) {
  const { texts } = model;
  const wayOut = model.status
    ? button(texts.backToGame, () => run(openScreen), { look: "primary" })
    : button(texts.playDefault, () => run(playDefault), { look: "primary" });
  return html`<div class="body centred">
    <p role="alert">${explain(texts, fault, model.page.typed(fault.option ?? ""))}</p>
    ${model.hasEngine ? wayOut : ""}
  </div>`;
}

const waitForCodes = ({ model: { texts }, run }: View, { codes }: Screen<"opening">) =>
  html`<div class="body centred">
    <p>${texts.openingNote}</p>
    <progress aria-labelledby="title" value=${Math.min(1, ...codes.map(progressOf))}></progress>
    ${button(texts.cancel, () => run(openScreen), { look: "primary" })}
  </div>`;

const result = (view: View) =>
  html`<div class="body centred result">${view.model.result && resultView(view, view.model.result)}</div>`;

addFirstFeature({
  screens: {
    /** What takes the menu's place where the game is fixed. */
    briefing: { title: ({ texts }) => texts.screens.briefing, content: briefing },
    problem: {
      title: ({ texts, fault }) => (fault ? texts.cannotStart : texts.screens.problem),
      content: problem,
    },
    opening: {
      title: (model) => partTitle(model) ?? model.texts.screens.opening,
      content: (view, screen) => (hasPart(screen.part) ? waitForCodes : waitForPart)(view, screen),
    },
    result: { title: ({ texts }) => texts.screens.result, content: result, width: 22 },
  },
});
