import type { Family, ReadonlyModel, Result } from "../../core/model/index.ts";
import { timeOf } from "../../core/queries/figures.ts";
import { steering } from "../../core/queries/hints.ts";
import { headline } from "../../core/queries/verdicts.ts";
import { joined, type Line, type Texts } from "../../core/text/index.ts";
import {
  type Change,
  type EndlessStatus,
  isUnplayed,
  type Recorded,
  type Status,
} from "../../engine/index.ts";
import { type Figure, figures } from "../../ui/index.ts";
import { soloFamily } from "../solo/family.ts";
import { comparison, timeLeft } from "../solo/header.ts";
import { resultFigures } from "../solo/result.ts";
import { fateOf, noticeOf, PLAYER, shownName } from "./names.ts";
import { overlay } from "./overlay.ts";
import { steerByPad } from "./steering.ts";
import { wordsFor } from "./words.ts";

const ownOf = ({ endless }: Pick<Recorded, "endless">) => endless as EndlessStatus;

/** The best stays as it is until the end, since a snake can shrink. */
function counts(model: ReadonlyModel, status: Status): Figure[] {
  const [{ texts, best }, { score, msLeft }] = [model, status.game];
  return [
    [texts.length, score, "score"],
    status.race ? comparison(model, status) : [wordsFor(texts).kills, ownOf(status).kills],
    msLeft === null ? [texts.first.solo.best, best.score] : timeLeft(texts, msLeft),
  ];
}

/** How to play, until the game has begun. */
function statusLines(model: ReadonlyModel, { game, recorded }: Status): Line[] {
  if (!isUnplayed(game)) return [];
  const [words, duration] = [wordsFor(model), model.texts.options.seconds.value];
  return [
    recorded ? words.task(recorded.score) : words.rule,
    game.seconds && words.timed(`${duration?.(game.seconds)}`),
    model.device.isTouch ? words.touch : words.keys(steering(model, "board")?.all ?? ""),
  ];
}

/** Only what concerns the player, and only as it happens. */
function news({ texts }: ReadonlyModel, { status }: Change): Line[] {
  const { fresh } = ownOf(status);
  const own = fresh.filter(({ seat, killer }) => seat === PLAYER || killer === PLAYER);
  return own.map((fall) => noticeOf(texts, status.game, fall));
}

function ending(texts: Texts, result: Result): string[] {
  const [words, { ownFall, place }] = [wordsFor(texts), ownOf(result)];
  if (result.phase === "won") return [words.longest];
  if (result.seconds) return [words.placed(place, result.rivals + 1)];
  return [ownFall ? fateOf(texts, result, ownFall) : texts.endings.unfinished];
}

function facts(texts: Texts, result: Result): Figure[] {
  const [words, { kills, bestPlace }] = [wordsFor(texts), ownOf(result)];
  return [
    [words.kills, kills],
    [words.bestPlace, bestPlace],
    [result.seconds ? texts.time : words.survived, timeOf(result)],
  ];
}

function feats(texts: Texts, recorded: Recorded): string {
  const [words, { kills, bestPlace }] = [wordsFor(texts), ownOf(recorded)];
  return joined([kills && `${words.kills} ${kills}`, `${words.bestPlace} ${bestPlace}`]);
}

export const endlessFamily: Family = {
  ...soloFamily,
  rules: ["seconds", "rivals"],
  fillsFrame: true,
  steerByPad,
  keyHelp: (texts, steer) => wordsFor(texts).keys(steer),
  touchHelp: (texts) => wordsFor(texts).touch,
  subtitle: () => undefined,
  tallyName: (texts) => texts.length,
  figures: counts,
  meter: () => undefined,
  standing: (texts, { score }) => wordsFor(texts).grown(score),
  statusLines,
  beside: overlay,
  labels: (model, { game }) =>
    Array.from({ length: game.rivals + 1 }, (_, seat) => shownName(model, game, seat)),
  news,
  ending,
  resultLine: (texts, result) =>
    joined([
      headline(texts, result),
      wordsFor(texts).grown(result.score),
      ...facts(texts, result).map(([name, figure]) => `${name} ${figure}`),
    ]),
  details: ({ texts }, result) => [resultFigures(texts, result), figures(facts(texts, result))],
  feats,
  shareText: ({ texts }, recorded, name) =>
    joined([
      wordsFor(texts).shared(name, recorded.game.score, timeOf(recorded.game)),
      feats(texts, recorded),
    ]),
  task: (texts, { score }) => wordsFor(texts).task(score),
};
