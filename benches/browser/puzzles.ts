// The puzzles' solver: natively, in wasm, and as a hint in a page.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { output } from "../../tools/lib/shell.ts";
import { openGame, type Stage } from "../../tools/lib/stage.ts";
import { PUZZLES } from "../../www/engine/index.ts";
import { Game } from "./games.ts";

const MOST_POSITIONS = 5e6;

/** For the slowest and the largest of three maps, on each of which it gives up. */
export function solverRate(): string {
  const table = output("cargo bench --quiet --package tanchi-puzzle --bench solver") ?? "";
  const rows = table
    .split("\n")
    .slice(2)
    .map((row) => row.split("|").map(Number));
  const maps = readFileSync("crates/puzzle/benches/maps.txt", "utf8").split("\n\n");
  const inWasm = maps.map((entry) => {
    const game = new Game({ mode: "puzzle", map: entry.replace(/.*/, "") });
    const start = performance.now();
    try {
      game.solve();
    } catch {
      return MOST_POSITIONS / (performance.now() - start) / 1000;
    }
    throw new Error("The benchmark's map is too small to time.");
  });
  const [native, bytes] = [3, 4].map((column) => rows.map((row) => row[column] ?? 0)) as [
    number[],
    number[],
  ];
  return `natively ${Math.min(...native)} million, in wasm ${Math.min(...inWasm).toFixed(1)} million; ${Math.max(...bytes)} bytes`;
}

/** Of the stages, and of the days until their list begins again. */
const DAYS = readFileSync("crates/puzzle/src/content/days.txt", "utf8").trim().split("\n").length;
const ALL = [
  ...Array.from({ length: PUZZLES }, (_, index) => ({ stage: index + 1 })),
  ...Array.from({ length: DAYS }, (_, day) => ({
    date: new Date(Date.UTC(2027, 0, 1 + day)).toJSON().slice(0, 10),
  })),
];

const WAYS = ["up", "right", "down", "left"] as const;

function searchTime(game: InstanceType<typeof Game>): number {
  const start = performance.now();
  game.solve();
  return performance.now() - start;
}

/** Each puzzle at its start, and after a walk that goes on until there is no way to win, for up to 30 tries. */
function cases() {
  let chance = 1;
  return ALL.flatMap((puzzle) => {
    const options = { mode: "puzzle" as const, ...puzzle };
    const [game, moves] = [new Game(options), [] as string[]];
    const fromStart = searchTime(game);
    for (let tries = 0; tries < 30 && Number(game.solve()?.length) > 1; tries++) {
      chance = (chance * 75) % 65_537;
      const way = WAYS[chance % 4] ?? "up";
      if (game.turn(way)) moves.push(`Arrow${way[0]?.toUpperCase()}${way.slice(1)}`);
    }
    const fromThere = searchTime(game);
    game.free();
    return [
      { options, ms: fromStart, moves: [] },
      { options, ms: fromStart + fromThere, moves },
    ];
  });
}

const timeOfHint = (page: Page) =>
  page.evaluate(async () => {
    const root = document.querySelector("tanchi-snake")?.shadowRoot as ShadowRoot;
    const start = performance.now();
    root.querySelector<HTMLElement>(".to-hint")?.click();
    do await new Promise(requestAnimationFrame);
    while (root.querySelector(".status")?.textContent?.includes("Thinking"));
    if (!/win/.test(`${root.querySelector(".status")?.textContent}`)) throw new Error("No answer");
    return performance.now() - start;
  });

/** From the press to the frame with the answer, in the twenty cases that take the solver longest. */
export async function slowestHint(stage: Stage): Promise<string> {
  const times = [];
  for (const { options, moves } of cases()
    .sort((a, b) => b.ms - a.ms)
    .slice(0, 20)) {
    const query = Object.entries(options).map((pair) => pair.join("="));
    const time = await stage.withPage(async (page) => {
      await openGame(page, `${stage.url}?${query.join("&")}`);
      await page.locator(".to-hint").waitFor();
      for (const key of moves) await page.keyboard.press(key);
      return timeOfHint(page);
    });
    times.push(time);
  }
  return `${Math.max(...times).toFixed(0)} ms`;
}
