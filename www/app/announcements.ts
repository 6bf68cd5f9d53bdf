// What a screen reader says.
import { type Change, hasEnded } from "../engine/index.ts";
import { tallyName, tallyOf } from "./figures.ts";
import type { Model } from "./model.ts";
import { latestSplit } from "./runs.ts";
import { fateOf, multiplayerOn, roundVerdict, seatName, spokenStandings } from "./seats.ts";
import { achievementLine } from "./stage-words.ts";
import { describeCues, describeSurroundings } from "./survey.ts";
import { resultLine, steeringNote } from "./verdicts.ts";

export function announce(model: Model, text: string): void {
  // A screen reader stays silent unless the text changes.
  model.announcement = text === model.announcement ? `${text}\xa0` : text;
}

/** Among several snakes, what the others eat and set off is no news. */
export const playersEvents = ({ events, status }: Change) =>
  events.filter(({ snake }) => !status.scoreboard || snake < status.game.players);

/** Who has died or come back. With a clock running, there is time to hear only of players. */
function describeComingsAndGoings(model: Model, change: Change): string[] {
  const shown = multiplayerOn(model);
  if (!shown || hasEnded(shown.game) || shown.scoreboard.isRoundOver) return [];
  const { about, back } = model.texts.multiplayer;
  const events = change.status.isTurnByTurn ? change.events : playersEvents(change);
  return events.flatMap(({ kind, snake }) => {
    const standing = shown.scoreboard.standings[snake];
    const fate = kind === "died" && standing && fateOf(shown, standing);
    const news = kind === "returned" ? back : fate;
    return news ? about(seatName(shown, snake), [news]) : [];
  });
}

function describePhase(model: Model, change: Change): string | undefined {
  const { texts, result } = model;
  const { status, phaseBefore } = change;
  const events = playersEvents(change);
  const { game } = status;
  const happened = (kind: string) => events.some((event) => event.kind === kind);
  if (!phaseBefore) return undefined;
  const isNewPhase = game.phase !== phaseBefore;
  if (hasEnded(game)) return isNewPhase && result ? resultLine(texts, result) : undefined;
  const shown = multiplayerOn(model);
  if (shown?.scoreboard.isRoundOver && change.events.length) {
    return [roundVerdict(shown), ...spokenStandings(shown)].join(texts.stop);
  }
  if (happened("cleared")) return texts.stageReady(game.stage ?? 0);
  if (happened("ate") && status.splits.at(-1)?.ms === game.elapsedMs) return latestSplit(model);
  const hasScored = ["ate", "caught", "felled"].some(happened) && !model.isShared;
  if (hasScored) return `${tallyName(texts, game)} ${tallyOf(game)}`;
  if (!isNewPhase) return undefined;
  return game.phase === "paused" ? texts.paused : texts.started;
}

/** In turn-by-turn play, the position that the next move is made from. */
function describePosition(model: Model): string | undefined {
  const { texts, match, status, explainedTwists } = model;
  if (!match || !status?.isTurnByTurn || hasEnded(status.game)) return undefined;
  if (status.game.cause || status.scoreboard?.isRoundOver) return undefined;
  const shown = multiplayerOn(model);
  const nameOf = (seat: number) => (shown ? seatName(shown, seat) : "");
  const isUnplayed = !status.game.steps;
  const rules = isUnplayed
    ? explainedTwists.map((twist) => texts.named(...texts.twists[twist]))
    : [];
  return [...rules, describeSurroundings(texts, match.survey(), nameOf)].join(" ");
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
  const sentences = [
    countdown ?? describePhase(model, change),
    ...describeComingsAndGoings(model, change),
  ];
  if (change.status.isTurnByTurn) sentences.push(...describeCues(texts, playersEvents(change)));
  if (result && change.headlines.includes("end")) {
    sentences.push(
      result.isRecord ? texts.newRecord : undefined,
      steeringNote(texts, result),
      achievementLine(texts, result),
      notice,
    );
  }
  if (game.phase !== "paused") sentences.push(describePosition(model));
  return sentences.filter(Boolean).join(texts.stop);
}
