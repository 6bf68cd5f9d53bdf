import type { Part } from "../../engine/index.ts";
import type { KeyAction } from "../../storage/records/keys.ts";
import type { Fault } from "./parts.ts";

/** Every screen by its name, with the state that it has while it is open. Features add theirs. */
export interface Screens {
  /** A feature must provide the menu, and what takes its place where the game is fixed. */
  menu: unknown;
  briefing: unknown;
  result: unknown;
  problem: { fault: Fault };
  /** A part is being loaded, or long codes opened. This is what follows then, or if the player gives up. */
  opening: { part: Part; codes: string[]; proceed(): unknown; giveUp?: (() => void) | undefined };
}

export type ScreenName = keyof Screens;

/** A screen that is open. It is replaced when its state changes. */
export type Screen<Name extends ScreenName = ScreenName> = {
  [Each in Name]: Screens[Each] & {
    name: Each;
    /** The action, or the place among the seats' keys, that the next key will be bound to. */
    rebinding?: KeyAction | number | undefined;
  };
}[Name];

/** The screens that need nothing to begin with. */
export type PlainScreen = {
  [Name in ScreenName]: object extends Screens[Name] ? Name : never;
}[ScreenName];
