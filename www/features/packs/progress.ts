// Where the reader is in the page's pack.
import type { ReadonlyModel } from "../../core/model/index.ts";
import type { OpenPack } from "./reading.ts";

export interface PackInPlay extends OpenPack {
  /** The member that is the page's game, from 0. */
  place: number;
  /** A bit for each that was finished on this visit, which counts even if nothing can be stored. */
  done: number;
}

declare module "../../core/model/parts.ts" {
  interface Embedding {
    pack?: PackInPlay | undefined;
  }
}

/** A trial begins from nothing. */
export const storedProgress = ({ page, profile }: ReadonlyModel, { id }: OpenPack) =>
  page.isTrial ? undefined : profile.packs.get(id);

export const isDone = (model: ReadonlyModel, pack: PackInPlay, place: number) =>
  !!(((pack.done | (storedProgress(model, pack)?.done ?? 0)) >> place) & 1);

/** The next that is not done, round to those that were skipped. Nothing once all are. */
export const nextPlace = (model: ReadonlyModel, pack: PackInPlay) =>
  pack.members
    .map((_, step, { length }) => (pack.place + 1 + step) % length)
    .find((place) => !isDone(model, pack, place));

/** A level without a goal or an exit may never be won, so any game of it that ate something will do. */
export const hasJustFinished = ({ result }: ReadonlyModel) =>
  result?.role === "own" &&
  (result.phase === "won" ||
    (result.mode === "classic" && !result.goal && !result.task && result.eaten > 0));
