import { isMultiplayer, isUnplayed, recordedIn, type Status } from "../../engine/index.ts";
import { button, html } from "../../ui/index.ts";
import { resume } from "../actions/games.ts";
import { ask, familyOf, type ReadonlyModel, type Result, type View } from "../model/index.ts";
import { explainedTwists, hasMoreRules, noticeOf } from "../queries/board.ts";
import { statusLines } from "../queries/hints.ts";
import { joined } from "../text/index.ts";
import { opens, toBoard } from "./panels.ts";

function resultButton(view: View, result: Result) {
  const { texts } = view.model;
  const facts = [familyOf(result.mode).resultLine(texts, result), ...ask("reward", texts, result)];
  const line = joined([result.isRecord && texts.newRecord, joined(facts)], " ");
  // A figure stays on the line of its name.
  return button(line.replace(/ (?=\d)/g, "\xa0"), opens(view, "result"), {
    icon: "share",
    look: "link",
  });
}

/** Offered until the new game begins, and after that in the menu. */
function undoButton(view: View) {
  const { dropped, texts } = view.model;
  const game = dropped && recordedIn(dropped.save.code)?.game;
  if (!dropped || !game || !(game.eaten || isMultiplayer(game))) return "";
  const label = isMultiplayer(game)
    ? texts.bringBack(texts.modes[game.mode])
    : texts.undoNewGame(game.score);
  return button(label, toBoard(view, resume, dropped), { icon: "undo", look: "link" });
}

/** Where there is no room for the rule of every new twist, all are one tap away. */
const allRulesButton = (view: View, { game }: Status) =>
  button(view.model.texts.allRules(game.twists.length), opens(view, "briefing"), {
    icon: "help",
    look: "link",
  });

/** How near the goal or the score to beat is. It shows only where there is room for its words. */
export function meter(model: ReadonlyModel) {
  const { status } = model;
  const { share = 0, line } = (status && familyOf(status.game.mode).meter(model, status)) ?? {};
  return line ? html`<div class="meter" .style=${`--share:${share * 100}%`}>${line}</div>` : "";
}

/** The line under the board, where words cover no cell. */
export function statusLine(view: View) {
  const { model } = view;
  const { status, result } = model;
  if (!status) return "";
  const [rules, notice] = [ask("listRules", model, explainedTwists(model)), noticeOf(model)];
  if (result && status.returnsToReady) return [rules, resultButton(view, result), notice];
  const lines = notice ?? statusLines(model, status).join("\n");
  const isFresh = status.role === "own" && isUnplayed(status.game);
  return [
    rules,
    hasMoreRules(model)
      ? html`<div class="all-rules">${allRulesButton(view, status)}<p>${lines}</p></div>`
      : html`<p>${lines}</p>`,
    isFresh ? undoButton(view) : "",
  ];
}
