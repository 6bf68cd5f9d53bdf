import type {
  Change,
  Mode,
  OptionName,
  Options,
  Recorded,
  Status,
  Summary,
} from "../../engine/index.ts";
import type { Figure } from "../../ui/index.ts";
import type { Line, Texts } from "../text/index.ts";
import type { Action, Model, ReadonlyModel, View } from "./model.ts";
import type { Best, CurrentSave, Result } from "./parts.ts";

/** What a family of modes says and keeps of its games. The shell never asks which mode it is in. */
export interface Family {
  /** What its options are when nobody has chosen, if not as the engine has them. */
  usualOptions?(model: ReadonlyModel): Options;
  /** The player can choose the game of a past day. */
  hasCalendar?: boolean;
  /** The options that set one of its games apart, in the order in which they are named. */
  rules: OptionName[];

  // In play.
  /** Its picture takes the whole frame, and all else lies on that. */
  fillsFrame?: boolean;
  /** In each frame of play. A gamepad then gives no command but those that pause. */
  steerByPad?(model: ReadonlyModel, pad: Gamepad, place: number): void;
  /** Keys of its own, by what they type in lower case, after any `ctrl+` or `ctrl+shift+`. They give way to those that steer. */
  keys?: Record<string, Action<[isHeld: boolean]>>;
  /** Tells of those, for Help and a screen reader. `steer` names the keys for the four ways. */
  keyHelp?(texts: Texts, steer: string): string;
  touchHelp?(texts: Texts): string;
  /** What one of its games is called, if it has a name of its own. */
  title?(texts: Texts, game: Summary): Line;
  /** The class that gives the shell the colours of its game's scenery. */
  scenery?(game: Summary): string;
  /** What is under the mode's name. */
  subtitle(model: ReadonlyModel, game: Summary): Line;
  /** What its score is called, if not that. */
  tallyName?(texts: Texts): string;
  figures(model: ReadonlyModel, status: Status): Figure[];
  /** How the game stands against the goal to reach or the score to beat, from 0 to 1 and in words. */
  meter(model: ReadonlyModel, status: Status): { share: number; line: string } | undefined;
  /** How a game stands or ended, if not by its score. */
  standing?(texts: Texts, game: Summary): string | undefined;
  /** The lines under the board, while the player's own game is there. */
  statusLines(model: ReadonlyModel, status: Status): Line[];
  /** What the pause card says of the task, where it has room. */
  reminder?(model: ReadonlyModel, status: Status): Line;
  /** The game teaches a newcomer to steer, so hints name no other keys. */
  isLesson?(game: Summary): boolean;
  /** What it puts beside the board. */
  beside?(model: ReadonlyModel, status: Status): unknown;
  /** The name by each seat's head on the board. */
  labels?(model: ReadonlyModel, status: Status): string[] | undefined;
  /** What a screen reader says of the steps that were just taken. The first line is the main news, if any. */
  news(model: ReadonlyModel, change: Change): Line[];
  next?(model: ReadonlyModel, status: Status): Next;

  // At the end.
  /** How it ended, the most important line first. */
  ending(texts: Texts, result: Result): string[];
  /** The whole result as one text, to follow its headline. */
  resultLine(texts: Texts, result: Result): string;
  /** What the result card has above its heading, in the heading's small line, and below it. */
  badge?(texts: Texts, result: Result): unknown;
  caption?(texts: Texts, result: Result): string | undefined;
  details(model: ReadonlyModel, result: Result): unknown;
  /** The result card's buttons, if they are not the usual ones. */
  resultButtons?(view: View, result: Result): unknown;
  /** What a picture of a game says beside its score. */
  feats?(texts: Texts, recorded: Recorded): string;
  /** What goes with a link to a game, which has this name. */
  shareText(model: ReadonlyModel, recorded: Recorded, name: string, isOwn: boolean): string;

  /** What it takes to win a race against this game, if not a score or a time. */
  task?(texts: Texts, ghost: Summary): string;
  /** Its replay gives the answer away, so none of it is shown unasked. These words offer it instead. */
  spoiler?(texts: Texts): Record<"race" | "raceLine" | "watch" | "watchLine" | "dare", string>;

  // Records.
  toBeat(model: ReadonlyModel, game: Summary): Best;
  /** Stores what a person's finished game leaves behind, and returns its result with what that brought. */
  record(model: Model, result: Result, currentSave: CurrentSave): Result;
  /** It keeps no top five, and this title and line stand in its place. */
  insteadOfScores?(model: ReadonlyModel, game: Summary): [string, string];
  /** The player's best in one of its modes, or else nothing. */
  allTimeBest?(model: ReadonlyModel, mode: Mode): Line;
}

/** What the main button and its key do while the game waits, where that is not as usual. */
export interface Next {
  label?: Line;
  /** `confirms` is false for the key of a new game, which never takes the action. */
  hint?(key: string, confirms: boolean): string;
  action?: Action;
}
