import {
  factsOf,
  hasEnded,
  hasStages,
  isMode,
  isUnplayed,
  type Link,
  type Match,
  mergeOptions,
  type Status,
  type Style,
  type Summary,
  type Theme,
} from "../engine/index.ts";
import type { Bot, Mode, Options, Twist } from "../public/engine";
import type { SoundEffect } from "../sound/effects.ts";
import type { KeyAction } from "../storage/bindings.ts";
import { SKIN_OF_COLOR } from "../storage/choices.ts";
import { localDate } from "../storage/days.ts";
import { playedModes, saves } from "../storage/profile.ts";
import type { Score } from "../storage/scores.ts";
import type { ReadonlySettings, Settings } from "../storage/settings.ts";
import { tableOf } from "../storage/tables.ts";
import type { Imported, ImportRefusal } from "../storage/transfer.ts";
import { type Language, TEXTS, type Texts } from "../text/index.ts";
import type {
  BotTrouble,
  Fault,
  Held,
  HostEvent,
  Result,
  SavedGame,
  Shared,
  SheetName,
  TwistPick,
} from "./model-parts.ts";
import { hasStageAfter, stageToPlay } from "./progress.ts";
import type { Device, FocusPlace, Measures, Page, Sight } from "./surroundings.ts";
import { StorageWarning } from "./warning.ts";

export type * from "./model-parts.ts";

/** What one element is showing. Only actions change it. */
export class Model {
  hasEngine = false;
  /** The engine's match. All that views need of it is in `status`. */
  match: Match | undefined;
  status: Status | undefined;
  /** The code that is watched or raced. */
  code: string | undefined;
  isOwnCode = false;
  /** While the player watches their own try at a race: the code that they raced. */
  rival: string | undefined;
  /** Long codes that are being opened, and what follows when they are or if the player gives up. */
  opening: { codes: string[]; proceed: Action; giveUp: Action | undefined } | undefined;
  /** The codes of finished games that are too long to be judged for achievements at once. */
  unjudged: string[] = [];
  /** The last code that the address or the `replay` attribute gave. */
  link: string | undefined;
  /** The name that came with that code, which may be empty. */
  sender = "";
  /** That code is on the board, and the reader has yet to choose what to do with it. */
  isInviting = false;
  /** The page's options, if it gave any that the engine accepts. */
  pageOptions: Options | undefined;
  /** The game to race that the page has set. */
  challenge: Link | undefined;
  /** The page has one, though it may be unread yet, or unreadable. */
  expectsChallenge = false;
  /** The reader cannot change the mode or its options. */
  isFixed = false;
  label = "";
  isLabelCut = false;
  /** Where this element's games are saved. */
  saveSlot = "";
  held: Held | undefined;
  /** The last game that the player gave up, which they can still bring back. */
  dropped: SavedGame | undefined;
  /** The score to beat. */
  best = 0;
  /** With a goal: the run to beat. */
  fastest: Score | undefined;
  /** Those of the game on the board that the player had not met when it began. */
  newTwists: Twist[] = [];
  /** The last game that ended, until another starts. */
  result: Result | undefined;

  sheet: SheetName | undefined;
  /** Shown in place of the game. */
  fault: Fault | undefined;
  /** Shown over the game, which stays as it was. */
  problem: Fault | undefined;
  shared: Shared | undefined;
  dataNote: Imported | ImportRefusal | keyof Texts["dataNotes"] | undefined;
  /** An export that could not be copied, for the player to copy by hand. */
  exportText: string | undefined;
  /** The action, or the place among the seats' keys, that the next key will be bound to. */
  rebinding: KeyAction | number | undefined;
  /** Each connected gamepad's place in the browser's list, and its seat where players have several. */
  readonly pads = new Map<number, number | undefined>();
  /** The seat that each gamepad last had, by its place and its name. */
  readonly padSeats = new Map<number, { name: string; seat: number | undefined }>();
  /** That is why the game is paused. */
  hasLostPad = false;
  bot: Bot | undefined;
  botTrouble: BotTrouble | undefined;
  /** The score whose name is being typed. */
  renaming: string | undefined;
  twistPick: TwistPick | undefined;
  /** The day of the chosen quest, unless that is the page's or follows the calendar. */
  #questDate: string | undefined;
  /** How far the calendar is turned from this month. */
  monthsBack = 0;
  /** The table on show, if it is not that of the game on the board. */
  browsedTable: string | undefined;
  /** How many times the player has asked for more of the long lists of scores. */
  morePages = 0;
  readonly warning = new StorageWarning();
  /** The text of the live region. */
  announcement = "";
  sight: Sight = "unknown";
  focus: FocusPlace = "outside";
  /** The reader has turned to the game, and has not scrolled since. */
  isEngaged = false;
  measures: Measures = {
    areTaken: false,
    tints: { field: 0, snake: 0, food: 0 },
    corner: 0,
    offers: undefined,
    rules: 1,
    arena: "",
  };

  /** These wait here until the outermost action has finished. */
  readonly outbox = { sounds: [] as SoundEffect[], events: [] as HostEvent[] };

  constructor(
    readonly settings: Settings,
    readonly page: Page,
    readonly device: Device,
  ) {}

  get language(): Language {
    return this.settings.get("lang") ?? this.page.language;
  }

  get texts(): Texts {
    return TEXTS[this.language];
  }

  get theme(): Theme {
    const theme = this.settings.get("theme");
    return theme === "auto" ? this.device.theme : theme;
  }

  styleFor(mode: Mode): Style {
    const { settings, measures } = this;
    const look = settings.get("look");
    return {
      look: look === "auto" ? factsOf(mode).look : look,
      theme: this.theme,
      skin: settings.get("skin") ?? SKIN_OF_COLOR[settings.get("color")],
      food: settings.get("food"),
      tints: measures.tints,
      corner: measures.corner,
      reducedMotion: this.device.prefersReducedMotion,
    };
  }

  /** That of the game on the board. */
  get style(): Style {
    return this.styleFor(this.status?.game.mode ?? "classic");
  }

  get notice(): string | undefined {
    const { texts, status } = this;
    if (this.hasLostPad) return texts.multiplayer.padLost;
    if (this.warning.isShowing) return texts.cannotSave;
    const isFirstSight = this.device.isHomeScreenApp && status && isUnplayed(status.game);
    const isEmpty = isFirstSight && !playedModes.entries().length && !saves.entries().length;
    return isEmpty ? texts.homeScreen : undefined;
  }

  get hasFocus(): boolean {
    return this.focus !== "outside";
  }

  /** The player has gone on from a link's replay to something else. */
  get hasLeftLink(): boolean {
    const isOpen =
      [this.code, this.rival].includes(this.link) || this.sheet === "problem" || !!this.opening;
    return this.link !== undefined && !!this.status && !isOpen;
  }

  /** The code that Race it races. */
  get raceCode(): string {
    return this.rival ?? this.code ?? "";
  }

  get hasPad(): boolean {
    return this.settings.get("pad") ?? this.device.isTouch;
  }

  /** Several players are at the one keyboard or screen, each with a seat. */
  get isShared(): boolean {
    return !!this.status && this.status.game.players > 1 && this.status.role !== "replay";
  }

  /** Two of them face each other across a touch screen. */
  get isFacing(): boolean {
    return this.isShared && this.device.isTouch;
  }

  /** A mode that a newer release stored counts as none. */
  get chosenMode(): Mode {
    const mode = this.settings.get("mode");
    return isMode(mode) ? mode : "classic";
  }

  /** The sheet that the game on the board was chosen in. */
  get menu(): SheetName {
    const { status } = this;
    if (this.isFixed) return "briefing";
    return status?.role === "own" && hasStages(status.game.mode) ? status.game.mode : "modes";
  }

  /** The game that the page and the player have chosen between them. */
  get chosenOptions(): Options {
    const { settings, chosenMode: mode } = this;
    return mergeOptions(this.pageOptions, {
      mode,
      level: settings.get(`level:${mode}`) ?? null,
      board: settings.get("board"),
      wrap: settings.get("wrap"),
      foods: settings.get("foods"),
      twists: settings.get("twists"),
      goal: settings.get("goal"),
      seconds: settings.get("seconds"),
      multiplayer: settings.get(`company:${mode}`) ?? null,
      stage: mode === "journey" ? (settings.get("stage") ?? stageToPlay()) : 1,
      quest: this.#questDate ?? null,
      fitting: this.measures.arena,
      isTouch: this.device.isTouch,
    });
  }

  /** Today's quest gives way to tomorrow's, and any other stays. */
  setQuestDate(date: string | undefined): void {
    this.#questDate = date === localDate() && !this.pageOptions?.date ? undefined : date;
  }

  /** The stage that follows one that the player has just cleared. */
  get nextStage(): number | undefined {
    const { mode, phase, role, assisted, stage } = this.result ?? {};
    const hasCleared = mode === "journey" && phase === "won" && role === "own" && !assisted;
    if (this.challenge || (this.isFixed && this.pageOptions?.stage)) return undefined;
    return hasCleared && this.card === "result" && stage && hasStageAfter(stage)
      ? stage + 1
      : undefined;
  }

  /** The table that the game on the board competes in. */
  get scoreTable(): string {
    if (!this.match || !this.status) return "";
    const date = this.status.game.date ?? undefined;
    return tableOf({ ...this.match.options(), date }, this.ranksTurnByTurn);
  }

  get ranksTurnByTurn(): boolean {
    const game = this.status?.game;
    return !!game?.turnByTurn || (!game?.steps && this.settings.get("turnByTurn"));
  }

  /** The twists whose rules are beside the board. Any others wait for a later game. */
  get explainedTwists(): Twist[] {
    return this.status ? this.newTwists.slice(0, this.measures.rules) : [];
  }

  /** There is no room for every new twist's rule, so a button leads to them all. */
  get hasMoreRules(): boolean {
    return this.newTwists.length > this.measures.rules;
  }

  /** What lies over the board, if anything. */
  get card(): "countdown" | "paused" | "invitation" | "players" | "round" | "result" | undefined {
    if (!this.status) return undefined;
    const { game, countdown, returnsToReady, scoreboard, hasPeople } = this.status;
    if (countdown) return "countdown";
    if (game.phase === "paused" && hasPeople) return "paused";
    if (this.isInviting) return "invitation";
    if (hasPeople && isUnplayed(game) && (scoreboard?.round || game.players > 1)) return "players";
    if (scoreboard?.isRoundOver && !hasEnded(game) && !this.status.hasRunOut) return "round";
    const isAtEnd = hasEnded(game) || this.status.hasRunOut;
    return this.result && isAtEnd && !returnsToReady ? "result" : undefined;
  }

  /** A sheet or a card is showing, among whose buttons a direction moves. */
  get hasMenu(): boolean {
    return (
      !!(this.sheet || this.fault) || ["paused", "invitation", "result"].includes(`${this.card}`)
    );
  }

  get isLocked(): boolean {
    return performance.now() < (this.status?.lockedUntilMs ?? 0);
  }

  get isSteering(): boolean {
    const { status } = this;
    return !!status?.hasPeople && (status.game.phase === "running" || !!status.countdown);
  }

  /** Otherwise a swipe is the page's, to scroll with. */
  get takesSwipes(): boolean {
    const isOpenBoard = this.status?.role !== "replay" && !this.hasMenu;
    return this.isSteering || (isOpenBoard && this.device.ownsScreen);
  }
}

/** The model as views and input see it: with no way to change it. */
export interface ReadonlyModel
  extends Readonly<
    Omit<Model, "match" | "outbox" | "pads" | "setQuestDate" | "settings" | "warning" | "padSeats">
  > {
  readonly pads: ReadonlyMap<number, number | undefined>;
  readonly settings: ReadonlySettings;
  readonly status: (Readonly<Status> & { readonly game: Readonly<Summary> }) | undefined;
}

/** Runs an action on the model, and then shows what has changed. */
export type Update = (action: Action) => void;

export type Action = (model: Model) => void;
