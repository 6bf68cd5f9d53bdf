// `tanchi bot FILE`: plays a bot over many seeds, and prints its results beside the autopilot's.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { OPTIONS } from "../../www/element/attribute-names.ts";
import { loadEngine } from "../../www/engine/index.ts";
import type { Bot, Options } from "../../www/public/engine";
import { gameOf, play, type Trial } from "./trial.ts";

const USUAL_GAMES = 20;
const MOST_GAMES = 100_000;

export const BOT_USAGE = `Usage: tanchi bot FILE [--games ${USUAL_GAMES}] [--seed 1] [--page ADDRESS] [options]
Plays the bot that FILE exports over that many seeds, and the autopilot over the same.
The options are the game's, such as: --mode arena --rivals 3 --skill 1 --twists ice,portals --wrap`;

function readWords(words: string[]) {
  const names: string[] = [...OPTIONS.filter((name) => name !== "players"), "games", "page"];
  const kinds = names.map((name) => [name, { type: name === "wrap" ? "boolean" : "string" }]);
  const unknown = words.find((word) => {
    const name = /^--([^=]+)/.exec(word)?.[1];
    return name && !names.includes(name);
  });
  if (unknown) throw new Error(`${unknown} is no option. There are: --${names.join(" --")}`);
  const { values, positionals } = parseArgs({
    args: words,
    options: Object.fromEntries(kinds),
    allowPositionals: true,
  });
  const typed = Object.entries(values).map(([name, value]) => {
    if (typeof value !== "string" || name === "page" || name === "map") return [name, value];
    const word = value.toLowerCase();
    if (name === "twists") return [name, word.split(/[\s,\uff0c]+/).filter(Boolean)];
    return [name, /^\d+$/.test(word) ? Number(word) : word];
  });
  const { games = USUAL_GAMES, seed = 1, page, ...options } = Object.fromEntries(typed);
  if (!(Number.isInteger(games) && games >= 1 && games <= MOST_GAMES)) {
    throw new Error(`--games must be a whole number from 1 to ${MOST_GAMES}.`);
  }
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new Error(`Name one file.\n${BOT_USAGE}`);
  return {
    file,
    games: games as number,
    seed: seed as number,
    page: page as string | undefined,
    options: options as Options,
  };
}

async function load(file: string): Promise<Bot> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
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
  const { file, games, seed, page = ownPage, options } = readWords(words);
  await loadEngine();
  // So that a wrong option is named before any game is played.
  gameOf(options, seed).free();
  const bot = await load(file);
  const seeds = Array.from({ length: games }, (_, index) => (seed + index) >>> 0);
  const trials = seeds.map((each) => play(options, each, bot));
  const piloted = seeds.map((each) => play(options, each));
  const outcomes = [...trials, ...piloted].map(({ outcome }) => outcome);
  const [own, pilot] = [figuresOf(trials, outcomes), figuresOf(piloted, outcomes)];

  const row = (name: string, first = "0", second = "0") =>
    console.log(name.padEnd(18) + first.padStart(10) + second.padStart(11));
  console.log(`${options.mode ?? "classic"}, seeds ${seeds[0]} to ${seeds.at(-1)}\n`);
  row("", "your bot", "autopilot");
  for (const name of Object.keys(own)) row(name, own[name], pilot[name]);

  const link = (what: string, { seed, code }: Trial) =>
    console.log(`\n${what}, with seed ${seed}:\n${page.replace(/#.*/, "")}#replay=${code}`);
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
