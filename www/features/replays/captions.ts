// What is said of a game to somebody who has not played it.

import { familyOf, type ReadonlyModel } from "../../core/model/index.ts";
import { isOnChallenge } from "../../core/queries/challenges.ts";
import { outcomeOf, standingOf, timeOf } from "../../core/queries/figures.ts";
import { paceOf, withPace } from "../../core/queries/provenance.ts";
import { gameRules, speedName } from "../../core/queries/rule-names.ts";
import { joined, type Texts } from "../../core/text/index.ts";
import { isForScore, type Recorded, type Summary } from "../../engine/index.ts";
import { wordsFor } from "./words.ts";

/** Who scored what. Without a name, a game is the reader's own or a stranger's. */
export function credit(texts: Texts, game: Summary, name: string, isOwn: boolean): string {
  const [words, standing] = [wordsFor(texts), standingOf(texts, game)];
  const who = name || (isOwn ? texts.you : words.someone);
  if (standing) return joined([name, standing]);
  if (!isForScore(game)) return name || texts.modes[game.mode];
  return game.goal ? words.ranIn(who, game.eaten, timeOf(game)) : words.scored(who, game.score);
}

/** The mode, its speed or date, its rules, and how long the game took unless that is its result. */
export function particulars(texts: Texts, recorded: Recorded): string {
  const { game } = recorded;
  return joined([
    texts.modes[game.mode],
    game.date ?? (game.level && speedName(texts, game.level)),
    ...gameRules(texts, recorded),
    !game.goal && timeOf(game),
    paceOf(texts, game),
  ]);
}

/** What goes with a link. */
export function shareText(model: ReadonlyModel, recorded: Recorded, title: string, isOwn: boolean) {
  const { texts } = model;
  const [words, { game, rating }] = [wordsFor(texts), recorded];
  const mode = title ? words.titled(title) : texts.modes[game.mode];
  const name = texts.gameName(mode, gameRules(texts, recorded));
  const figures = familyOf(game.mode).shareText(model, recorded, name, isOwn);
  if (!isForScore(game)) return figures;
  const origin = game.assisted ? texts.assistedReplay : isOwn ? words.dare : words.passedOn;
  return withPace(texts, game, figures) + (rating ? "\n" : texts.stop) + origin;
}

/** For the comments, if this is the code of the reader's own try at the challenge. */
export function replyOf(model: ReadonlyModel, code: string): string | undefined {
  const { result, texts, embedding } = model;
  if (!isOnChallenge(model) || result?.code !== code || !result.race || result.assisted) {
    return undefined;
  }
  const [{ replies, titled }, { verdict, ghost }] = [wordsFor(texts), result.race];
  const figure = (game: Summary) => {
    const outcome = outcomeOf(game);
    return game.turnByTurn ? texts.gameName(outcome, [paceOf(texts, game)]) : outcome;
  };
  return replies[verdict](titled(embedding.label), figure(result), figure(ghost));
}
