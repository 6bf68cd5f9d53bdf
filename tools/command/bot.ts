// `tanchi bot FILE`: plays a bot over many seeds, and prints its results beside the autopilot's.

import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { Game, OPTION_NAMES, STAGES, takes } from "../../www/engine/index.ts";
import { loadEngine } from "../../www/engine/standalone.ts";
import type { Bot, Options } from "../../www/public/engine";
import { nameOf, play, type Trial } from "./trial.ts";
import { readWords } from "./words.ts";

const USUAL_GAMES = 20;
const MOST_GAMES = 100_000;

export const BOT_USAGE = `Usage: tanchi bot FILE [--games ${USUAL_GAMES}] [--seed 1] [--page ADDRESS] [options]
Plays the bot that FILE exports over that many seeds, and the autopilot over the same.
The options are the game's, such as: --mode arena --rivals 3 --skill 1 --twists ice,portals --wrap`;

function readTask(words: string[]) {
  const names = [...OPTION_NAMES.filter((name) => name !== "players"), "games", "page"];
  const { file, values } = readWords(words, names, BOT_USAGE);
  const { games = USUAL_GAMES, seed = 1, page, ...options } = values;
  if (!(Number.isInteger(games) && Number(games) >= 1 && Number(games) <= MOST_GAMES)) {
    throw new Error(`--games must be a whole number from 1 to ${MOST_GAMES}.`);
  }
  return {
    file,
    games: games as number,
    seed: seed as number,
    page: page as string | undefined,
    options: options as Options,
  };
}

/** A stage and a day's board have a seed of their own, so playing one again would tell nothing new. */
function gamesOf(options: Options, seed: number, count: number): [title: string, games: Options[]] {
  const { mode = "classic", stage } = options;
  const upTo = (length: number) => Array.from({ length }, (_, index) => index);
  if (takes(mode, "seed")) {
    const seeds = upTo(count).map((index) => (seed + index) >>> 0);
    return [
      `seeds ${seeds[0]} to ${seeds.at(-1)}`,
      seeds.map((each) => ({ ...options, seed: each })),
    ];
  }
  if (mode !== "journey") return ["the one game of its day", [options]];
  if (stage) return [`stage ${stage}`, [options]];
  return [`stages 1 to ${STAGES}`, upTo(STAGES).map((index) => ({ ...options, stage: index + 1 }))];
}

async function load(file: string): Promise<Bot> {
  const module = await import(pathToFileURL(file).href).catch((cause: unknown) => {
    // Node's own check tells the line of a syntax error, which an import does not.
    const { stderr } = spawnSync(process.execPath, ["--check", file], { encoding: "utf8" });
    const where = stderr.split(/^\s+at /m)[0];
    throw new Error(`${file} could not be loaded.`, { cause: where || cause });
  });
  const bot = module.default ?? module.bot;
  if (typeof bot !== "function") throw new Error(`${file} must "export default" a function.`);
  return bot;
}

/** Each figure by its name, with a count for each of these outcomes. */
function figuresOf(trials: Trial[], outcomes: string[]): Record<string, string> {
  const mean = (of: (trial: Trial) => number) =>
    (trials.reduce((sum, trial) => sum + of(trial), 0) / trials.length).toFixed(1);
  const count = (outcome: string) => `${trials.filter((each) => each.outcome === outcome).length}`;
  const label = (outcome: string) =>
    /^(won|lost|drawn|failed)$/.test(outcome)
      ? outcome
      : outcome === "circling"
        ? "stopped: circling"
        : `over: ${outcome}`;
  const scores = trials.map(({ end }) => end.score).sort((a, b) => b - a);
  return {
    ...Object.fromEntries(["won", ...outcomes].map((outcome) => [label(outcome), count(outcome)])),
    "mean score": mean(({ end }) => end.score),
    "best score": `${scores[0]}`,
    "mean steps": mean(({ end }) => end.steps),
  };
}

export async function tryBot(words: string[], ownPage: string): Promise<void> {
  const { file, games, seed, page = ownPage, options } = readTask(words);
  await loadEngine();
  // So that a wrong option is named before any game is played.
  new Game(options).free();
  if (takes(options.mode ?? "classic", "seed")) new Game({ ...options, seed }).free();
  const bot = await load(file);
  const [title, all] = gamesOf(options, seed, games);
  const trials = all.map((each) => play(each, bot));
  const piloted = all.map((each) => play(each));
  const outcomes = [...trials, ...piloted].map(({ outcome }) => outcome);
  const [own, pilot] = [figuresOf(trials, outcomes), figuresOf(piloted, outcomes)];

  const row = (name: string, first = "0", second = "0") =>
    console.log(name.padEnd(18) + first.padStart(10) + second.padStart(11));
  console.log(`${options.mode ?? "classic"}, ${title}\n`);
  row("", "your bot", "autopilot");
  for (const name of Object.keys(own)) row(name, own[name], pilot[name]);

  const link = (what: string, { end, code }: Trial) =>
    console.log(`\n${what}, ${nameOf(end)}:\n${page.replace(/#.*/, "")}#replay=${code}`);
  const merit = ({ outcome, end }: Trial) => (outcome === "won" ? 2 ** 32 : 0) + end.score;
  const ranked = [...trials].sort((a, b) => merit(b) - merit(a));
  const [best, worst] = [ranked[0], ranked.at(-1)];
  const failed = trials.find(({ outcome }) => outcome === "failed");
  if (best) link("Its best game", best);
  if (failed) {
    link("Up to where it first failed", failed);
    throw new Error(`\nThe bot failed in step ${failed.end.steps + 1}:`, { cause: failed.error });
  }
  if (worst && worst !== best) link("Its worst game", worst);
}
