// What a stage's or a quest's result has that others have not: its rank, and the ways on.

import { html } from "lit/html.js";
import type { Result } from "../app/model.ts";
import { hasStageAfter } from "../app/progress.ts";
import { rankName } from "../app/stage-words.ts";
import { rankOf } from "../app/verdicts.ts";
import type { Texts } from "../text/index.ts";
import type { Icon } from "./icons.ts";
import { opens, shares, toBoard } from "./panels.ts";
import { medalDisc, starRow } from "./ranks.ts";
import type { View } from "./view.ts";
import { button } from "./widgets.ts";

export function rankBadge(texts: Texts, result: Result) {
  const rank = rankOf(result);
  if (!rank) return "";
  if (result.mode === "journey") return html`<div class="rank">${starRow(texts, rank)}</div>`;
  return html`<div class="rank">${medalDisc(rank)}<b>${rankName(texts, result, rank)}</b></div>`;
}

export function waysOn(view: View, result: Result) {
  const { model, actions } = view;
  const { texts, nextStage } = model;
  const { journey } = texts;
  const { mode, phase, stage, code } = result;
  const way = (label: string, icon: Icon, act: (event: Event) => void) => (isFirst: boolean) =>
    button(label, act, isFirst ? { look: "primary" } : { icon, look: "stacked" });
  const playAgain = toBoard(view, () => actions.send("playOn"));
  const retry = (isFirst: boolean) =>
    way(isFirst ? journey.retry : journey.retryShort, "renew", playAgain)(isFirst);
  const goOn = way(
    journey.next,
    "play",
    toBoard(view, () => actions.playStage(nextStage)),
  );
  const skip = way(
    journey.skipIt,
    "skip",
    toBoard(view, () => actions.skipStage(Number(stage))),
  );
  const share = code ? way(texts.share, "share", shares(view, code)) : undefined;
  const sheet =
    mode === "quest"
      ? way(texts.quest.calendar, "calendar", opens(view, "quest"))
      : way(journey.map, "map", opens(view, "journey"));
  const menu = model.isFixed ? undefined : sheet;
  const canSkip = phase !== "won" && !!stage && hasStageAfter(stage);
  // The first is the one obvious thing to do.
  let ways = [retry, menu, share];
  if (nextStage) ways = [goOn, ...ways];
  else if (canSkip) ways = [retry, skip, menu];
  else if (rankOf(result) === 3) ways = [share, retry, menu];
  return html`<div class="row">${ways.map((each, index) => each?.(index === 0))}</div>`;
}
