import type { Fault } from "../../app/model.ts";
import { OPTIONS } from "../../element/attribute-names.ts";
import type { Summary } from "../../engine/index.ts";
import { clearSketch, readSketch, resizeSketch } from "../../engine/maker.ts";
import { commit, remove } from "../../storage/commit.ts";
import { newId } from "../../storage/ids.ts";
import { hasRoomFor, type Level, levels } from "../../storage/levels.ts";
import type { Language } from "../../text/index.ts";
import { mapFaultWords } from "../../views/faults.ts";
import { Desk } from "../studio/desk.ts";
import { History } from "../studio/history.ts";
import { readWrapped, unwrappedMap } from "../studio/pasted.ts";
import { isSame, pick, type Tag } from "../studio/tag.ts";
import { blankLevel, forReaders, levelFrom, modeOf, proofOf, withRun } from "./level.ts";
import { MAKER_TEXTS } from "./texts.ts";

export type Pane = "draw" | "rules" | "try" | "share" | "levels";

/** An imported file may hold a map that no grid can show. It stays in storage. */
function isDrawable({ tag }: Level): boolean {
  try {
    return readSketch(tag.map ?? "") === tag.map;
  } catch {
    return false;
  }
}

/** The latest first. */
export const storedLevels = () =>
  levels
    .entries()
    .filter(([, level]) => isDrawable(level))
    .sort(([, a], [, b]) => b.at - a.at);

/** What this tab was at, or else the latest level, or else a new one. */
function lastHistory(): History {
  const history = History.restore("maker");
  const stored = history && levels.get(history.id);
  if (history && stored && isDrawable(stored)) history.change(stored.tag);
  if (history && (stored || history.past.length)) return history;
  const [id = newId(), latest] = storedLevels()[0] ?? [];
  return new History(latest?.tag ?? blankLevel(), id);
}

/** The maker's levels, the one that is open, and what is on show. */
export class Workshop extends Desk {
  pane: Pane = "draw";
  /** The map's text just as it was typed, for as long as the map is what that came to. */
  typed: { text: string; map: string; problem: string } | undefined;
  /** Until the page is left, each can be brought back. */
  readonly deleted = new Map<string, Level>();
  /** What storage could not keep, or what opening a game has changed. */
  warning = "";
  readonly #histories = new Map<string, History>();
  #proof: { tag: Tag; run: Summary | undefined } | undefined;

  constructor(language: Language, onChange: () => void) {
    super(language, lastHistory(), onChange);
  }

  get texts() {
    return MAKER_TEXTS[this.language];
  }

  get map(): string {
    return this.tag.map ?? "";
  }

  get proof(): Summary | undefined {
    if (this.#proof?.tag !== this.tag) this.#proof = { tag: this.tag, run: proofOf(this.tag) };
    return this.#proof.run;
  }

  /** On a grid, the signs of a map's text need no explaining. */
  override get problem(): string {
    const { fault, texts, gameTexts } = this;
    return fault?.code === "bad-map"
      ? texts.unplayable(...mapFaultWords(gameTexts, fault))
      : super.problem;
  }

  protected override forReaders(tag: Tag): Tag {
    return forReaders(tag);
  }

  protected keep(): void {
    const { history, tag, texts, gameTexts } = this;
    const [level, stored] = [{ at: Date.now(), tag }, levels.get(history.id)];
    history.keep("maker");
    if (stored && isSame(stored.tag, tag)) return;
    if (!hasRoomFor(history.id, level)) {
      this.warning = texts.full;
      return;
    }
    const losses = commit([levels.write(history.id, level)]);
    const lost = (["saves", "replays"] as const).find((kind) => losses[kind]);
    this.warning = losses.isRefused ? texts.refused : lost ? gameTexts.warnings[lost] : "";
  }

  /** It becomes a level of its own, unless the list has one with that title, map and rules. */
  protected adopt(tag: Tag): void {
    const level = levelFrom(tag);
    const essence = (each: Tag) => pick(each, ["label", ...OPTIONS]);
    const [id = newId(), own] =
      storedLevels().find(([, each]) => isSame(essence(each.tag), essence(level))) ?? [];
    this.show(id, { ...pick(own?.tag ?? {}, ["challenge", "sheet", "script"]), ...level });
    const mode = modeOf(tag);
    if (mode === "classic") return;
    this.warning ||= this.texts.converted(this.gameTexts.modes[mode][0]);
    this.onChange();
  }

  protected override refuse(reason: string): false {
    this.pane = "levels";
    return super.refuse(reason);
  }

  /** Opens a level for drawing, and stores it if it is new. */
  show(id: string, tag: Tag): void {
    this.deleted.delete(id);
    this.#histories.set(this.history.id, this.history);
    this.history = this.#histories.get(id) ?? new History(tag, id);
    this.pane = "draw";
    this.replace(tag);
  }

  create(tag = blankLevel()): void {
    this.show(newId(), tag);
  }

  delete(id: string, level: Level): void {
    remove([levels.keyOf(id)]);
    const wasUnsaved = !!this.warning;
    this.deleted.set(id, level);
    this.warning = "";
    if (id === this.history.id) {
      const [next = newId(), latest] = storedLevels()[0] ?? [];
      this.history = new History(latest?.tag ?? blankLevel(), next);
      this.history.keep("maker");
    } else if (wasUnsaved) {
      // There may now be room for it.
      this.keep();
    }
    this.onChange();
  }

  /** Another tab has changed a level. If it is this one, undo still leads back to what was here. */
  catchUp(): void {
    const stored = levels.get(this.history.id);
    if (stored && isDrawable(stored)) this.history.change(stored.tag);
    this.history.keep("maker");
    this.onChange();
  }

  resize(cols: number, rows: number): void {
    this.change(resizeSketch(this.map, this.tag.sheet ?? "", cols, rows));
  }

  clear(): void {
    this.change({ map: clearSketch(this.map), sheet: undefined });
  }

  /** The grid follows the text however wrong that is, if only it has cells to show. */
  type(text: string, isPasted: boolean): void {
    if (isPasted && readWrapped(text)) {
      this.typed = undefined;
      this.open(text);
      return;
    }
    try {
      this.typed = { text, map: readSketch(unwrappedMap(text)), problem: "" };
      this.change({ map: this.typed.map, sheet: undefined }, isPasted ? undefined : "map");
    } catch (fault) {
      this.typed = {
        text,
        map: this.map,
        problem: text.trim() && this.explain(fault as Fault, {}),
      };
      this.onChange();
    }
  }

  /** A trial has ended with this code. */
  offerRun(code: string): void {
    const proved = withRun(this.tag, code);
    if (proved) this.replace(proved);
  }
}
