// How features plug into the shell. www/features/first.ts, and the other files beside it, list them.

import {
  type Cause,
  type Change,
  hasPart,
  type Mode,
  PARTS,
  type Part,
  type Status,
  type Twist,
} from "../../engine/index.ts";
import type { Icon } from "../../ui/index.ts";
import type { SoundEffect } from "../audio/effects.ts";
import type { Tune } from "../audio/sound.ts";
import type { Note } from "../audio/synth.ts";
import type { Line, Nothing, Texts } from "../text/index.ts";
import type { Family, Next } from "./family.ts";
import type { Action, App, Model, ReadonlyModel, View } from "./model.ts";
import type { CurrentSave, Fault, Result } from "./parts.ts";
import type { PlainScreen, Screen, ScreenName } from "./screens.ts";

export interface ScreenView<Name extends ScreenName> {
  title(model: ReadonlyModel): string;
  content(view: View, screen: Screen<Name>): unknown;
  /** With this it has a button at the foot of the menu. */
  icon?: Icon;
  /** The screen that its Back button leads to, if it has one. */
  parent?(model: ReadonlyModel): PlainScreen | Screen | undefined;
  /** In ems, if not 30. */
  width?: number;
  /** Its other tab, and whether its own is the left one. */
  tab?: PlainScreen;
  isFirstTab?: boolean;
  /** Called when it has been rendered with a new state. `before` is missing as it opens. */
  rendered?(sheet: HTMLElement, screen: Screen<Name>, before?: Screen<Name>): void;
  /** What Enter does while no control has focus. */
  confirm?: Action;
  /** Called as it closes or gives way to another, however that comes about. */
  closed?(model: Model): void;
}

/** What lies over the board. */
export interface Card {
  name: string;
  /** A direction moves among its buttons, and does not steer. */
  isMenu?: boolean;
  content(view: View): unknown;
}

/** Leads to the screen in which a few modes and their options are chosen. */
export interface Door {
  screen: PlainScreen;
  /** The first is on show until the player has chosen another. */
  modes: Mode[];
  picture: unknown;
  name: string;
  line: string;
  /** It is small. */
  isMinor?: boolean;
}

/** What a feature can be asked. Each answer may be nothing. */
export interface Hooks {
  /** The model has taken in a change of the match. */
  follow(model: Model, change: Change): void;
  /** Long codes have come further, or a part has come that codes need. */
  followCodes(model: Model): void;
  /** Records may have come from another tab, or from an earlier visit. */
  followRecords(model: Model): void;
  /** Records have come from a file or from another device. */
  followImport(model: Model): void;
  /** A text has a moving link in it. */
  offerMove(model: Model, text: string): void;
  /** The page's game is a member of this pack. Throws if that cannot be read. */
  adoptPack(model: Model, text: string): void;
  /** Returns whether there is a room to be in: the page's, or one that the reader has made. */
  enterRoom(model: Model): boolean;
  /** A person has finished a game. What is returned is added to its result. */
  finish(model: Model, result: Result, currentSave: CurrentSave): Partial<Result>;

  /** A card to lie over the board. The first feature's is shown. */
  card(model: ReadonlyModel, status: Status): Card | undefined;
  /** In place of the page's label. */
  caption(model: ReadonlyModel): unknown;
  /** Where the game is one of a series: what comes after it, and the result card's buttons. These go before the family's. */
  onward(model: ReadonlyModel): Next | undefined;
  onwardButtons(view: View): unknown;
  /** In place of the family's. */
  statusLines(model: ReadonlyModel, status: Status): Line[] | undefined;
  /** In place of the player's controls. */
  controls(view: View, status: Status): unknown;
  /** All that lies around the board, within the frame. */
  dashboard(view: View): unknown;
  /** Beside the game in a post: what stands for it while it is folded, and what lies under it. */
  around(view: View): unknown;
  /** The element has been rendered near the reader. `signal` aborts as it leaves the page. */
  presented(app: App, root: ShadowRoot, signal: AbortSignal): void;
  /** The way to its games. Those of the first part are beside the board too, before there is a game. */
  door(model: ReadonlyModel): Door;
  /** What a result has earned: in a line, and on its card. */
  reward(texts: Texts, result: Result): Line;
  resultPart(view: View, result: Result): unknown;
  /** The result card's buttons, unless the family has its own. The last feature's are shown. */
  resultButtons(view: View, result: Result): unknown;
  /** A link as a picture, with its label. */
  qrCode(link: string, label: string): unknown;
  /** The field for the player's name. */
  nameField(view: View, label: string, onEnter: (event: Event) => void): unknown;
  /** The player has asked to share a game. */
  share(app: App, code: string): void;

  /** The sounds that go with a change's own, other notes for an effect, and the music. */
  cues(change: Change, before: Status | undefined): SoundEffect[];
  voice(model: ReadonlyModel, effect: SoundEffect): Note[] | undefined;
  tune(model: ReadonlyModel): Tune | undefined;

  /** For a screen reader: what has just happened, and how the board is now. */
  narrate(model: ReadonlyModel, change: Change): Line[];
  describeBoard(model: ReadonlyModel): Line;

  /** With `most`, a mix goes by its own name, and more twists than that are counted. */
  nameTwists(texts: Texts, twists: readonly string[], most?: number): string;
  /** The twists' rules, as a list. */
  listRules(model: ReadonlyModel, twists: Twist[]): unknown;
  /** Words for a death, a flaw of a map or an error that the shell has none for. */
  nameDeath(texts: Texts, cause: Cause): Line;
  nameMapProblem(texts: Texts, problem: string): Line;
  explainFault(texts: Texts, fault: Fault): Line;
}

export interface Feature extends Partial<Hooks> {
  styles?: string[];
  screens?: { [Name in ScreenName]?: ScreenView<Name> };
  families?: { [Name in Mode]?: Family };
}

const added = Object.fromEntries(PARTS.map((part) => [part, [] as Feature[]])) as Record<
  Part,
  Feature[]
>;

/** For what a first classic game shows or does. It adds to every first visit's wait. */
export const addFirstFeature = (feature: Feature) => added.first.push(feature);

export const addFeature = (feature: Feature, part: Part = "solo") => added[part].push(feature);

/** For what is only ever reached through a screen. No game waits for it. */
export const addLastFeature = (feature: Feature) => addFeature(feature, "rest");

/** In the order in which they are asked. A part's script may have come before its wasm. */
export const features = () =>
  PARTS.flatMap((part) => (part === "first" || hasPart(part) ? added[part] : []));

type Answer<Name extends keyof Hooks> = Exclude<ReturnType<Hooks[Name]>, Nothing>;

/** Calls one hook of every feature, and returns the answers that are something. */
export function ask<Name extends keyof Hooks>(name: Name, ...given: Parameters<Hooks[Name]>) {
  type Hook = ((...all: typeof given) => unknown) | undefined;
  const answers = features().map((feature) => (feature[name] as Hook)?.(...given));
  return answers.filter(Boolean) as Answer<Name>[];
}

/** A mode has its family once its part has come, and so whenever it is on the board. */
export const familyOf = (mode: Mode) =>
  features().find(({ families }) => families?.[mode])?.families?.[mode] as Family;

/** A screen is opened only once its part has come. */
export const screenView = (name: ScreenName) =>
  features().find(({ screens }) => screens?.[name])?.screens?.[name] as ScreenView<ScreenName>;

/** All but the first screens can lead to any game on the grid. One that is unknown even then is of the puzzles. */
export function partForScreen(name: ScreenName): Part {
  if (added.first.some(({ screens }) => screens?.[name])) return "first";
  return !hasPart("rest") || screenView(name) ? "rest" : "puzzle";
}
