import type { Twist } from "../../engine/index.ts";
import type { TwistParts } from "../../engine/twists.ts";

/** A field that a twist must have if it has any such part, and otherwise must not. */
type Named<Field extends string, Part extends string, More = unknown> = [Part] extends [never]
  ? { [Each in Field]?: More }
  : { [Each in Field]: Record<Part, string> & More };

/** All the words of one twist. The engine says which parts each has. */
type Entry<Parts extends TwistParts[Twist]> = {
  name: string;
  rule: string;
} /** For a screen reader, with any cause of death that lies on the board. */ & Named<
  "things",
  Parts["item"],
  Partial<Record<Parts["cause"], string>>
> &
  /** What a screen reader says in turn-by-turn play. */
  Named<"cues", Parts["cue"]> &
  Named<"deaths", Parts["cause"]> &
  /** Why it cannot go with another. */
  Named<"clashes", Parts["clash"]> &
  (Parts["gauge"] extends true ? { gauge(value: number): string } : { gauge?: never });

export type Entries = { [Each in Twist]: Entry<TwistParts[Each]> };
