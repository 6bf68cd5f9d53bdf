import type * as Data from "./engine-data.js";

/** Tanchi's engine alone, for browsers and Node.js. Call and await this before anything else. */
export default function init(): Promise<void>;

export type { Cause, Direction, ItemKind, Mode, Phase, Twist } from "./engine-data.js";

/** `(0, 0)` is the top left. */
export interface Cell extends Data.Cell {}

type Optional<Fields> = { [Name in keyof Fields]?: Fields[Name] | undefined };

export interface Options extends Optional<Data.Options> {}

export interface State extends Data.State {}

/** Gives the way for the next step of the first seat, or nothing to go straight on. */
export type Bot = (state: State) => Data.Direction | undefined;

/** What the engine throws. */
export interface TanchiError extends Error, Data.ErrorFields {}

export class Game {
  /** A game in the phase `ready`. @throws {TanchiError} */
  constructor(options?: Options);
  /** A code's game at its last step: ended, `ready` or `paused`. @throws {TanchiError} */
  static load(code: string): Game;
  /** A code's game, `ready` at step 0, to be steered by the code. @throws {TanchiError} */
  static watch(code: string): Game;
  /** The game so far as a code. @throws {TanchiError} `too-large` if no code can hold it */
  save(): string;
  /** Applies a `KeyboardEvent.code`, and returns whether it has a meaning in this phase. */
  keypress(code: string): boolean;
  /**
   * What a direction key does, for a player's seat: the first if left out. In `puzzle` it
   * makes the move at once.
   * @returns whether that has a meaning in this phase, or the move was allowed
   * @throws {TanchiError} `bad-option` for a wrong direction or seat
   */
  turn(direction: Data.Direction, seat?: number): boolean;
  /**
   * In `endless`: where the snake is to go and whether it boosts, until the next call. The angle is
   * in radians, clockwise from the right. It neither starts nor resumes the game.
   */
  steer(angle: number, boost?: boolean): void;
  /** In `puzzle`: takes back a move, also after a loss or a win, and returns whether there was one. */
  undo(): boolean;
  /**
   * In `puzzle`: a shortest list of directions that wins from here, or `null` if none does.
   * @throws {TanchiError} `too-large` past 5 million positions, and `bad-option` in another mode
   */
  solve(): Data.Direction[] | null;
  /** An independent copy, for bots that search. It knows the food to come. Free it after use. */
  clone(): Game;
  /** Lets `ms` pass, and returns bits: 1 moved, 2 ate, 4 ended, 8 cleared a stage or round. */
  tick(ms: number): number;
  /** Exactly one step, ignoring the clock, if the game is running. Returns the same bits. */
  step(): number;
  /** A plain copy of the state. Not for use on every frame. */
  state(): State;
  /**
   * Paints the board over the whole canvas. Given the frame's time it plays effects too, and
   * repaints only what has changed since the last call.
   * @returns whether an effect needs more frames
   */
  draw(
    context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
    nowMs?: number,
  ): boolean;
  /** While on, also in a new game, the autopilot chooses every turn of the first seat. */
  setAutopilot(on: boolean): void;
  /** Releases the game's memory. */
  free(): void;
}
