import type { Change, Command, Options, Size, State, Style, Survey } from "../../engine/index.ts";

/** All that the shell knows of a game. The engine's `Match` is one, on the grid, in a puzzle and in the open field. */
export interface Playable {
  /** `seat` matters only to a turn, and is the player's own if left out. */
  send(command: Command, seat?: number): void;

  /** Lets a frame's time pass, and returns whether there are changes to take now. */
  tick(ms: number): boolean;

  /** Returns whether an effect needs more frames. Without the time, it paints everything. */
  draw(context: CanvasRenderingContext2D, nowMs?: number): boolean;
  setStyle(style: Style): void;
  /** The best canvas within this many pixels. */
  fitCanvas(width: number, height: number): Size;

  /** What has happened since this was last asked, each change with a summary of the game. */
  takeChanges(): Change[];
  state(): State;
  options(): Options;
  /** Whether the game that has just ended beats a best of this merit and time. */
  isRecord(merit: number, ms: number): boolean;

  save(): string;
  free(): void;

  // What only some games can do.
  /** The games after this one have these options. */
  choose?(options: Options): void;
  /** Whether the next step waits for the page's bot. */
  isAsking?(): boolean;
  /** Towards a pixel of the canvas, or else along a vector. One of no length leaves the angle as it is. */
  steer?(x: number, y: number, isPixel: boolean, boost: boolean): void;
  survey?(): Survey | undefined;
  /** The names to show by the heads of several snakes, one for each seat. */
  setLabels?(names: string[]): void;
  celebrateRecord?(): void;
}
