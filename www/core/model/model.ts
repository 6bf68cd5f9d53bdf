import {
  type Bot,
  FOODS,
  factsOf,
  hasPart,
  SKINS,
  type Status,
  type Style,
  type Theme,
  type Twist,
} from "../../engine/index.ts";
import type { ChosenGame, ReadonlyChosenGame } from "../../storage/chosen-game.ts";
import type { Profile, ReadonlyProfile, SavedGame } from "../../storage/profile.ts";
import type { ReadonlySettings, Settings } from "../../storage/settings.ts";
import type { SoundEffect } from "../audio/effects.ts";
import { type Language, TEXTS, type Texts } from "../text/index.ts";
import { Gamepads } from "./gamepads.ts";
import type {
  Attention,
  Best,
  BotTrouble,
  CurrentSave,
  Embedding,
  Fault,
  HostEvent,
  Result,
  Source,
} from "./parts.ts";
import type { Playable } from "./playable.ts";
import type { Screen } from "./screens.ts";
import { type Device, type Page, UNMEASURED } from "./surroundings.ts";
import { StorageWarning } from "./warning.ts";

/** What one element is showing. Only actions change it. */
export class Model {
  hasEngine = false;
  /** The game on the board. All that views need of it is in `status`. */
  match: Playable | undefined;
  status: Status | undefined;
  source: Source = { kind: "chosen" };
  /** The last game that ended, until another starts. */
  result: Result | undefined;
  best: Best = { score: 0 };
  /** Those of the game on the board that the player had not met when it began. */
  newTwists: Twist[] = [];
  currentSave: CurrentSave | undefined;
  /** The last game that the player gave up, which they can still bring back. */
  dropped: SavedGame | undefined;
  /** Shown over the game, which stays as it was. */
  screen: Screen | undefined;
  /** Shown in place of the game. */
  fault: Fault | undefined;
  bot: { steer: Bot; trouble?: BotTrouble | undefined } | undefined;
  /** The text of the live region. */
  announcement = "";
  measures = UNMEASURED;
  readonly embedding: Embedding = { isFixed: false, label: "", saveSlot: "" };
  readonly attention: Attention = {
    isNear: false,
    sight: "unknown",
    focus: "outside",
    isEngaged: false,
  };
  readonly chosen: ChosenGame;
  readonly gamepads = new Gamepads();
  readonly warning = new StorageWarning();
  /** These wait here until the outermost action has finished. */
  readonly outbox = { sounds: [] as SoundEffect[], events: [] as HostEvent[] };

  constructor(
    readonly settings: Settings,
    readonly profile: Profile,
    readonly page: Page,
    readonly device: Device,
    chosenGameOf: (model: Model) => ChosenGame,
  ) {
    this.chosen = chosenGameOf(this);
  }

  get wantedLanguage(): Language {
    return this.settings.get("lang") ?? this.page.language;
  }

  /** Until the wanted one has come, the one that has. */
  get language(): Language {
    const wanted = this.wantedLanguage;
    return wanted in TEXTS ? wanted : (Object.keys(TEXTS)[0] as Language);
  }

  /** Until then `texts` may have only those of `en-early.ts`. */
  get hasWords(): boolean {
    return this.hasEngine || hasPart(this.language);
  }

  get texts(): Texts {
    return TEXTS[this.language];
  }

  get theme(): Theme {
    const theme = this.settings.get("theme");
    return theme === "auto" ? this.device.theme : theme;
  }

  /** That of a mode, or else of the game on the board. The usual stands in for what has yet to come. */
  style(mode = this.status?.game.mode ?? "classic"): Style {
    const { settings, measures } = this;
    const look = hasPart("rest") ? settings.get("look") : "garden";
    return {
      look: look === "auto" ? factsOf(mode).look : look,
      theme: this.theme,
      skin: hasPart("solo") ? settings.get("skin") : SKINS[0],
      food: hasPart("solo") ? settings.get("food") : FOODS[0],
      tints: measures.tints,
      corner: measures.corner,
      reducedMotion: this.device.prefersReducedMotion,
    };
  }

  /** The code that is watched or raced. */
  get code(): string | undefined {
    return "code" in this.source ? this.source.code : undefined;
  }

  /** The wait for a part or for long codes, if the player is in one. */
  get opening(): Screen<"opening"> | undefined {
    return this.screen?.name === "opening" ? this.screen : undefined;
  }

  get hasFocus(): boolean {
    return this.attention.focus !== "outside";
  }

  get wantsPad(): boolean {
    return this.settings.get("pad") ?? this.device.isTouch;
  }

  /** Somebody who watches a room has nothing to steer. */
  get hasPad(): boolean {
    return this.wantsPad && this.status?.game.seat !== null;
  }

  /** Several players are at the one keyboard or screen, each with a seat. */
  get isShared(): boolean {
    const { status, source } = this;
    return (
      !!status && status.game.players > 1 && status.role !== "replay" && source.kind !== "room"
    );
  }

  /** Two of them face each other across a touch screen. */
  get isFacing(): boolean {
    return this.isShared && this.device.isTouch;
  }

  get isLocked(): boolean {
    return performance.now() < (this.status?.lockedUntilMs ?? 0);
  }

  get isSteering(): boolean {
    const { status } = this;
    return !!status?.hasPeople && (status.game.phase === "running" || !!status.countdown);
  }
}

/** The model as views and input see it: with no way to change it, though a thumb may steer. */
export interface ReadonlyModel
  extends Readonly<Omit<Model, "match" | "outbox" | "chosen" | "settings" | "profile">> {
  readonly chosen: ReadonlyChosenGame;
  readonly match: Pick<Playable, "options" | "state" | "steer" | "survey"> | undefined;
  readonly settings: ReadonlySettings;
  readonly profile: ReadonlyProfile;
}

export type Action<Given extends unknown[] = []> = (model: Model, ...given: Given) => void;

/** For code outside an action, such as a listener or a task that takes a while. */
export interface App {
  readonly model: ReadonlyModel;
  /** Runs an action on the model, and then shows what has changed. */
  readonly run: <Given extends unknown[]>(action: Action<Given>, ...given: NoInfer<Given>) => void;
}

/** All that a view is given. It reads the model, and its controls run actions. */
export interface View extends App {
  readonly focusBoard: () => void;
}
