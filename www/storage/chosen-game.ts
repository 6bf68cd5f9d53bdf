// The game that a page and its reader have chosen between them. Its options are layers: a preset,
// over the page's, over the stored ones, over those that suit the device, over the mode's own.
import {
  applicableOptions,
  BOARD_SIZES,
  boardNamed,
  checkOptions,
  FOR_KIDS,
  factsOf,
  isForKids,
  isMode,
  isOffTheGrid,
  MODES,
  nameOfBoard,
  nearestRivals,
  type OptionName,
  only,
  optionsOf,
  playableOptions,
  RULE_OPTIONS,
  takes,
  twistsAmong,
} from "../engine/index.ts";
import type { Mode, Options, Twist } from "../public/engine";
import { localDate } from "./records/dates.ts";
import type { SettingName, Settings } from "./settings.ts";
import { BOARD, keyOf, settingOf, storedOptions } from "./stored-options.ts";

/** A ready-made game that is played in place of the player's own, and leaves that as it is. */
type Preset = "none" | "kids" | "arena";
type WithMode = Options & { mode: Mode };
type Store = (name: SettingName, value: unknown) => void;

/** In a layer, `undefined` hides the choices beneath it and gives the usual value. */
const PLAIN = only({ twists: [] }, ["twists", ...RULE_OPTIONS]);

/** Only stored settings still have `arena`, in which the skill stays the player's own. */
const PRESETS: Record<Preset, Options> = {
  none: {},
  kids: { ...PLAIN, ...FOR_KIDS },
  arena: { ...PLAIN, ...boardNamed(""), mode: "arena", players: 1, rivals: 5, wrap: false },
};

const withTide = (twists: readonly string[], isOn = false) =>
  twistsAmong([...twists.filter((twist) => twist !== "tide"), isOn ? "tide" : ""]);

const namesIn = (options: Options) => Object.keys(options) as OptionName[];

const defined = (options: Options) =>
  only(
    options,
    namesIn(options).filter((name) => options[name] !== undefined),
  );

/** What a page's options fix in a mode, which may be another than the page's. */
function pageLayer(page: Options, mode: Mode, isLocked: boolean): Options {
  // The options of a puzzle or of the open field mean nothing on the grid, nor the other way round.
  if (mode !== page.mode && [mode, page.mode].some(isOffTheGrid)) return {};
  // More than a mode and a level means one particular game, the same for everyone.
  const isParticular = namesIn(page).some((name) => name !== "mode" && name !== "level");
  const isFixed = (name: OptionName) => {
    const isModesOwn = keyOf(name, mode)?.includes(":") ?? name === "foods";
    if (isModesOwn && mode !== page.mode) return false;
    if (name in page) return true;
    return name === "level" ? isLocked : isParticular && name !== "stage";
  };
  const level = page.level ?? factsOf(mode).usual.level;
  return only({ ...page, level }, optionsOf(mode).filter(isFixed));
}

export type ReadonlyChosenGame = Readonly<
  Pick<
    ChosenGame,
    | "page"
    | "mode"
    | "preset"
    | "options"
    | "twists"
    | "board"
    | "hasGivenBoard"
    | "isPreset"
    | "in"
  >
>;

export class ChosenGame {
  /** The page's options, if it gave any. */
  page: Options | undefined;
  /** Each mode's layer of them. A reader's changes to these are not stored. */
  #fixed: Partial<Record<Mode, Options>> = {};
  /** For this visit: a past day's quest, or a puzzle. */
  #picked: Partial<Record<Mode, Options>> = {};
  /** In a copy that `in` has made. */
  #otherMode: Mode | undefined;
  readonly #settings: Settings;
  readonly #usual: (mode: Mode) => Options;
  readonly #store: Store;

  /** `usual` gives what suits the device and the player's progress, and `store` keeps a choice. */
  constructor(settings: Settings, usual: (mode: Mode) => Options, store: Store) {
    this.#settings = settings;
    this.#usual = usual;
    this.#store = store;
  }

  get preset(): Preset {
    return this.#otherMode ? "none" : this.#settings.get("preset");
  }

  /** A mode that a later release stored counts as none. */
  get mode(): Mode {
    const mode = this.#otherMode ?? PRESETS[this.preset].mode ?? this.#settings.get("mode");
    return isMode(mode) ? mode : "classic";
  }

  /** They always make a game, and have every option that the mode has a usual value for. */
  get options(): WithMode {
    return playableOptions({ ...this.#spelledOut, twists: this.twists }) as WithMode;
  }

  /** With any that do not suit this board or this mode, which stay picked for the others. */
  get twists(): Twist[] {
    const { twists = [] } = this.#chosen;
    return this.#hasOwnTide
      ? withTide(twists, this.#settings.get("duelTide"))
      : twistsAmong(twists);
  }

  /** A duel that a page asks for has only the twists that the page or the player has picked. */
  get #hasOwnTide(): boolean {
    return this.mode === "duel" && this.page?.mode !== "duel";
  }

  get hasGivenBoard(): boolean {
    return "cols" in (this.#fixed[this.mode] ?? {});
  }

  /** As `boardNamed` takes it, or `given` for the page's. */
  get board(): string {
    const [chosen, page] = [this.#chosen, this.page ?? {}];
    const isGiven = this.hasGivenBoard && BOARD.every((name) => chosen[name] === page[name]);
    if (takes(this.mode, "map")) return isGiven ? "given" : nameOfBoard(this.#spelledOut);
    return isGiven && (page.cols || page.rows) ? "given" : nameOfBoard(chosen);
  }

  /** What the choices would be in a mode, so that they can be shown without leaving the game on the board. */
  in(mode: Mode): ReadonlyChosenGame {
    if (mode === this.mode) return this;
    const copy = new ChosenGame(this.#settings, this.#usual, this.#store);
    copy.page = this.page;
    copy.#fixed = this.#fixed;
    copy.#otherMode = mode;
    return copy;
  }

  /** Whether a preset decides an option. */
  isPreset(name: OptionName): boolean {
    const key = keyOf(name, this.mode);
    return namesIn(PRESETS[this.preset]).some((other) => key && keyOf(other, this.mode) === key);
  }

  /** Throws if no game has the options, which are as a page typed them. */
  setPage(given: Record<string, unknown>, isLocked = false): void {
    const asked = isLocked ? { twists: [], ...given } : given;
    const page = Object.keys(asked).length ? applicableOptions(asked) : undefined;
    if (page) checkOptions(page);
    this.page = page;
    this.#fixed = Object.fromEntries(
      MODES.map((mode) => [mode, page && pageLayer(page, mode, isLocked)]),
    );
    this.#picked = {};
    this.#settings.pin("preset", page && "none");
    this.#settings.pin("mode", page?.mode);
  }

  /** Today's quest gives way to tomorrow's, and any other stays. */
  setQuestDate(date: string | undefined): void {
    this.#picked.quest = date === localDate() && !this.page?.date ? {} : defined({ date });
  }

  /** By a stage, a date or a map. Only a stage is remembered. */
  choosePuzzle(puzzle: Options, store = this.#store): void {
    this.#picked.puzzle = only(puzzle, optionsOf("puzzle"));
    this.choose({ mode: "puzzle", ...defined({ stage: puzzle.stage }) }, store);
  }

  /** A choice of something that a preset decides is a change to the player's own game, and leads there. */
  choose({ mode, ...change }: Options, store = this.#store): void {
    if (mode) {
      this.leavePreset(false, store);
      store("mode", mode);
    }
    const { players = 1, rivals = 0, ...shown } = this.#spelledOut;
    const next = { players, rivals, ...shown, ...only(this.#chosen, BOARD), ...change };
    // A player who joins takes a rival's seat, and one who leaves gives it to a rival if need be.
    const joined = Math.max(Number(next.players) - players, 0);
    next.rivals = nearestRivals(next, change.rivals ?? rivals - joined);
    const names = namesIn(change).filter((name) => takes(next.mode, name));
    if (names.some((name) => this.isPreset(name))) this.leavePreset(true, store);
    if (change.twists && this.#hasOwnTide) {
      store("duelTide", change.twists.includes("tide"));
      next.twists = withTide(change.twists, this.#chosen.twists?.includes("tide"));
    }
    for (const name of names) this.#remember(name, next, store);
  }

  /** The same for this visit only. */
  assume(change: Options): void {
    this.choose(change, this.#assume);
  }

  chooseBoard(name: string): void {
    this.choose(name === "given" ? only(this.page ?? {}, BOARD) : boardNamed(name));
  }

  choosePreset(preset: Preset): void {
    this.#store("preset", preset);
  }

  /** Back to the player's own choices, in their own mode or else in the one on show. */
  leavePreset(keepsMode = false, store = this.#store): void {
    const { mode } = PRESETS[this.preset];
    if (!mode) return;
    store("preset", "none");
    if (keepsMode) store("mode", mode);
  }

  /** The player's own choices may be the game for kids too, and the usual one is then all that is left. */
  leaveKids(): void {
    this.leavePreset();
    if (!isForKids(this.options)) return;
    const { level } = { ...this.#defaults, ...this.#fixed[this.mode] };
    this.choose({ twists: [], level });
  }

  /** Makes the choice agree with a saved game that has come back to the board. */
  adopt(onBoard: Options, isStored: boolean): void {
    const store = isStored ? this.#store : this.#assume;
    if (onBoard.mode === "puzzle") {
      this.choosePuzzle(onBoard, store);
      return;
    }
    const { mode = "classic", cols, rows, map, ...rest } = onBoard;
    const { players, rivals, twists, wrap, foods } = rest;
    // It may as well be the player's own, but as a preset it costs them no choice.
    const isPlainArena = mode === "arena" && players === 1 && rivals === 5 && !twists?.length;
    const isArena = isPlainArena && this.preset === "arena";
    const preset = isArena ? "arena" : isForKids(onBoard) ? "kids" : "none";
    store("preset", preset);
    if (preset === "none") this.choose({ mode, ...PLAIN, ...rest }, store);
    if (preset === "kids") this.choose({ wrap, foods }, store);
    const board = nameOfBoard(onBoard);
    const isOffered = map ? board : BOARD_SIZES.includes(board);
    if (takes(mode, "map") && isOffered && !this.hasGivenBoard) {
      this.choose({ cols, rows, map }, store);
    }
  }

  readonly #assume: Store = (name, value) => this.#settings.assume(name, value);

  get #defaults(): Options {
    return { ...factsOf(this.mode).usual, ...defined(this.#usual(this.mode)) };
  }

  get #chosen(): Options {
    const { mode } = this;
    const stored = storedOptions(mode, (key) => this.#settings.get(key));
    return defined({
      ...stored,
      ...this.#fixed[mode],
      ...this.#picked[mode],
      ...PRESETS[this.preset],
    });
  }

  get #spelledOut(): WithMode {
    const [chosen, { usual }] = [this.#chosen, factsOf(this.mode)];
    // One side of a board that fits the element is of no use.
    const sides = (chosen.cols || chosen.rows) && only(usual, BOARD);
    const { players = 1, rivals = 0 } = usual;
    const rivalsLeft = Math.max(players + rivals - (chosen.players ?? players), 0);
    return { ...this.#defaults, ...sides, rivals: rivalsLeft, ...chosen, mode: this.mode };
  }

  /** A setting may hold several options, and several modes may share it. */
  #remember(name: OptionName, options: WithMode, store: Store): void {
    const key = keyOf(name, options.mode);
    if (!key) return;
    if (!(name in (this.#fixed[options.mode] ?? {}))) {
      store(key, settingOf(name, options));
      return;
    }
    for (const mode of MODES) {
      const names = optionsOf(mode).filter((other) => keyOf(other, mode) === key);
      this.#fixed[mode] = { ...this.#fixed[mode], ...only(options, names) };
    }
  }
}
