import init, { Game } from "../../../dist/engine.js";
import { ARROWS } from "./player.js";

await init();

export const solutionOf = async (player) => Game.load(await player.call("save")).solve();

export const solve = async (player) =>
  player.press(...(await solutionOf(player)).map((way) => ARROWS[way]));
