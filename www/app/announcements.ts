// What a screen reader says.
import { type Change, hasEnded } from "../engine/index.ts";
import type { Model } from "./model.ts";
import { latestSplit } from "./runs.ts";
import { describeCues, describeSurroundings } from "./survey.ts";
import { resultLine, steeringNote, tallyName, tallyOf } from "./verdicts.ts";

export function announce(model: Model, text: string): void {
  // A screen reader stays silent unless the text changes.
  model.announcement = text === model.announcement ? `${text}\xa0` : text;
}

function describePhase(model: Model, change: Change): string | undefined {
  const { texts, result } = model;
  const { status, phaseBefore, events } = change;
  const { game } = status;
  const happened = (kind: string) => events.some((event) => event.kind === kind);
  if (!phaseBefore) return undefined;
  const isNewPhase = game.phase !== phaseBefore;
  if (hasEnded(game)) return isNewPhase && result ? resultLine(texts, result) : undefined;
  if (happened("cleared")) return texts.stageReady(game.stage ?? 0);
  if (happened("ate") && status.splits.at(-1)?.ms === game.elapsedMs) return latestSplit(model);
  if (happened("ate") || happened("caught")) return `${tallyName(texts, game)} ${tallyOf(game)}`;
  if (!isNewPhase) return undefined;
  return game.phase === "paused" ? texts.paused : texts.started;
}

/** In turn-by-turn play, the position that the next move is made from. */
function describePosition(model: Model): string | undefined {
  const { texts, match, status, explainedTwists } = model;
  if (!match || !status?.isTurnByTurn || hasEnded(status.game)) return undefined;
  const isUnplayed = !status.game.steps;
  const rules = isUnplayed
    ? explainedTwists.map((twist) => texts.named(...texts.twists[twist]))
    : [];
  return [...rules, describeSurroundings(texts, match.survey())].join(" ");
}

/** For a player who has just come to the board. */
export function announcePosition(model: Model): void {
  const position = describePosition(model);
  if (position && model.hasFocus && !model.sheet) announce(model, position);
}

/** All that there is to say of a change, which may be nothing. */
export function describeChange(model: Model, change: Change): string {
  const { texts, result, notice } = model;
  const { game, countdown } = change.status;
  const sentences = [countdown ?? describePhase(model, change)];
  if (change.status.isTurnByTurn) sentences.push(...describeCues(texts, change.events));
  if (result && change.headlines.includes("end")) {
    sentences.push(
      result.isRecord ? texts.newRecord : undefined,
      steeringNote(texts, result),
      notice,
    );
  }
  if (game.phase !== "paused") sentences.push(describePosition(model));
  return sentences.filter(Boolean).join(texts.stop);
}
