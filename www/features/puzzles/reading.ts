// A puzzle in words, for a player who cannot see it.

import type { ReadonlyModel, View } from "../../core/model/index.ts";
import { deathOf } from "../../core/queries/verdicts.ts";
import { joined, type Line, type Texts } from "../../core/text/index.ts";
import type { Cell, Change, State, Status } from "../../engine/index.ts";
import { between, html } from "../../ui/index.ts";
import { wordsFor } from "./words.ts";

type Thing = keyof ReturnType<typeof wordsFor>["things"];

/** More foods than this are left to the table. */
const MOST_LISTED = 6;

const AROUND = [
  ["up", 0, -1],
  ["right", 1, 0],
  ["down", 0, 1],
  ["left", -1, 0],
] as const;

/** Returns what says all that is in a cell. */
function readerOf(texts: Texts, { snake, rocks, food, items, cols, rows }: State) {
  const [{ things }, found] = [wordsFor(texts), new Map<string, string>()];
  const put = ({ x, y }: Cell, thing: Thing) =>
    found.set(`${x},${y}`, joined([found.get(`${x},${y}`), things[thing]], ", "));
  for (const [index, cell] of snake.entries())
    put(cell, index ? (index === snake.length - 1 ? "tail" : "body") : "head");
  for (const cell of rocks) put(cell, "rock");
  for (const cell of food) put(cell, "food");
  for (const item of items) put(item, item.kind as Thing);
  return (x: number, y: number) =>
    found.get(`${x},${y}`) ?? (x < 0 || y < 0 || x >= cols || y >= rows ? things.edge : things.air);
}

export function adviceLine(texts: Texts, { puzzle }: Status): Line {
  const [words, advice] = [wordsFor(texts), puzzle?.advice];
  if (!advice || typeof advice === "string") return advice && words.advice[advice];
  return "move" in advice ? words.move(texts.actions[advice.move]) : words.back(advice.back);
}

/** What the last press did. */
export function newsOf({ texts }: ReadonlyModel, { status }: Change): Line[] {
  const [words, { puzzle, game }] = [wordsFor(texts), status];
  const deed = puzzle?.deed;
  if (!deed) return [puzzle?.isAdviceNew && adviceLine(texts, status)];
  if (deed.kind !== "moved") return [words.deeds[deed.kind]];
  return [
    deed.way && texts.actions[deed.way],
    deed.pushed && words.pushed(deed.pushed),
    deed.hasEaten && words.ate(puzzle.foodLeft),
    deed.drop && words.fell(deed.drop),
    deed.boxesLost ? words.boxLost : deed.falls > deed.drop && words.boxFell,
    game.cause && words.lost(deathOf(texts, game.cause)),
  ];
}

/** Where the head is and what is around it, and unless it has just moved, where it has to go. */
export function describePosition({ texts, match, status }: ReadonlyModel): Line {
  const { puzzle, game, role } = status ?? {};
  if (
    !match ||
    !puzzle ||
    role !== "own" ||
    game?.cause ||
    game?.phase === "won" ||
    puzzle.isAdviceNew
  )
    return undefined;
  const [{ place, things }, state] = [wordsFor(texts), match.state()];
  const [read, [head = { x: 0, y: 0 }]] = [readerOf(texts, state), state.snake];
  const placeOf =
    (thing: Thing) =>
    ({ x, y }: Cell) =>
      place(things[thing], x + 1, y + 1);
  const goals = [
    ...state.food.slice(0, MOST_LISTED).map(placeOf("food")),
    ...state.items.filter(({ kind }) => kind === "exit").map(placeOf("exit")),
  ];
  const around = AROUND.map(([way, x, y]) =>
    texts.named(texts.actions[way], read(head.x + x, head.y + y)),
  );
  return joined([placeOf("head")(head), ...around, ...(puzzle.deed ? [] : goals)], texts.stop);
}

/** A screen reader has keys of its own for walking through a table. */
export function boardTable({ model: { texts, match } }: View) {
  const state = match?.state();
  if (!state) return "";
  const [read, columns] = [readerOf(texts, state), between(1, state.cols)];
  const row = (y: number) =>
    html`<tr><th scope="row">${y}</th>${columns.map((x) => html`<td>${read(x - 1, y - 1)}</td>`)}</tr>`;
  return html`<div class="body cells" role="group" aria-labelledby="title" tabindex="0"><table>
    <tr><td></td>${columns.map((x) => html`<th scope="col">${x}</th>`)}</tr>
    ${between(1, state.rows).map(row)}
  </table></div>`;
}
