// Finds out whether puzzles can be solved, in tasks short enough never to hold up the page.

import type { Solution } from "../../engine/index.ts";
import { Solving } from "../../engine/maker.ts";
import { nextTask } from "../../lib/next-task.ts";

const LONGEST_TASK_MS = 10;
const POSITIONS_BETWEEN_LOOKS = 500;
/** Undo, and a pack's list, need no second search. */
const MOST_KEPT = 300;

export type Verdict = Solution | { kind: "solving" | "stopped" };

/** It has one search at a time, whose memory is freed as soon as nobody waits for it. */
export class Solver {
  readonly #verdicts = new Map<string, Verdict>();
  #wanted: string[] = [];
  #current: { map: string; search: Solving } | undefined;
  #isBusy = false;

  constructor(readonly onVerdict: () => void) {}

  verdictOf(map: string): Verdict {
    return this.#verdicts.get(map) ?? { kind: "solving" };
  }

  /** These playable maps are on show, and no others. Small ones have their verdicts at once. */
  want(maps: string[]): void {
    this.#wanted = maps;
    if (this.#current?.map === this.#next) return;
    this.#work();
    if (!this.#isBusy) this.#goOn();
  }

  stop(map: string): void {
    this.#verdicts.set(map, { kind: "stopped" });
    if (this.#current?.map === map) this.#drop();
    this.onVerdict();
  }

  resume(map: string): void {
    this.#verdicts.delete(map);
    this.onVerdict();
  }

  get #next(): string | undefined {
    return this.#wanted.find((map) => !this.#verdicts.has(map));
  }

  #drop(): void {
    this.#current?.search.free();
    this.#current = undefined;
  }

  /** One task's share. Returns whether it has reached a verdict. */
  #work(): boolean {
    const deadline = performance.now() + LONGEST_TASK_MS;
    let hasNews = false;
    for (let map = this.#next; ; map = this.#next) {
      if (map !== this.#current?.map) this.#drop();
      if (map === undefined) return hasNews;
      this.#current ??= { map, search: new Solving(map) };
      if (performance.now() >= deadline) return hasNews;
      const solution = this.#current.search.advance(POSITIONS_BETWEEN_LOOKS);
      if (!solution) continue;
      this.#verdicts.set(map, solution);
      for (const old of [...this.#verdicts.keys()].slice(0, -MOST_KEPT)) this.#verdicts.delete(old);
      hasNews = true;
    }
  }

  async #goOn(): Promise<void> {
    this.#isBusy = true;
    while (this.#current) {
      await nextTask();
      if (this.#work()) this.onVerdict();
    }
    this.#isBusy = false;
  }
}
