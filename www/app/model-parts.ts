// The types of the model's parts.
import type {
  Achievement,
  MixName,
  Rating,
  Role,
  Scoreboard,
  Split,
  Summary,
  Verdict,
} from "../engine/index.ts";
import type { TanchiError, Twist } from "../public/engine";
import type { Detail } from "../public/tanchi";
import type { Save } from "../storage/saves.ts";
import type { Score } from "../storage/scores.ts";
import type { Language } from "../text/index.ts";
import type { Picture } from "./surroundings.ts";

export type SheetName =
  | "modes"
  | "twists"
  | "lobby"
  | "briefing"
  | "journey"
  | "quest"
  | "settings"
  | "help"
  | "scores"
  | "record"
  | "result"
  | "share"
  | "opening"
  | "problem";

/** An engine error, or one of the element's own in the same shape. */
export type Fault = Omit<TanchiError, "code" | "name" | "message"> & {
  code: TanchiError["code"] | "no-wasm" | "blocked";
};

export interface Result extends Summary {
  length: number;
  longest: number;
  role: Role;
  scoreboard: Scoreboard | null;
  race?: { verdict: Verdict; rival: Summary };
  /** Missing if the game ran too long for a code. */
  code?: string | undefined;
  /** Its entry in the top five, if it got one. */
  id?: string;
  isRecord?: boolean;
  /** The best score before it, if it competes. */
  best?: number;
  splits: Split[];
  /** With a goal: the fastest run to it before this one. */
  fastest?: Score | undefined;
  rating: Rating | null;
  /** The achievements that it has brought. */
  achievements?: Achievement[];
}

/** What the player last did in the picker of twists, which it then explains. */
export type TwistPick =
  { added: Twist; replaced: Twist[] } | { takenOff: Twist } | { mix: MixName };

export interface SavedGame {
  id: string;
  save: Save;
}

/** The player's unfinished game on the board, and its record as this element last saw it. */
export interface Held extends Required<Pick<Save, "game" | "begunOn">> {
  id: string;
  save?: Save;
}

/** Why the page's bot has been stopped, and what it threw or returned. */
export interface BotTrouble {
  kind: "threw" | "nonsense";
  quote: string;
}

export interface Shared {
  code: string;
  /** A replay's link, a reply to the page's challenge, or a challenge as a link or a tag. */
  kind: "replay" | "reply" | "link" | "tag";
  text: string;
  picture: Picture | undefined;
  /** The Embed screen with this challenge. */
  studio?: string | undefined;
  canBeRaced: boolean;
  /** Once that has been tried: whether the text is on the clipboard, or only selected. */
  copy?: "copied" | "selected" | undefined;
  hasTriedSaving?: boolean;
  isTooLong: boolean;
}

export interface HostEvent {
  name: `snake-${string}`;
  detail: Detail | Language | null;
}
