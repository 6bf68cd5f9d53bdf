import type { Mode } from "../public/engine";
import type { Catalogue, ModeFacts, OptionName } from "./data";
import { readCatalogue } from "./generated/tanchi.js";

let known: Catalogue | undefined;

/** The engine's table of modes. The engine must have loaded. */
export function catalogue(): Catalogue {
  known ??= readCatalogue();
  return known;
}

export const modes = () => catalogue().modes.map(({ mode }) => mode);

export const isMode = (name: unknown): name is Mode => modes().includes(name as Mode);

export const factsOf = (mode: Mode) =>
  catalogue().modes.find((facts) => facts.mode === mode) as ModeFacts;

export const takes = (mode: Mode, option: OptionName) => factsOf(mode).takes.includes(option);
