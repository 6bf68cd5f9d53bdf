// Games for the benchmarks to measure, played in the built engine.
import { pathToFileURL } from "node:url";
import type * as Engine from "../../www/public/engine";

const engine: typeof Engine = await import(pathToFileURL("dist/engine.js").href);
await engine.default();

export const { Game } = engine;

export const LARGE = { cols: 64, rows: 64 };

/** Steers round a cycle through every cell of a board with even rows, without asking for the state. */
export class Circler {
  #x: number;
  #y: number;
  #key = "";
  readonly #cols: number;
  readonly #rows: number;

  constructor({ snake: [head], cols, rows }: Engine.State) {
    [this.#x, this.#y, this.#cols, this.#rows] = [head?.x ?? 0, head?.y ?? 0, cols, rows];
  }

  /** The key to press before the next step, if any. */
  next(): string | undefined {
    const [x, y, before] = [this.#x, this.#y, this.#key];
    if (x === 0 && y > 0) this.#move("ArrowUp", 0, -1);
    else if (y % 2 === 0 && x < this.#cols - 1) this.#move("ArrowRight", 1, 0);
    else if (y % 2 === 1 && (x > 1 || y === this.#rows - 1)) this.#move("ArrowLeft", -1, 0);
    else this.#move("ArrowDown", 0, 1);
    return this.#key === before ? undefined : this.#key;
  }

  step(game: Engine.Game): number {
    const key = this.next();
    if (key) game.keypress(key);
    return game.step();
  }

  #move(key: string, dx: number, dy: number): void {
    this.#key = key;
    this.#x += dx;
    this.#y += dy;
  }
}

/** The code of a game that has circled until it ate `foods` or took `steps`. */
export function circled(options: Engine.Options, foods: number, steps = Infinity): string {
  const game = new Game({ seed: 1, ...options });
  const circler = new Circler(game.state());
  game.keypress("Enter");
  for (let [eaten, taken] = [0, 0]; eaten < foods && taken < steps; taken++) {
    eaten += (circler.step(game) & 2) >> 1;
  }
  return game.save();
}

/** The code of a game that the autopilot has played until it ate `foods`. */
export function flown(options: Engine.Options, foods: number): string {
  const game = new Game({ seed: 1, ...options });
  game.setAutopilot(true);
  game.keypress("Enter");
  for (let [eaten, events] = [0, 0]; eaten < foods && !(events & 4); eaten += (events & 2) >> 1) {
    events = game.step();
  }
  return game.save();
}

/** The largest board, with up to 3,300 foods out of reach of a snake that runs round the top row. */
export function crowded(foods: number): Engine.Options {
  const cells = ("..>".padEnd(6 * 64, ".") + "f".repeat(foods)).padEnd(64 * 64, ".");
  return { map: cells.replace(/.{64}(?=.)/g, "$&/"), wrap: true };
}
