// One game by a bot or by the autopilot, which is stopped if it would never end.

import { runInNewContext } from "node:vm";
import { Game, isDirection } from "../../www/engine/index.ts";
import type { Bot, Options, State } from "../../www/public/engine";

/** Steps without a meal, for each cell of the board. The autopilot gives up before that. */
const PATIENCE = 10;
/** A bot that takes this long over one answer is taken to be in an endless loop. */
const LONGEST_THOUGHT_MS = 5000;
/** Setting up the watch on that costs more than a step, so it is set for this long at a time. */
const STRETCH_MS = 100;

const [ATE, ENDED] = [2, 4];

export interface Trial {
  end: State;
  /** `won`, `circling`, `failed`, a cause of death, or among several snakes `lost` or `drawn`. */
  outcome: string;
  /** What the bot threw, or what was wrong with its answer. */
  error?: unknown;
  code: string;
}

/** Its stack would show only this file. */
class WrongAnswer extends Error {}

function ask(bot: Bot, state: State) {
  const answer: unknown = bot(state) ?? state.heading;
  if (typeof answer === "string" && isDirection(answer)) return answer;
  const quote = typeof answer === "string" ? `"${answer}"` : String(answer);
  throw new WrongAnswer(`The bot returned ${quote}, not up, right, down or left.`);
}

function outcomeOf({ phase, cause, skill, winner }: State): string {
  if (phase === "won") return "won";
  if (phase !== "over") return "circling";
  return skill ? (winner === null ? "drawn" : "lost") : `${cause}`;
}

/** What tells a game from the others of its run. */
export const nameOf = ({ mode, stage, date, seed }: State) =>
  mode === "journey" ? `in stage ${stage}` : date ? `on ${date}` : `with seed ${seed}`;

/** With no bot, the autopilot plays. */
export function play(options: Options, bot?: Bot): Trial {
  const game = new Game(options);
  const start = game.state();
  const { cols, rows, seconds } = start;
  const patience = seconds ? Number.POSITIVE_INFINITY : PATIENCE * cols * rows;
  let [unfed, isOver] = [0, false];
  let error: unknown;

  const step = () => {
    const state = bot && game.state();
    if (bot && state && !state.cause) game.turn(ask(bot, state));
    // No step is taken while a game, a stage or a round waits.
    const bits = game.step() || (game.keypress("Enter") ? game.step() : 0);
    unfed = bits & ATE ? 0 : unfed + 1;
    isOver = !!(bits & ENDED) || unfed >= patience;
  };
  const stretch = () => {
    for (const end = performance.now() + STRETCH_MS; !isOver && performance.now() < end; ) step();
  };

  game.markAssisted();
  game.setAutopilot(!bot);
  try {
    while (!isOver) runInNewContext("stretch()", { stretch }, { timeout: LONGEST_THOUGHT_MS });
  } catch (thrown) {
    if (Object(thrown).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") {
      const limit = LONGEST_THOUGHT_MS / 1000;
      throw new Error(
        `The bot gave no answer in ${limit} seconds, ${nameOf(start)}. Is it in an endless loop?`,
      );
    }
    error = thrown instanceof WrongAnswer ? thrown.message : thrown;
  }
  const [end, code] = [game.state(), game.save()];
  game.free();
  return { end, outcome: isOver ? outcomeOf(end) : "failed", error, code };
}
