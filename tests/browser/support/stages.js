import { readFileSync } from "node:fs";
import { routeOf } from "../../support/route.js";
import { ARROWS } from "./player.js";

const REPLAYS = new URL("../../../src/content/stages/replays.txt", import.meta.url);

/** That of a stage's three-star replay, or of the autopilot in a quest. */
async function routeFor({ mode, stage, date }) {
  const { default: init, Game } = await import("../../../dist/engine.js");
  await init();
  const options = stage ? { mode, stage } : { mode, date };
  const code = stage && readFileSync(REPLAYS, "utf8").split("\n")[stage - 1];
  const guide = code ? Game.watch(code) : new Game(options);
  guide.setAutopilot(true);
  return routeOf(guide, new Game(options));
}

/** Plays the stage or quest on the board to its end, or about so far, with real keys. */
export async function clear(player, steps = Number.POSITIVE_INFINITY) {
  await player.call("start");
  let state = await player.state();
  const route = await routeFor(state);
  while (state.phase === "running" && state.steps < steps) {
    const way = route[state.steps];
    if (way) await player.press(ARROWS[way]);
    // Up to the step before the next turn, in one go.
    const straight = route.slice(state.steps + 1).findIndex(Boolean) - 1;
    const isFlipping = state.twists.includes("flip");
    if (straight > 0 && !isFlipping) await player.pass(straight * state.intervalMs);
    state = await player.step();
  }
  return state;
}

/** Stores records as the game would have. */
export const storeProgress = (page, records) =>
  page.evaluate((all) => {
    for (const [key, value] of Object.entries(all))
      localStorage[`tanchi:${key}`] = JSON.stringify({ v: 1, value });
  }, records);

/** The open stages, each by its number and what it has. */
export const stops = (player) =>
  player.element
    .locator(".stop:enabled")
    .evaluateAll((all) =>
      all.map(({ firstElementChild: number, lastElementChild: rank }) =>
        [number.textContent, rank.ariaLabel ?? rank.textContent].join(": "),
      ),
    );
