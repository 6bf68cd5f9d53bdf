import type { Options, RuleOption } from "../../engine/index.ts";

export interface OptionWords {
  /** Beside its control, and in a game's description if it has no phrase. */
  label: string;
  /** One of its values in a list, if not the bare number. */
  value?(value: number): string;
  /** In a game's description. */
  phrase?(value: number, options: Options): string;
}

/** The options that menus offer or descriptions name. A new rule of the engine asks for its words here. */
export type OptionsWords = Record<
  RuleOption | "foods" | "wrap" | "players" | "rivals" | "skill" | "stage",
  OptionWords
>;
