import type { Language } from "../../core/text/index.ts";
import {
  isForScore,
  type Mode,
  OPTION_NAMES,
  RULE_OPTIONS,
  recordedIn,
  takes,
  unsuitedTwists,
} from "../../engine/index.ts";
import { isLikelyPuzzle } from "../../engine/maker.ts";
import { profile } from "../../storage/profile.ts";
import { Editor } from "../editor/editor.ts";
import { History } from "../editor/history.ts";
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
} from "../editor/tag.ts";
import { levelFrom } from "../maker/level.ts";
import { levelLike, storeLevel } from "../maker/stored-levels.ts";
import { EMBED_TEXTS } from "./texts.ts";

/** What a run is there for: to be raced, to be watched, or only for its rules. */
export type RunUse = "challenge" | "replay" | "game";

/** A look that is chosen here for one of the player's levels is that level's. Its rules are the maker's business. */
function dressOwnLevel(before: Tag, after: Tag): void {
  const game = [...OPTION_NAMES, "challenge", "replay"];
  const changed = Object.keys(omit({ ...before, ...after }, [...game, "script"])).filter(
    (name) => before[name] !== after[name],
  );
  const isSameGame = isSame(pick(before, game), pick(after, game));
  if (
    !changed.length ||
    !isSameGame ||
    !(before.map ?? before.challenge) ||
    faultOf(pick(before, game))
  )
    return;
  const [id, own] = levelLike(levelFrom(pick(before, [...game, "label"]))) ?? [];
  // What is half typed would make the level one that cannot be shared.
  if (id && own && !own.deletedAt && !faultOf(after))
    storeLevel(id, { ...omit(own.tag, changed), ...pick(after, changed) });
}

/** What the blogger has chosen so far. */
export class Form extends Editor {
  /** How the last download stands, unless it is done and has left the snippet as it was. */
  download: "fetching" | "failed" | "moved" | undefined;
  /** The last game that was played to its end in the preview, and the options of the time. */
  #played: { code: string; options: Tag } | undefined;
  /** The tag as it last was, unless another game is taking its place. */
  #kept: Tag | undefined;

  constructor(language: Language, onChange: () => void) {
    super(
      language,
      History.restore("embed") ??
        new History(profile.drafts.get("embed")?.tag ?? published({}), "embed"),
      onChange,
    );
    this.#kept = this.tag;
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
    this.#kept = undefined;
    this.replace({ ...pick({ ...this.tag, ...tag }, ["script"]), ...published(tag) });
  }

  protected keep(): void {
    const [before, { tag }] = [this.#kept, this];
    this.#kept = tag;
    this.history.keep("embed");
    profile.commit([profile.drafts.write("embed", { at: Date.now(), tag })]);
    if (before) dressOwnLevel(before, tag);
  }

  /** Sizes, seats and the speed are each mode's own. A map waits for its own mode to be chosen again. */
  chooseMode(mode: Mode): void {
    const unsuited: readonly string[] = unsuitedTwists(mode);
    const twists = this.tag.twists?.split(" ").filter((twist) => !unsuited.includes(twist));
    const kept = pick(this.tag, ["map", "seed", "wrap", ...RULE_OPTIONS]);
    // A level's map is no puzzle, nor the other way round.
    if (takes(mode, "map") && isLikelyPuzzle(kept.map ?? "") !== (mode === "puzzle"))
      delete kept.map;
    this.replace(
      tagOf({ ...omit(this.tag, [...OPTION_NAMES, "pack"]), ...gameOf({ mode }), ...kept, twists }),
    );
  }

  /** A run that could become the challenge. It outlasts any change but one of the rules. */
  get lastRun(): string | undefined {
    const { code, options = {} } = this.#played ?? {};
    return code !== this.tag.challenge && isSame(options, pick(this.tag, OPTION_NAMES))
      ? code
      : undefined;
  }

  offerRun(code: string): void {
    if (code === this.#played?.code || this.tag.pack) return;
    this.#played = { code, options: pick(this.tag, OPTION_NAMES) };
    this.onChange();
  }

  setChallenge(code: string): void {
    this.replace({ ...omit(this.tag, [...OPTION_NAMES, "replay", "autopilot"]), challenge: code });
  }

  useRun(use: RunUse): void {
    const { recorded: run, tag } = this;
    if (!run || (use === "challenge" && !isForScore(run.game))) return;
    const { mode, seed, date } = run.game;
    const own = takes(mode, "seed") ? { seed } : { date: date ?? undefined };
    const code = use === "game" ? {} : { [use]: tag.challenge ?? tag.replay };
    const rest = omit(tag, [...OPTION_NAMES, "challenge", "replay"]);
    this.replace({ ...rest, ...gameOf({ ...run.options, ...own }), ...code });
  }
}
