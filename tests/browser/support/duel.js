import { expect } from "./test.js";

export const FRIENDS = "?mode=duel&players=2&seed=1";
export const COUNT_IN_MS = 1800;
export const LOCK_MS = 900;

export const headings = ({ snakes }) => snakes.map(({ heading }) => heading);

const wins = ({ snakes }) => snakes.map((snake) => snake.wins);

async function untilItStops(player) {
  for (;;) {
    const state = await player.step();
    if (state.phase !== "running") return state;
  }
}

/**
 * Plays five rounds through `controls`. Both turn up, which is towards the second's near wall, or
 * both down; so the first wins three to two.
 */
export async function playDuel(player, controls) {
  const card = player.element.locator(".card");
  const score = [0, 0];
  for (const way of ["up", "down", "down", "up", "up"]) {
    await controls.goOn();
    await expect(player.element.locator(".countdown")).toHaveText("3");
    await player.pass(COUNT_IN_MS);
    await player.step();
    await controls.turnBoth(way);
    expect(headings(await player.step())).toEqual([way, way]);
    const winner = way === "up" ? 0 : 1;
    score[winner]++;
    expect(wins(await untilItStops(player))).toEqual(score);
    await player.pass(LOCK_MS);
    await expect(card.locator("h2")).toContainText(`Player ${winner + 1}`);
    await expect(card.locator("li").nth(1 - winner)).toContainText("Ran into the wall");
  }
  await expect(card.locator("h2")).toHaveText("Player 1 wins");
  expect(await player.state()).toMatchObject({ phase: "won", winner: 0, stage: 5 });
}

export async function expectRematch(player) {
  await player.pass(COUNT_IN_MS);
  const state = await player.state();
  expect([state.phase, state.stage, wins(state)]).toEqual(["running", 1, [0, 0]]);
}
