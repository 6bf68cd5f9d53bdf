import { hasEnded } from "../../engine/index.ts";
import { button, html, icon } from "../../ui/index.ts";
import { send } from "../actions/board.ts";
import { ask, familyOf, type Result, type View } from "../model/index.ts";
import { nextOf, noticeOf } from "../queries/board.ts";
import { circumstances, steeringNote, verdictOf } from "../queries/verdicts.ts";
import { joined, said, type Texts } from "../text/index.ts";
import { toBoard } from "./panels.ts";

/** What the player has to be proud of, if anything. */
export function celebrationOf({ role, assisted, cheer, isRecord, race, scoreboard }: Result) {
  if (role !== "own" || assisted || race?.verdict === "lost") return undefined;
  if (cheer === "grand") return "victory";
  return (isRecord && !scoreboard) || race?.verdict === "won" ? "record" : undefined;
}

/** What was achieved comes first, and how it ended goes under it. */
function heading(texts: Texts, result: Result) {
  const family = familyOf(result.mode);
  const lines = said([verdictOf(texts, result), ...family.ending(texts, result)]);
  // A verdict, a win or a place says more than a record does.
  const hasMore = result.race || result.phase === "won" || result.scoreboard;
  if (result.isRecord) lines.splice(hasMore ? 1 : 0, 0, texts.newRecord);
  const rest = joined([
    ...lines.slice(1),
    family.caption?.(texts, result),
    ...circumstances(texts, result),
    steeringNote(texts, result),
  ]);
  const badge = family.badge?.(texts, result);
  const celebration = !badge && celebrationOf(result);
  return html`${badge}<div class="heading">
    ${celebration ? html`<span class="medal">${icon(celebration === "victory" ? "crown" : "scores")}</span>` : ""}
    <h2>${lines[0]}${rest && html`<small>${rest}</small>`}</h2>
  </div>`;
}

export function againButton(view: View, result: Result) {
  const label = (hasEnded(result) && nextOf(view.model).label) || view.model.texts.again;
  return button(label, toBoard(view, send, "playOn"), { look: "primary" });
}

export function resultView(view: View, result: Result) {
  const { model } = view;
  const [family, notice] = [familyOf(result.mode), noticeOf(model)];
  const rewards = ask("resultPart", view, result);
  const buttons =
    ask("onwardButtons", view)[0] ??
    family.resultButtons?.(view, result) ??
    ask("resultButtons", view, result).pop();
  return html`${heading(model.texts, result)}
    ${family.details(model, result)}
    ${notice ? html`<small class="notice">${notice}</small>` : ""}
    ${rewards.length ? html`<div class="rewards">${rewards}</div>` : ""}
    <div class="row">${buttons ?? againButton(view, result)}</div>`;
}
