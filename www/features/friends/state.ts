// What the tables add to the shell's model.

import { changeScreen } from "../../core/actions/screens.ts";
import type { Model, Screen } from "../../core/model/index.ts";
import type { Refusal } from "../../engine/runs.ts";
import type { Run } from "../../storage/profile.ts";

export type Entry = [id: string, run: Run];

/** How many of a chat's runs were new, were there already, and were left out for each cause. */
export type Report = Record<"added" | "known" | Refusal, number>;

export interface Friends {
  /** The game whose table is on show. Without one, there is only the list of tables. */
  start?: string | undefined;
  /** The screen from which it was opened. */
  from?: Screen | undefined;
  /** The row that shows its buttons. */
  chosen?: string | undefined;
  /** How many rows are on show. */
  most?: number;
  /** What the field under the table is for just now. */
  work?: "pasting" | "csv" | undefined;
  outcome?: Report | "reading" | "tooLarge" | undefined;
  /** A chat that had only runs of other games, which can have a table of their own. */
  elsewhere?: string | undefined;
}

declare module "../../core/model/screens.ts" {
  interface Screens {
    friends: Friends;
  }
}

export const amend = (model: Model, change: Friends) =>
  changeScreen(model, { name: "friends", ...change });

declare module "../../core/model/parts.ts" {
  interface Result {
    /** The player's place among friends, with their best run of this game. */
    standing?: { start: string; place: number; of: number };
  }
  interface Embedding {
    /** The page's game, and the runs of it in the comments. Those are not stored, so that one goes with its comment. */
    comments?:
      | { start: string; entries: Entry[] }
      | "badSelector"
      | "noGame"
      | "unproved"
      | undefined;
  }
}
