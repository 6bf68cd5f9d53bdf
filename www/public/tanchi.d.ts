import type { Bot, State } from "./engine.js";

export type { Bot, State };

/** The state, and who is steering. */
export interface Detail extends State {
  role: "own" | "replay" | "autopilot" | "bot";
}

export interface TanchiEventMap {
  /** A game's first start. */
  "snake-start": CustomEvent<Detail>;
  "snake-eat": CustomEvent<Detail>;
  /** A game is over or won. */
  "snake-end": CustomEvent<Detail>;
  /** A new game, phase, score, stage or whole second. */
  "snake-change": CustomEvent<Detail>;
  /** The language on show has changed. */
  "snake-language": CustomEvent<"en" | "zh">;
}

/** `<tanchi-snake>`. Importing "tanchi" defines it. */
export interface TanchiSnakeElement extends HTMLElement {
  /** The element can be used. Rejects only if the engine cannot load. */
  readonly ready: Promise<void>;
  /** The language on show, which the player may have changed. */
  readonly language: "en" | "zh";
  /**
   * Asked once before each step of the first seat. If it throws or returns nonsense, the game pauses
   * and says so. `null` removes it.
   */
  bot: Bot | null;
  /** Starts, resumes, or after the end starts anew. */
  start(): void;
  pause(): void;
  /** A new game. */
  reset(): void;
  /** `null` before `ready`, and while a bad option's message shows. */
  state(): State | null;
  /** The game so far as a code; `null` whenever `state()` is. */
  save(): string | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "tanchi-snake": TanchiSnakeElement;
  }
  interface GlobalEventHandlersEventMap extends TanchiEventMap {}
}
