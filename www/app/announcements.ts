// What a screen reader says.
import { type Change, hasEnded, type Survey } from "../engine/index.ts";
import type { Direction } from "../public/engine";
import { resultLine, type Texts } from "../text/index.ts";
import type { Model } from "./model.ts";

export function announce(model: Model, text: string): void {
  // A screen reader stays silent unless the text changes.
  model.announcement = text === model.announcement ? `${text}\xa0` : text;
}

function describePhase(texts: Texts, { status, phaseBefore, events }: Change): string | undefined {
  const { game, length } = status;
  const happened = (kind: string) => events.some((event) => event.kind === kind);
  if (!phaseBefore) return undefined;
  const isNewPhase = game.phase !== phaseBefore;
  if (hasEnded(game)) return isNewPhase ? resultLine(texts, { ...game, length }) : undefined;
  if (happened("cleared")) return texts.stageReady(game.stage ?? 0);
  if (happened("ate")) return `${texts.score} ${game.score}`;
  if (!isNewPhase) return undefined;
  return game.phase === "paused" ? texts.paused : texts.started;
}

/** Where the food and the nearest dangers lie. */
function describeSurroundings(texts: Texts, { food, dangers }: Survey, heading: Direction): string {
  const legs = food.map(({ way, cells }) => texts.away(way, cells));
  const warnings = dangers.map(({ cause, at }) =>
    texts.lies(texts.things[cause], [texts.away(at.way, at.cells)]),
  );
  return [texts.lies(texts.things.food, legs), ...warnings, texts.facing(heading)].join(texts.stop);
}

/** All that there is to say of a change, which may be nothing. */
export function describeChange({ texts, match, result, notice }: Model, change: Change): string {
  const { game, countdown, isTurnByTurn } = change.status;
  const sentences = [countdown ?? describePhase(texts, change)];
  if (change.headlines.includes("end")) {
    sentences.push(result?.isRecord ? texts.newRecord : undefined, notice);
  }
  if (match && isTurnByTurn && game.phase !== "paused" && !hasEnded(game)) {
    sentences.push(describeSurroundings(texts, match.survey(), game.heading));
  }
  return sentences.filter(Boolean).join(texts.stop);
}
