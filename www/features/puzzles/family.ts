import { send } from "../../core/actions/board.ts";
import type { Family, ReadonlyModel, Result, View } from "../../core/model/index.ts";
import { numberOf } from "../../core/queries/figures.ts";
import { isAtKeyboard } from "../../core/queries/hints.ts";
import { deathOf, headline } from "../../core/queries/verdicts.ts";
import { joined, type Line, said, type Texts } from "../../core/text/index.ts";
import { opens, toBoard } from "../../core/views/panels.ts";
import { PUZZLES_A_CHAPTER, type Status, type Summary, withMatch } from "../../engine/index.ts";
import { localDate } from "../../storage/profile.ts";
import { button, type Figure, figures, html } from "../../ui/index.ts";
import { streakLine } from "../daily/days.ts";
import { shareLabel, shares } from "../replays/result-buttons.ts";
import { KEYS } from "./controls.ts";
import { award, titleOf } from "./names.ts";
import { CROWN, nextStage, playPuzzle, record, starsFor, unsolvedAfter } from "./progress.ts";
import { adviceLine, newsOf } from "./reading.ts";
import { wordsFor } from "./words.ts";

function standing(texts: Texts, { phase, steps }: Summary): string {
  const { solvedIn, soFar } = wordsFor(texts);
  return (phase === "won" ? solvedIn : soFar)(steps);
}

/** How to play, for as long as that may be news. */
function guidance(model: ReadonlyModel, { game, puzzle }: Status): Line {
  const { texts, device } = model;
  const words = wordsFor(model);
  const tip = words.tips[numberOf(game)];
  if (game.phase === "won") return undefined;
  if (game.phase === "ready" && device.isTouch && !device.ownsScreen) return texts.touchHints.ready;
  if (numberOf(game) === 1 && !game.steps)
    return isAtKeyboard(model) ? words.keys : device.isTouch ? words.swipes : tip;
  return (
    tip ??
    (game.steps && isAtKeyboard(model) ? words.keys : puzzle?.foodLeft ? words.task : words.leave)
  );
}

function statusLines(model: ReadonlyModel, status: Status): Line[] {
  const [{ texts }, { game }] = [model, status];
  const loss = game.cause && wordsFor(texts).lost(deathOf(texts, game.cause));
  const news = adviceLine(texts, status) || loss;
  const name = game.date ? titleOf(texts, game) : wordsFor(texts).names[numberOf(game) - 1];
  return [name, news || guidance(model, status)];
}

function counts(texts: Texts, { steps, par }: Summary, ghost?: Summary | null): Figure[] {
  const words = wordsFor(texts);
  const own: Figure[] = [[words.moves, steps, "score"]];
  if (ghost?.phase === "won" && ghost.steps !== par)
    own.push([texts.toBeat, ghost.steps, "to-beat"]);
  if (par) own.push([words.par, par, "to-beat"]);
  return own;
}

function details(model: ReadonlyModel, result: Result) {
  const [words, { par, date, role }] = [wordsFor(model), result];
  const hints = model.status?.puzzle?.hints;
  const notes = joined([
    hints && words.hints(hints),
    par && starsFor(result) === 1 && words.forCrown(par),
    role === "own" && date && streakLine(model),
    role === "own" && numberOf(result) && !unsolvedAfter(model, 0) && words.allSolved,
  ]);
  return html`<div><div>${figures(counts(model.texts, result, result.race?.ghost))}</div>${notes && html`<small>${notes}</small>`}</div>`;
}

function resultButtons(view: View, result: Result) {
  const [{ model }, { code }] = [view, result];
  if (result.role !== "own") return undefined;
  const [{ texts }, words, stage] = [model, wordsFor(model), nextStage(model)];
  const hasList = !model.embedding.isFixed && result.par;
  const again = toBoard(view, send, "playOn");
  return [
    stage
      ? button(words.next, toBoard(view, playPuzzle, { stage }), { icon: "play", look: "primary" })
      : hasList && button(words.all, opens(view, "puzzles"), { look: "primary" }),
    button(words.restart, again, { icon: "renew", look: stage || hasList ? "stacked" : "primary" }),
    // The maker has its own Share, whose link holds no solution.
    code &&
      !model.page.isTrial &&
      button(shareLabel(texts, result), shares(view, code), { icon: "share", look: "stacked" }),
  ].filter(Boolean);
}

export const puzzleFamily: Family = {
  usualOptions: (model) => ({ stage: unsolvedAfter(model, 0) ?? 1 }),
  rules: ["stage"],
  keys: KEYS,
  keyHelp: (texts, steer) => wordsFor(texts).board(steer),
  touchHelp: (texts) => wordsFor(texts).touch,
  title: (texts, game) =>
    game.date
      ? wordsFor(texts).ofDay(game.date)
      : numberOf(game) && wordsFor(texts).numbered(numberOf(game)),
  scenery: (game) => `chapter-${Math.ceil(numberOf(game) / PUZZLES_A_CHAPTER) || 1}`,
  subtitle: ({ texts }, game) =>
    numberOf(game) ? wordsFor(texts).numbered(numberOf(game)) : game.date,
  figures: ({ texts }, { game, race, recorded, puzzle }) => {
    const shown = counts(texts, game, race && recorded);
    const hasFood = game.eaten || puzzle?.foodLeft;
    return shown.length > 2 || !hasFood
      ? shown
      : [...shown, [wordsFor(texts).foodLeft, puzzle?.foodLeft]];
  },
  meter: () => undefined,
  standing,
  statusLines,
  news: newsOf,
  next(model) {
    const stage = nextStage(model);
    return stage ? { action: (current) => playPuzzle(current, { stage }) } : {};
  },
  ending(texts, result) {
    const { perfect, solved } = wordsFor(texts);
    return [[texts.endings.unfinished, solved, perfect][starsFor(result)] as string];
  },
  resultLine: (texts, result) =>
    joined([
      headline(texts, result),
      standing(texts, result),
      result.par && wordsFor(texts).awards[starsFor(result)],
    ]),
  badge: (texts, result) =>
    result.par && starsFor(result) ? award(texts, starsFor(result)) : undefined,
  caption: (texts, result) =>
    ((result.date === localDate() || !result.date) && titleOf(texts, result)) || "",
  details,
  resultButtons,
  shareText({ texts }, { game, code }, name) {
    const [change] = withMatch({ kind: "saved", code }, (match) => match.takeChanges());
    const [hints, stars] = [change?.status.puzzle?.hints, game.par ? starsFor(game) : 0];
    const outcome = said([stars && (stars === CROWN ? "👑" : "⭐"), standing(texts, game)]).join(
      " ",
    );
    return joined([
      `${texts.name} ${titleOf(texts, game, true) || name}`,
      outcome,
      hints && wordsFor(texts).hints(hints),
    ]);
  },
  task: (texts, { phase, steps, par }) =>
    phase === "won"
      ? wordsFor(texts)[steps === par ? "match" : "beat"](steps)
      : wordsFor(texts).task,
  spoiler: (texts) => wordsFor(texts).spoiler,
  toBeat: () => ({ score: 0 }),
  record,
  insteadOfScores({ texts, profile }, game) {
    const [words, best] = [wordsFor(texts), profile.puzzles.get(`${numberOf(game) || game.date}`)];
    return [words.noTable, best?.moves ? words.best(best.moves) : ""];
  },
};
