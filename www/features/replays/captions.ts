// What is said of a game to somebody who has not played it.

import { familyOf } from "../../core/model/index.ts";
import { standingOf, timeOf, timeTaken } from "../../core/queries/figures.ts";
import { paceOf } from "../../core/queries/provenance.ts";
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

/** The mode, its speed or date, and its rules. */
export function gameLine(texts: Texts, recorded: Recorded): string {
  const { mode, date, level } = recorded.game;
  const title = familyOf(mode).title?.(texts, recorded.game);
  if (title) return title;
  const when = date ?? (level && speedName(texts, level));
  return joined([texts.modes[mode], when, ...gameRules(texts, recorded)]);
}

/** With those, how it was played, and how long it took unless that is its result. */
export function particulars(texts: Texts, recorded: Recorded): string {
  const { game } = recorded;
  return joined([gameLine(texts, recorded), !game.goal && timeTaken(game), paceOf(texts, game)]);
}
