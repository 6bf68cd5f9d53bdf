// The menu's settings that would choose the game on the board, so that the two agree.
import { catalogue, type Summary, takes } from "../engine/index.ts";
import type { Options } from "../public/engine";
import { BOARD_SIZES } from "../storage/choices.ts";
import type { Values } from "../storage/setting-records.ts";
import type { Model } from "./model.ts";

export const isForKids = ({ mode, level, twists, goal, seconds }: Summary) =>
  mode === "classic" && level === 1 && `${twists}` === "gentle" && !goal && !seconds;

/** Nothing, for a board that the page gave. */
function boardPick({ map, cols, rows }: Options): string | undefined {
  const layout = catalogue().rockLayouts.indexOf(map ?? "") + 1;
  return layout ? `${layout}` : BOARD_SIZES.find((size) => size === `${cols}x${rows}`);
}

function rulePicks({ settings }: Model, options: Options): Partial<Values> {
  const { mode = "classic", level, twists = [], goal = 0, seconds = 0, stage } = options;
  const speed = takes(mode, "level") && { [`level:${mode}`]: level };
  if (stage) return { mode, stage };
  if (!takes(mode, "twists")) return { mode };
  if (!takes(mode, "players")) return { mode, ...speed, twists, goal, seconds };
  const { players, rivals, skill, wrap } = options;
  const { board = "" } = settings.getOwn(`company:${mode}`) ?? {};
  const multiplayer = { [`company:${mode}`]: { players, rivals, skill, board, wrap } };
  return { mode, ...speed, twists, seconds, ...multiplayer };
}

export function picksOnBoard(model: Model): Partial<Values> {
  const { match, status, settings } = model;
  if (!match || !status) return {};
  const options = match.options();
  const board = settings.isPinned("board") ? undefined : boardPick(options);
  const { wrap = false, foods = 1 } = options;
  const field = takes(status.game.mode, "map") && { ...(board && { board }), wrap, foods };
  if (isForKids(status.game)) return { preset: "kids", ...field };
  const { mode, players, rivals, twists } = status.game;
  const isPlainArena = mode === "arena" && players === 1 && rivals === 5 && !twists.length;
  // It may as well be the player's own, but as a preset it costs them no choice.
  if (isPlainArena && settings.get("preset") === "arena") return { preset: "arena" };
  return { preset: "none", ...rulePicks(model, options), ...field };
}
