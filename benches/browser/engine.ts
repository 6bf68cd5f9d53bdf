// The wasm engine's own speed, in Node.js, whose clock is finer than a page's.
import { output } from "../../tools/lib/shell.ts";
import { clashOf, SOLO_TWISTS, TWISTS } from "../../www/engine/index.ts";
import type { Options, Twist } from "../../www/public/engine";
import { Circler, circled, crowded, Game, LARGE } from "./games.ts";
import { median } from "./statistics.ts";

function timed(task: () => unknown): number {
  const start = performance.now();
  task();
  return performance.now() - start;
}

function millionsPerSecond(length: number): number {
  const code = circled(LARGE, length - 3);
  const circler = new Circler(Game.load(code).state());
  const keys = Array.from({ length: 2000 }, () => circler.next());
  const sample = () => {
    const game = Game.load(code);
    game.keypress("Enter");
    const ms = timed(() => {
      for (const key of keys) {
        if (key) game.keypress(key);
        game.step();
      }
    });
    game.free();
    return 2 / ms;
  };
  return median(Array.from({ length: 31 }, sample));
}

const pair = ([short = 0, long = 0]: number[]) =>
  `${short.toFixed(0)} and ${long.toFixed(0)} million`;

export function stepRate(): string {
  const native = output("cargo bench --quiet --bench steps")
    ?.split(" ")
    .map((rate) => Number(rate) / 1e6);
  const [long, short] = [millionsPerSecond(4000), millionsPerSecond(3)];
  return `natively ${pair(native ?? [])}; in wasm ${pair([short, long])}`;
}

export function loadTime(): string {
  const times = [250_000, 1_000_000, 4_000_000].map((steps) => {
    const code = circled(LARGE, 4090, steps);
    return median([0, 1, 2, 3, 4].map(() => timed(() => Game.load(code).free()))).toFixed(0);
  });
  return `${times.join(", ")} ms`;
}

/** Under the twist that makes the difference greatest. */
export function crowdedStep(): string {
  const nanoseconds = (twist: Twist, foods: number) => {
    const game = new Game({ seed: 1, ...crowded(foods), twists: [twist] });
    game.keypress("Enter");
    const thousand = () => {
      for (let step = 0; step < 1000; step++) game.step();
    };
    const ms = Math.min(...Array.from({ length: 201 }, () => timed(thousand)));
    const isRunning = game.state().phase === "running";
    game.free();
    return isRunning ? ms * 1000 : Number.NaN;
  };
  const rows = TWISTS.map((twist) => ({
    twist,
    few: nanoseconds(twist, 100),
    many: nanoseconds(twist, 3300),
  })).filter(({ few, many }) => few && many);
  const { twist, few, many } = rows.reduce((a, b) => (a.many / a.few > b.many / b.few ? a : b));
  return `${many.toFixed(0)} against ${few.toFixed(0)} ns, under \`${twist}\``;
}

/** The milliseconds of each step of an autopilot's game. */
function stepTimes(options: Options): number[] {
  const game = new Game({ seed: 1, ...options });
  const times = [];
  game.setAutopilot(true);
  game.keypress("Enter");
  for (let events = 0; !(events & 4); ) {
    const start = performance.now();
    events = game.step();
    times.push(performance.now() - start);
    // A duel's next round waits for a key.
    if (events & 8 && options.mode === "duel") game.keypress("Enter");
  }
  game.free();
  return times;
}

export const autopilotGame = () =>
  `${(stepTimes({ cols: 20, rows: 20 }).reduce((a, b) => a + b) / 1000).toFixed(1)} s`;

/** The game is the same each time, so the lesser of two runs leaves out the machine's hiccups. */
function slowestStep(options: Options): number {
  const [first, second] = [stepTimes(options), stepTimes(options)];
  return first.reduce((most, ms, step) => Math.max(most, Math.min(ms, second[step] ?? ms)), 0);
}

export const autopilotStep = () => `${slowestStep({ cols: 30, rows: 30 }).toFixed(1)} ms`;

/** Over runs to a goal of 20: ten under each twist alone, and one for each allowed set of three. */
export function seekerStep(): string {
  const twists = [...TWISTS];
  const goesWith = (others: Twist[]) => (twist: Twist) =>
    others.every((other) => other < twist && !clashOf(twist, other));
  const grown = (set: Twist[]) => twists.filter(goesWith(set)).map((twist) => [...set, twist]);
  const alone = grown([]);
  const sets = [...Array<Twist[][]>(10).fill(alone).flat(), ...alone.flatMap(grown).flatMap(grown)];
  const times = sets.map((set, seed) => slowestStep({ twists: set, seed, goal: 20, seconds: 600 }));
  return `${Math.max(...times).toFixed(1)} ms`;
}

/** A whole step of an arena of seven: without twists, under each, and on the largest board. */
export function rivalsStep(skill: number): string {
  const [twists, soloTwists] = [TWISTS, SOLO_TWISTS];
  const arena = { mode: "arena", players: 0, rivals: 7, skill } as const;
  const suited = twists.filter((twist) => !soloTwists.includes(twist));
  const slowest = (all: Options[]) =>
    Math.max(...all.map((options, seed) => slowestStep({ ...arena, seed, ...options }))).toFixed(1);
  const plain = slowest(Array(10).fill({}));
  const twisted = slowest(suited.map((twist) => ({ twists: [twist] })));
  return `${plain} ms; ${twisted} under a twist; ${slowest([LARGE, LARGE])} on 64 × 64`;
}

/** A duel's whole step, so the autopilot's thinking as well: on the usual board, and on 11 × 11. */
export function masterStep(): string {
  const duel = { mode: "duel", skill: 4 } as const;
  const slowest = (cols: number) =>
    Math.max(...[0, 1, 2].map((seed) => slowestStep({ ...duel, cols, rows: cols, seed })));
  return `${slowest(20).toFixed(1)} ms; ${slowest(11).toFixed(1)} on 11 × 11`;
}

/** Each is made once, from the first call on, as a player's would be. */
export function questMaking(): string {
  const times = Array.from({ length: 730 }, (_, day) => {
    const date = new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);
    return timed(() => new Game({ mode: "quest", date }).free());
  });
  return `${Math.max(...times).toFixed(0)} ms; median ${median(times).toFixed(1)}`;
}
