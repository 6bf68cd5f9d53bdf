// The entry of dist/engine.js. The type checker holds it to www/public/engine.d.ts.
import type * as Published from "../public/engine";
import { Game as Bound } from "./generated/tanchi.js";
import { loadEngine } from "./standalone.ts";

export default (() => loadEngine()) satisfies typeof Published.default;

/**
 * The binding's game, guarded against use after `free()`. An error thrown from inside wasm skips
 * its stack frames, and enough of those would use up the stack that all games share.
 */
export class Game {
  #bound: Bound | undefined;

  constructor(options?: Published.Options) {
    this.#bound = options instanceof Bound ? options : new Bound(options);
  }

  static load(code: string): Game {
    return new Game(Bound.load(code) as Published.Options);
  }

  static watch(code: string): Game {
    return new Game(Bound.watch(code) as Published.Options);
  }

  get #live(): Bound {
    if (!this.#bound) throw new Error("this game has been freed");
    return this.#bound;
  }

  save(): string {
    return this.#live.save();
  }

  keypress(code: string): boolean {
    return this.#live.keypress(code);
  }

  turn(direction: Published.Direction, seat?: number): boolean {
    return this.#live.turn(direction, seat);
  }

  steer(angle: number, boost?: boolean): void {
    this.#live.steer(angle, boost);
  }

  undo(): boolean {
    return this.#live.undo();
  }

  solve(): Published.Direction[] | null {
    return this.#live.solve();
  }

  clone(): Game {
    return new Game(this.#live.clone() as Published.Options);
  }

  tick(ms: number): number {
    return this.#live.tick(ms);
  }

  step(): number {
    return this.#live.step();
  }

  state(): Published.State {
    return this.#live.state();
  }

  draw(context: Parameters<Bound["draw"]>[0], nowMs?: number): boolean {
    return this.#live.draw(context, nowMs);
  }

  setAutopilot(on: boolean): void {
    this.#live.setAutopilot(on);
  }

  free(): void {
    this.#bound?.free();
    this.#bound = undefined;
  }
}

// For `using game = new Game()`, where the language has it.
if (Symbol.dispose) Object.assign(Game.prototype, { [Symbol.dispose]: Game.prototype.free });

/** Methods as plain functions, whose parameters the checker compares strictly. */
type Strictly<Members> = {
  [Name in keyof Members]: Members[Name] extends (...given: infer Given) => infer Result
    ? (...given: Given) => Result
    : Members[Name];
};

type Holds<Whole, _Part extends Whole> = true;
type Names<Members> = keyof Members & string;

export type Checks = [
  // It keeps every promise of the published class.
  Holds<Strictly<Published.Game>, Game>,
  Holds<Strictly<typeof Published.Game>, typeof Game>,
  Holds<ConstructorParameters<typeof Game>, ConstructorParameters<typeof Published.Game>>,
  // It offers nothing else, which a program could come to rely on.
  Holds<Names<Published.Game>, Names<Game>>,
  Holds<Names<typeof Published.Game>, Names<typeof Game>>,
];
