import type { Fault } from "../../core/model/index.ts";
import {
  checkOptions,
  faultIn,
  type Options,
  readPack,
  recordedIn,
  stopOpening,
} from "../../engine/index.ts";
import { fingerprint } from "../../storage/profile.ts";

export interface OpenPack {
  /** What the reader's progress is stored under. Mending a name or the message leaves it as it is. */
  id: string;
  title: string;
  message: string;
  /** `game` tells a member's games from the others', whatever their seeds. */
  members: { name: string; options: Options; game: string }[];
}

/** An attribute may hold the whole link. */
export const packIn = (text: string) => text.replace(/^https?:.*pack=/s, "");

/** Throws a `Fault` of the option `pack`, whose `problem` is the cause, or that of a member. */
export function openPack(text: string): OpenPack {
  const pack = readPack(packIn(text));
  const members = pack.members.map(({ name, code, isSeeded }) => {
    const recorded = recordedIn(code);
    if (!recorded || !["classic", "puzzle"].includes(recorded.game.mode)) {
      const problem = recorded ? "newer" : (faultIn(code)?.code ?? "damaged");
      // No start is too long to open at once.
      stopOpening(code);
      throw { code: "bad-option", option: "pack", problem } satisfies Fault;
    }
    const { options, game } = recorded;
    // A code can hold a game that no options make.
    checkOptions(options);
    const seed = isSeeded && { seed: game.seed };
    return { name, options: { ...options, ...seed }, game: JSON.stringify(options) };
  });
  return { ...pack, id: fingerprint(pack.members.map(({ code }) => code).join()), members };
}
