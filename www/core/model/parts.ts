// The types of the model's parts.

import type { Link, Status, Summary, TanchiError, Verdict } from "../../engine/index.ts";
import type { Detail } from "../../public/tanchi";
import type { Save, Score } from "../../storage/profile.ts";
import type { Language } from "../text/index.ts";
import type { FocusPlace, Sight } from "./surroundings.ts";

/** A room's game. The feature adds its own state. */
export interface InRoom {
  kind: "room";
  /** What the game that has just ended adds to the player's record, if anything. */
  credit?: "played" | "won" | undefined;
}

/** Where the game on the board has come from. */
export type Source =
  /** What the page and the player have chosen between them. */
  | { kind: "chosen" }
  | InRoom
  | { kind: "race"; code: string; isOwn?: boolean }
  | {
      kind: "replay";
      code: string;
      isOwn?: boolean;
      /** It came in a link, and the reader has yet to choose what to do with it. */
      isInviting?: boolean;
      /** If it is the player's own try at a race: the code that they raced. */
      raced?: string | undefined;
    };

/** What has been taken up of the page's attributes and address. */
export interface Embedding {
  /** The game to race that the page has set. */
  challenge?: Link | undefined;
  /** The page has one, though it may be unread yet, or unreadable. */
  expectsChallenge?: boolean;
  /** The page has a pack, though that may be unread yet, or unreadable. */
  expectsPack?: boolean;
  /** The last replay that the address or the `replay` attribute gave. */
  link?: Link & { text: string };
  /** The last run that was chosen in a table. Another name there may have the very same code. */
  picked?: Link | undefined;
  /** The attributes have yet to be taken up, because they need a part that has not come. */
  isPending?: boolean;
  /** The reader cannot change the mode or its options. */
  isFixed: boolean;
  label: string;
  isLabelCut?: boolean;
  /** The selector for the comments from which the table under the game is made. */
  replies?: string | undefined;
  /** It is `compact`, and the reader has yet to open it. */
  isFolded?: boolean | undefined;
  /** Where this element's games are saved. */
  saveSlot: string;
}

export interface Attention {
  /** The reader has come near. Before that it needs no header, cards or controls. */
  isNear: boolean;
  sight: Sight;
  focus: FocusPlace;
  /** The reader has turned to the game, and has not scrolled since. */
  isEngaged: boolean;
}

/** An engine error, or one of the element's own in the same shape. */
export type Fault = Omit<TanchiError, "code" | "name" | "message"> & {
  code: TanchiError["code"] | "no-wasm" | "blocked";
};

/** What the player has to beat: a score, or with a goal the fastest run to it. */
export interface Best {
  score: number;
  fastest?: Score | undefined;
}

export interface Result
  extends Summary,
    Pick<
      Status,
      | "length"
      | "longest"
      | "role"
      | "scoreboard"
      | "splits"
      | "rating"
      | "cheer"
      | "endless"
      | "task"
    > {
  race?: { verdict: Verdict; ghost: Summary; name: string; isOwn: boolean };
  /** Missing if the game ran too long for a code. */
  code?: string | undefined;
  /** As it was before this game, if that competes. */
  best?: Best;
  isRecord?: boolean;
  /** Its entry in the top five, if it got one. */
  id?: string;
}

/** The player's unfinished game on the board, and its record as this element last saw it. */
export interface CurrentSave extends Required<Pick<Save, "game" | "begunOn">> {
  id: string;
  save?: Save;
}

/** Why the page's bot has been stopped, and what it threw or returned. */
export interface BotTrouble {
  kind: "threw" | "nonsense";
  quote: string;
}

export interface HostEvent {
  name: `snake-${string}`;
  detail: Detail | Language | null;
}
