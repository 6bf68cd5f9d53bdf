// What a screen reader says.
import { type Change, hasEnded } from "../../engine/index.ts";
import { ask, familyOf, type Model } from "../model/index.ts";
import { noticeOf } from "../queries/board.ts";
import { steeringNote } from "../queries/verdicts.ts";
import { joined, type Line } from "../text/index.ts";

export function announce(model: Model, sentences: string): void {
  // One that had its own mark has been given a full stop too.
  const text = sentences.replace(/([!\uff01])[.\u3002]/g, "$1");
  // A screen reader stays silent unless the text changes.
  model.announcement = text === model.announcement ? `${text}\xa0` : text;
}

/** For a player who has just come to the board. */
export function announcePosition(model: Model): void {
  const [position] = ask("describeBoard", model);
  if (position && model.hasFocus && !model.screen) announce(model, position);
}

function describeSteps(model: Model, change: Change): Line[] {
  const { texts, result } = model;
  const { game, countdown } = change.status;
  const family = familyOf(game.mode);
  const isNewPhase = !!change.phaseBefore && game.phase !== change.phaseBefore;
  if (hasEnded(game)) return [isNewPhase && result && family.resultLine(texts, result)];
  const [news, ...more] = change.phaseBefore ? family.news(model, change) : [];
  const phase = isNewPhase && (game.phase === "running" ? texts.started : texts.paused);
  return [countdown ? `${countdown}` : news || phase, ...more];
}

/** All that there is to say of a change, which may be nothing. */
export function describeChange(model: Model, change: Change): string {
  const { texts, result } = model;
  const lines = [...describeSteps(model, change), ...ask("narrate", model, change).flat()];
  if (result && change.hostEvents.includes("end")) {
    lines.push(
      result.isRecord && texts.newRecord,
      steeringNote(texts, result),
      ...ask("reward", texts, result),
      noticeOf(model),
    );
  }
  if (change.status.game.phase !== "paused") lines.push(...ask("describeBoard", model));
  return joined(lines, texts.stop);
}
