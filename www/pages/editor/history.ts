import { isSame, type Tag } from "./tag.ts";

const MOST_STEPS = 200;

/** A tag's changes, for undo and redo. A tab keeps them through a reload, and a visit elsewhere. */
export class History {
  past: Tag[] = [];
  future: Tag[] = [];
  /** What was last typed into. More of the same is one step with it. */
  #field: string | undefined;

  constructor(
    public present: Tag,
    /** What it is the history of. */
    readonly id: string,
  ) {}

  static restore(page: string): History | undefined {
    try {
      const { present, id, past, future } = JSON.parse(sessionStorage[`tanchi:history:${page}`]);
      return Object.assign(new History(present, id), { past, future });
    } catch {
      return undefined;
    }
  }

  keep(page: string): void {
    try {
      sessionStorage[`tanchi:history:${page}`] = JSON.stringify(this);
    } catch {
      // A level itself is stored elsewhere, and the player is told if that fails.
    }
  }

  change(tag: Tag, field?: string): void {
    if (isSame(tag, this.present)) return;
    if (!field || field !== this.#field)
      this.past = [...this.past, this.present].slice(-MOST_STEPS);
    [this.present, this.future, this.#field] = [tag, [], field];
  }

  /** Each returns whether there was a step to take. */
  undo(): boolean {
    return this.#step(this.past, this.future);
  }

  redo(): boolean {
    return this.#step(this.future, this.past);
  }

  #step(from: Tag[], to: Tag[]): boolean {
    const tag = from.pop();
    if (!tag) return false;
    to.push(this.present);
    [this.present, this.#field] = [tag, undefined];
    return true;
  }
}
