import type { Mode, Twist } from "../public/engine";
import type { Catalogue, Clash, ModeFacts, OptionName } from "./data";
import { readCatalogue } from "./generated/tanchi.js";

let known: Catalogue | undefined;

/** The engine's tables of modes and twists. The engine must have loaded. */
export function catalogue(): Catalogue {
  known ??= readCatalogue();
  return known;
}

export const modes = () => catalogue().modes.map(({ mode }) => mode);

export const isMode = (name: unknown): name is Mode => modes().includes(name as Mode);

export const factsOf = (mode: Mode) =>
  catalogue().modes.find((facts) => facts.mode === mode) as ModeFacts;

export const takes = (mode: Mode, option: OptionName) => factsOf(mode).takes.includes(option);

/** Why two twists cannot go together, if they cannot. */
export const clashOf = (one: string, other: string): Clash | undefined =>
  catalogue().conflicts.find(
    ([a, b]) => (a === one && b === other) || (b === one && a === other),
  )?.[2];

/** Those of the names that are twists, in their usual order. */
export const twistsAmong = (names: readonly string[]): Twist[] =>
  catalogue().twists.filter((twist) => names.includes(twist));

/** The named mix that has just these twists, which are in their usual order. */
export const mixOf = (twists: readonly string[]) =>
  catalogue().mixes.find((mix) => `${mix.twists}` === `${twists}`)?.name;

/** A twist that is added takes the place of any that it cannot go with. */
export function toggled(picked: readonly Twist[], twist: Twist): Twist[] {
  const kept = picked.filter((other) => other !== twist && !clashOf(twist, other));
  return picked.includes(twist) ? kept : twistsAmong([...kept, twist]);
}

export const unsuitedTwists = (mode: Mode): Twist[] =>
  takes(mode, "players") ? catalogue().soloTwists : [];

/** The fewest and the most rivals that so many players can have. */
export const rivalRange = (mode: Mode, players: number): [number, number] =>
  factsOf(mode).rivals[players] ?? [0, 0];

export function nearestRivals(mode: Mode, players: number, wanted: number): number {
  const [fewest, most] = rivalRange(mode, players);
  return Math.min(Math.max(wanted, fewest), most);
}
