// The README's animation: the real page, played with real keys and filmed frame by frame.
import type { Page } from "@playwright/test";
import UPNG from "upng-js";
import type { Cell, State } from "../../www/public/engine";
import { openGame } from "./stage.ts";

export const FILM_SIZE = { width: 960, height: 600 };

const FRAME_MS = 48;
const MEALS = 9;
const COLORS = 256;
const WAYS = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
} as const;

/** The safe key that leads nearest to food. */
function keyTowardsFood({ snake, food, cols, rows }: State): string {
  const [head = { x: 0, y: 0 }] = snake;
  const cost = ([dx, dy]: readonly [number, number]) => {
    const [x, y] = [head.x + dx, head.y + dy];
    const distance = (cell: Cell) => Math.abs(cell.x - x) + Math.abs(cell.y - y);
    const isSafe = x >= 0 && y >= 0 && x < cols && y < rows && snake.every(distance);
    return isSafe ? Math.min(...food.map(distance)) : cols + rows;
  };
  return Object.entries(WAYS).sort(([, a], [, b]) => cost(a) - cost(b))[0]?.[0] ?? "Enter";
}

/** Lets a frame's time pass, for the page's clock and for its CSS animations. */
async function advance(page: Page): Promise<State> {
  await page.clock.runFor(FRAME_MS);
  return page.evaluate((ms) => {
    const game = document.querySelector("tanchi-snake");
    for (const animation of game?.shadowRoot?.getAnimations() ?? []) {
      const isNew = animation.playState !== "paused";
      animation.pause();
      animation.currentTime = isNew ? 0 : Number(animation.currentTime) + ms;
    }
    return game?.state() as State;
  }, FRAME_MS);
}

/** An animated PNG of a wait, some meals, a collision and a record. */
export async function film(page: Page, url: string): Promise<Uint8Array> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await openGame(page, `${url}?seed=5&cols=11&rows=11&foods=2&level=4`);
  const frames: ArrayBuffer[] = [];
  const shoot = async () => {
    const state = await advance(page);
    frames.push(...UPNG.toRGBA8(UPNG.decode(new Uint8Array(await page.screenshot()).buffer)));
    return state;
  };

  let state = await shoot();
  while (frames.length < 22) await shoot();
  for (let steered = -1; state.phase !== "over"; state = await shoot()) {
    if (state.steps === steered || state.eaten >= MEALS) continue;
    steered = state.steps;
    await page.keyboard.press(keyTowardsFood(state));
  }
  for (let frame = 0; frame < 60; frame++) await shoot();
  const delays = frames.map(() => FRAME_MS);
  return new Uint8Array(UPNG.encode(frames, FILM_SIZE.width, FILM_SIZE.height, COLORS, delays));
}
