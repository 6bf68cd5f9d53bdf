// What takes the menu's place where the page has fixed the game.

import { playFixed } from "../../core/actions/games.ts";
import { openScreen } from "../../core/actions/screens.ts";
import { ask, type View } from "../../core/model/index.ts";
import { tableOnBoard } from "../../core/queries/board.ts";
import { isOnChallenge, taskLine } from "../../core/queries/challenges.ts";
import { describeTable } from "../../core/queries/rule-names.ts";
import { joined } from "../../core/text/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { recordedIn } from "../../engine/index.ts";
import { button, html } from "../../ui/index.ts";
import { tableButton } from "../friends/buttons.ts";
import { otherScreens } from "./menu.ts";
import { wordsFor } from "./words.ts";

export function briefing(view: View) {
  const { model } = view;
  const { texts, status, embedding } = model;
  if (!status) return "";
  const [{ label, isFixed }, words] = [embedding, wordsFor(texts)];
  const [mode, ...traits] = describeTable(texts, tableOnBoard(model));
  // A map's mark only tells one table of scores from another.
  const details = traits.filter((trait) => !trait.startsWith(texts.aMap("")));
  const start = embedding.challenge && recordedIn(embedding.challenge.code)?.start;
  const task = taskLine(model);
  const isAway = isFixed && (status.role !== "own" || (!!status.race && !isOnChallenge(model)));
  const back = isAway ? toBoard(view, playFixed) : toBoard(view, openScreen);
  return html`<div class="body briefing">
      <h3><bdi>${label || mode}</bdi><small>${joined([label && mode, ...details])}</small></h3>
      <p>${task ? words.explained(task) : words.lines[status.game.mode]}</p>
      ${ask("listRules", model, status.game.twists)}
      ${start ? html`<div class="row">${tableButton(view, start)}</div>` : ""}
      <slot name="maker"></slot>
      ${otherScreens(view)}
      <slot name="menu"></slot>
    </div>
    <div class="bottom row">${button(texts.backToGame, back, { look: "primary" })}</div>`;
}
