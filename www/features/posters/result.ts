// What a picture says of how a game went.
import { familyOf } from "../../core/model/index.ts";
import { isRunWon, outcomeOf, standingOf } from "../../core/queries/figures.ts";
import { joined } from "../../core/text/index.ts";
import { isMultiplayer, withMatch } from "../../engine/index.ts";
import type { Subject } from "./subject.ts";
import { wordsFor } from "./words.ts";

export interface Result {
  figure: string;
  /** What the figure is, or the name of the medal. */
  caption: string;
  /** From 1 to 3, or 0 for none. */
  medal?: number;
  stars?: number;
}

function ofBattle({ texts, recorded: { code, game } }: Subject): Result {
  const [change] = withMatch({ kind: "saved", code }, (match) => match.takeChanges());
  const [standings, words] = [change?.status.scoreboard?.standings ?? [], wordsFor(texts)];
  const standing = change?.status.scoreboard?.round && standingOf(texts, game);
  if (standing) return { figure: standings.map(({ wins }) => wins).join(":"), caption: standing };
  const place = game.players === 1 && standings[0]?.place;
  return place
    ? { figure: `${game.score}`, caption: words.place(place, standings.length) }
    : { figure: `${Math.max(...standings.map(({ score }) => score))}`, caption: words.topScore };
}

export function resultOf(subject: Subject): Result {
  const { texts, recorded } = subject;
  const { game, rating } = recorded;
  const { tallyName, feats } = familyOf(game.mode);
  if (feats)
    return {
      figure: `${game.score}`,
      caption: joined([tallyName?.(texts), feats(texts, recorded)]),
    };
  if (isMultiplayer(game)) return ofBattle(subject);
  const isWon = game.phase === "won";
  const rank = isWon && !game.assisted ? (rating?.stars ?? 0) : 0;
  const [medal, stars] = game.mode === "quest" ? [rank, 0] : [0, rank];
  const words = wordsFor(texts);
  const ofRun = isWon ? words.toEat(game.eaten) : words.eaten;
  const caption = game.goal
    ? ofRun
    : isRunWon(game)
      ? texts.time
      : words[game.mode === "puzzle" ? "moves" : "points"](game.score);
  return {
    figure: outcomeOf(game),
    caption: texts.first.daily.medals[medal] ?? caption,
    medal,
    stars,
  };
}
