// What storage could not keep, until the player has been told.
import type { Losses } from "../storage/commit.ts";

const WORST_FIRST = ["saves", "refused", "replays"] as const;

type Warning = (typeof WORST_FIRST)[number];

/** A warning stays until it has stood beside a result, since nobody reads while they steer. */
export class Warnings {
  readonly #due = new Set<Warning>();
  #seen: Warning | undefined;
  #knowsOfRefusal = false;

  get showing(): Warning | undefined {
    return WORST_FIRST.find((warning) => this.#due.has(warning));
  }

  add(losses: Losses | undefined): void {
    // A browser that refuses one record will refuse the next, which is no news.
    if (losses?.isRefused && !this.#knowsOfRefusal) this.#due.add("refused");
    this.#knowsOfRefusal ||= !!losses?.isRefused;
    for (const warning of ["saves", "replays"] as const) {
      if (!losses?.[warning]) continue;
      this.#due.add(warning);
      if (this.#seen === warning) this.#seen = undefined;
    }
  }

  gameEnded(): void {
    this.#seen = this.showing;
  }

  gameStarted(): void {
    if (this.#seen) this.#due.delete(this.#seen);
    this.#seen = undefined;
  }
}
