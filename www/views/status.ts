import { html } from "lit/html.js";
import { statusLines } from "../app/hints.ts";
import type { Result } from "../app/model.ts";
import { achievementLine } from "../app/stage-words.ts";
import { resultLine } from "../app/verdicts.ts";
import { isMultiplayer, isUnplayed, recordedIn } from "../engine/index.ts";
import { opens, toBoard } from "./panels.ts";
import { ruleList } from "./rules.ts";
import type { View } from "./view.ts";
import { button } from "./widgets.ts";

function resultButton(view: View, result: Result) {
  const { texts } = view.model;
  const facts = [resultLine(texts, result), achievementLine(texts, result)]
    .filter(Boolean)
    .join(" · ");
  const line = `${result.isRecord ? `${texts.newRecord} ` : ""}${facts}`;
  // A figure stays on the line of its name.
  return button(line.replace(/ (?=\d)/g, "\xa0"), opens(view, "result"), {
    icon: "share",
    look: "link",
  });
}

/** Offered until the new game begins, and after that in the menu. */
function undoButton(view: View) {
  const { dropped, status, texts } = view.model;
  const isFresh = status?.role === "own" && isUnplayed(status.game);
  const game = dropped && recordedIn(dropped.save.code)?.game;
  if (!isFresh || !dropped || !game || !(game.eaten || isMultiplayer(game))) return "";
  const label = isMultiplayer(game)
    ? texts.bringBack(texts.modes[game.mode][0])
    : texts.undoNewGame(game.score);
  const undo = toBoard(view, () => view.actions.resume(dropped));
  return button(label, undo, { icon: "undo", look: "link" });
}

/** Where the front door has no room for its suggestions, the arena is still one tap away. */
function arenaButton(view: View) {
  const { status, device, measures, explainedTwists, texts } = view.model;
  const isFresh = status?.role === "own" && isUnplayed(status.game);
  if (
    !isFresh ||
    view.model.isFixed ||
    status.scoreboard ||
    status.rating ||
    !device.ownsScreen ||
    measures.offers ||
    explainedTwists.length
  )
    return "";
  return button(texts.multiplayer.enterArena, toBoard(view, view.actions.playArena), {
    icon: "people",
    look: "to-arena",
  });
}

/** Where there is no room for the rule of every new twist, all are one tap away. */
function allRulesButton(view: View) {
  const { status, hasMoreRules, texts } = view.model;
  if (!status || !hasMoreRules) return "";
  return button(texts.allRules(status.game.twists.length), opens(view, "briefing"), {
    icon: "help",
    look: "link",
  });
}

/** The line under the board, where words cover no cell. */
export function statusLine(view: View) {
  const { model } = view;
  const { status, result, notice } = model;
  if (!status) return "";
  const [rules, allRules] = [ruleList(model, model.explainedTwists), allRulesButton(view)];
  if (result && status.returnsToReady) return [rules, resultButton(view, result), notice];
  const lines = notice ?? statusLines(model, status).join("\n");
  return [
    rules,
    allRules
      ? html`<div class="all-rules">${allRules}<p>${lines}</p></div>`
      : html`<p>${lines}</p>`,
    undoButton(view) || (lines ? "" : arenaButton(view)),
  ];
}
