import { OPTIONS } from "../../element/attribute-names.ts";
import { isForScore, recordedIn, takes, unsuitedTwists } from "../../engine/index.ts";
import type { Mode } from "../../public/engine";
import type { Language } from "../../text/index.ts";
import { Desk } from "../studio/desk.ts";
import { History } from "../studio/history.ts";
import {
  codeOf,
  faultOf,
  gameOf,
  isSame,
  omit,
  pick,
  published,
  type Tag,
  tagOf,
} from "../studio/tag.ts";
import { EMBED_TEXTS } from "./texts.ts";

/** What a run is there for: to be raced, to be watched, or only for its rules. */
export type RunUse = "challenge" | "replay" | "game";

/** What the blogger has chosen so far. */
export class Form extends Desk {
  /** The last game that was played to its end in the preview, and the options of the time. */
  #played: { code: string; options: Tag } | undefined;

  constructor(language: Language, onChange: () => void) {
    super(language, History.restore("embed") ?? new History(published({}), "embed"), onChange);
  }

  get texts() {
    return EMBED_TEXTS[this.language];
  }

  get mode(): Mode {
    return (this.tag.mode ?? "classic") as Mode;
  }

  /** The game of the code that the tag has, if it has one. */
  get recorded() {
    const signed = this.tag.challenge ?? this.tag.replay;
    return signed ? recordedIn(codeOf(signed)) : undefined;
  }

  protected adopt(tag: Tag): void {
    const fault = faultOf(tag);
    if (fault) throw fault;
    this.replace({ ...pick({ ...this.tag, ...tag }, ["script"]), ...published(tag) });
  }

  protected keep(): void {
    this.history.keep("embed");
  }

  /** Sizes, seats and the speed are each mode's own. A map waits for Classic to be chosen again. */
  chooseMode(mode: Mode): void {
    const unsuited: string[] = unsuitedTwists(mode);
    const twists = this.tag.twists?.split(" ").filter((twist) => !unsuited.includes(twist));
    const kept = pick(this.tag, ["map", "seed", "goal", "seconds", "wrap"]);
    this.replace(tagOf({ ...omit(this.tag, OPTIONS), ...gameOf({ mode }), ...kept, twists }));
  }

  /** A run that could become the challenge. It outlasts any change but one of the rules. */
  get lastRun(): string | undefined {
    const { code, options = {} } = this.#played ?? {};
    return code !== this.tag.challenge && isSame(options, pick(this.tag, OPTIONS))
      ? code
      : undefined;
  }

  offerRun(code: string): void {
    if (code === this.#played?.code) return;
    this.#played = { code, options: pick(this.tag, OPTIONS) };
    this.onChange();
  }

  setChallenge(code: string): void {
    this.replace({ ...omit(this.tag, [...OPTIONS, "replay", "autopilot"]), challenge: code });
  }

  useRun(use: RunUse): void {
    const { recorded: run, tag } = this;
    if (!run || (use === "challenge" && !isForScore(run.game))) return;
    const { mode, seed, date } = run.game;
    const own = takes(mode, "seed") ? { seed } : { date: date ?? undefined };
    const code = use === "game" ? {} : { [use]: tag.challenge ?? tag.replay };
    const rest = omit(tag, [...OPTIONS, "challenge", "replay"]);
    this.replace({ ...rest, ...gameOf({ ...run.options, ...own }), ...code });
  }
}
