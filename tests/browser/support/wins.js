// Short ways to the end of a game.
import { replaceLatestSave } from "./storage.js";

/** A level of three foods that is cleared by running straight on. */
export const ORCHARD = "2FkADTXwMRgwIJAAAABjPAAAAAKqAQgF7I7u5CAVUAAAAM0VEgAdaOUDWD";

/** A whole game without twists that turn the snake, less its last step. */
export async function nearlyWon(options) {
  const { default: init, Game } = await import("../../../dist/engine.js");
  await init();
  const [pilot, game] = [new Game(options), new Game(options)];
  pilot.setAutopilot(true);
  for (const each of [pilot, game]) each.keypress("Enter");
  for (;;) {
    pilot.step();
    const { heading, phase } = pilot.state();
    const key = `Arrow${heading[0].toUpperCase()}${heading.slice(1)}`;
    if (phase === "won") return { code: game.save(), key };
    game.keypress(key);
    game.step();
  }
}

/** Lets the player of a new page take the last step of a game that is won. */
export async function win(open, options, query) {
  const { code, key } = await nearlyWon(options);
  const address = `?${new URLSearchParams(options)}&${query}`;
  let player = await open(address);
  await player.board.focus();
  await player.press("Enter");
  await player.step();
  await player.press("KeyP");
  await player.page.evaluate(replaceLatestSave, code);
  player = await open(address);
  await player.board.focus();
  await player.call("start");
  await player.press(key);
  if ((await player.step()).phase !== "won") throw new Error("The game was not won");
  return player;
}

export const fillBoard = (open, query = "") => win(open, { seed: 1, cols: 4, rows: 4 }, query);
