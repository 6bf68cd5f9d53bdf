// What the maker says of a puzzle: whether it can be solved, and by which rules.

import { button, html, type Icon, icon } from "../../ui/index.ts";
import type { Verdict } from "../editor/solver.ts";
import type { Maker } from "./maker.ts";

const ARROWS = { up: "↑", right: "→", down: "↓", left: "←" };
const ICONS: Partial<Record<Verdict["kind"], Icon>> = {
  solved: "tick",
  unsolvable: "close",
  gaveUp: "help",
};

export function verdictWords({ texts: { puzzles } }: Maker, verdict: Verdict): string {
  if (verdict.kind === "solved") return puzzles.solved(verdict.moves.length);
  if (verdict.kind === "gaveUp") return puzzles.gaveUp(Math.round(verdict.positions / 1e4) * 1e4);
  return puzzles[verdict.kind];
}

/** Or else why it cannot be played. One button stops the search and begins it again, and keeps its focus. */
export function verdictBar(maker: Maker) {
  const { solver, map, problem, texts } = maker;
  const verdict = problem ? undefined : solver.verdictOf(map);
  const picture = verdict ? ICONS[verdict.kind] : "close";
  const isSolving = verdict?.kind === "solving";
  const toggle = () => (isSolving ? solver.stop(map) : solver.resume(map));
  return html`<div class="verdict ${verdict?.kind ?? "unplayable"}">
    ${picture && icon(picture)}
    <p role="status">${verdict ? verdictWords(maker, verdict) : problem}</p>
    ${picture ? "" : button(isSolving ? texts.puzzles.stop : texts.puzzles.resume, toggle)}
  </div>`;
}

function solution({ solver, map, problem, texts, gameTexts }: Maker) {
  const verdict = solver.verdictOf(map);
  if (problem || verdict.kind !== "solved") return "";
  const moves = verdict.moves.map(
    (way) =>
      html`<li><span aria-hidden="true">${ARROWS[way]}</span><span class="unseen">${gameTexts.actions[way]}</span></li>`,
  );
  return html`<details>
    <summary>${texts.puzzles.solution}</summary>
    <ol class="moves">${moves}</ol>
  </details>`;
}

export function puzzleRulesPane(maker: Maker) {
  const { puzzles } = maker.texts;
  return html`<h3>${puzzles.rulesTitle}</h3>
    <ul class="puzzle-rules">${puzzles.rules.map((rule) => html`<li>${rule}</li>`)}</ul>
    ${solution(maker)}`;
}

/** What stands above its link. */
export function puzzleNote(maker: Maker) {
  const verdict = maker.solver.verdictOf(maker.map);
  const { puzzles } = maker.texts;
  const isLost = verdict.kind === "unsolvable";
  return html`<div class="proof ${verdict.kind === "solved" ? "proved" : ""}">
    <p><b class=${isLost ? "problem" : ""}>${verdictWords(maker, verdict)}</b><small>${isLost ? puzzles.sharedUnsolvable : puzzles.keepsSecret}</small></p>
  </div>`;
}
