// What the app needs of the world around it. core/element supplies these, and so do the unit tests.

import type { OptionName, Theme, Tints } from "../../engine/index.ts";
import type { Values } from "../../storage/records/settings.ts";
import type { Language } from "../text/index.ts";

/** The settings whose starting value an attribute of the same name can give. */
export const PAGE_SETTINGS = ["theme", "look", "lang", "muted"] as const;

type PageSetting = (typeof PAGE_SETTINGS)[number];

/** What the element's attributes ask for. */
export interface PageRequest {
  /** Only those that are given. The engine judges their values. */
  options: Partial<Record<OptionName, unknown>>;
  settings: { [Name in PageSetting]?: Values[Name] | undefined };
  autopilot: boolean;
  replay?: string | undefined;
  challenge?: string | undefined;
  pack?: string | undefined;
  room?: string | undefined;
  locked?: boolean;
  label?: string | undefined;
  /** A selector for the post's comments. */
  replies?: string | undefined;
  compact?: boolean;
  /** The first attribute, other than an option, whose value makes no sense. */
  nonsense?: string | undefined;
}

/** How much of the board the player can see. The browser tells only with the first frame. */
export type Sight = "unknown" | "hidden" | "partly" | "seen";

/** Where the keyboard's focus is: outside the element, on a kind of control, or else on the board. */
export type FocusPlace = "outside" | "board" | "button" | "slider" | "list" | "field";

/** What the element has found by measuring itself and its page's styles. */
export interface Measures {
  /** Not until the reader has come near. */
  areTaken: boolean;
  tints: Tints;
  /** The radius of the board's corners, in the canvas's pixels. */
  corner: number;
  /** How there is room for the doors beside the board, if at all. */
  doors: "in-a-grid" | "in-a-row" | undefined;
  /** Where a result has room: only on the board, in place of the controls, or there with the doors under it. */
  cards: "on-board" | "docked" | "over-doors";
  /** How many rules of twists there is room for beside the board. */
  rules: number;
  /** The size of an arena that suits the element, such as `22x28`. */
  arena: string;
}

export const UNMEASURED: Measures = {
  areTaken: false,
  tints: { field: 0, snake: 0, food: 0 },
  corner: 0,
  doors: undefined,
  cards: "on-board",
  rules: 1,
  arena: "",
};

/** The page that the element is in. */
export interface Page {
  readonly request: PageRequest;
  readonly language: Language;
  /** Its games are only being tried out, and leave nothing in storage. */
  readonly isTrial: boolean;
  /** What the level on trial is called, which the element does not show. */
  readonly trialTitle: string;
  /** Where the element's saved game belongs, with the options that it has now. */
  readonly saveSlot: string;
  /** It is Tanchi's own page, though that may be in a frame. */
  readonly isOwn: boolean;
  /** It is in no frame. */
  readonly isTop: boolean;
  readonly address: string;
  /** The address that the page itself gives for others, if any. */
  readonly canonical?: string | undefined;
  /** Without loading anything, or adding to the history. */
  replaceAddress(address: string): void;
  /** An attribute just as it was typed. */
  typed(attribute: string): string;
  /** The hosted copy that shared links open, if there is one. */
  readonly gamePage: URL | false | undefined;
  /** To that, or else to the post. `sender` may be empty. */
  linkTo(code: string, sender: string): string;
  /** Takes a replay out of the address, so that a reload does not open it again. */
  forgetLink(): void;
  reload(): void;
}

export interface Device {
  readonly isTouch: boolean;
  readonly theme: Theme;
  readonly prefersReducedMotion: boolean;
  readonly hasSound: boolean;
  readonly canVibrate: boolean;
  readonly canShare: boolean;
  /** On an iPhone or an iPad, where such an app has storage apart from Safari's. */
  readonly isHomeScreenApp: boolean;
  readonly canFillScreen: boolean;
  readonly isFullScreen: boolean;
  /** Whether the element is all that there is, so that a swipe has nothing else to scroll. */
  readonly ownsScreen: boolean;
  /** What the key in this place types, if the browser knows. */
  typedBy(code: string): string | undefined;
  vibrate(pattern: number[]): void;
  toggleFullScreen(): Promise<void>;
  /** Resolves to whether the system's share sheet opened. The picture goes along if it can. */
  share(data: ShareData, picture?: File): Promise<boolean>;
  /** Resolves to whether the text reached the clipboard. If not, it is selected where it is on show. */
  copy(text: string): Promise<boolean>;
  download(file: File): void;
  /** Resolves to nothing for a file in an encoding other than UTF-8 or UTF-16. */
  textOf(file: File): Promise<string | undefined>;
}
