import type { Fault } from "../../core/model/index.ts";
import { mapFaultWords } from "../../core/queries/faults.ts";
import { joined, type Language } from "../../core/text/index.ts";
import { openCode, type Summary } from "../../engine/index.ts";
import { isLikelyPuzzle } from "../../engine/maker.ts";
import { type Level, newId, profile } from "../../storage/profile.ts";
import { Editor } from "../editor/editor.ts";
import { History } from "../editor/history.ts";
import { sizeOf } from "../editor/map-picture.ts";
import { isWrapped, unwrappedMap } from "../editor/pasted.ts";
import { Solver } from "../editor/solver.ts";
import { codeOf, isSame, requestOf, type Tag } from "../editor/tag.ts";
import { isPuzzle, kindOf } from "./kinds.ts";
import { blankLevel, forReaders, levelFrom, modeOf, proofOf, withRun } from "./level.ts";
import { packForReaders, packFrom, placesOf } from "./pack.ts";
import {
  isDrawable,
  isPack,
  levelLike,
  memberIds,
  storedLevels,
  storeLevel,
} from "./stored-levels.ts";
import { MAKER_TEXTS, PACK_MAKER_TEXTS, PUZZLE_MAKER_TEXTS } from "./texts.ts";

export type Pane = "draw" | "rules" | "try" | "share" | "levels";

/** What this tab was at, or else the latest level, or else a new one. */
function lastHistory(): History {
  const history = History.restore("maker");
  const stored = history && profile.levels.get(history.id);
  if (history && stored && isDrawable(stored)) history.change(stored.tag);
  if (history && (stored || history.past.length)) return history;
  const [id = newId(), latest] = storedLevels()[0] ?? [];
  return new History(latest?.tag ?? blankLevel(), id);
}

/** The maker's levels, the one that is open, and what is on show. */
export class Maker extends Editor {
  pane: Pane = "draw";
  /** For a screen reader. */
  announcement = "";
  readonly solver = new Solver(() => this.onChange());
  /** The map's text just as it was typed, for as long as the map is what that came to. */
  typed: { text: string; map: string; problem: string } | undefined;
  /** Those deleted on this visit, which keep their places in the list. */
  readonly justDeleted = new Set<string>();
  /** What opening a game has changed. */
  #note = "";
  /** Whether the export has been asked for as text, and what came of that. */
  exported: { text?: string; note: string } | undefined;
  readonly #histories = new Map<string, History>();
  #run: string | undefined;
  #proof: { tag: Tag; run: Summary | undefined } | undefined;

  constructor(language: Language, onChange: () => void) {
    super(language, lastHistory(), onChange);
  }

  get texts() {
    const { tag, language } = this;
    if (isPack(tag)) return PACK_MAKER_TEXTS[language];
    return (isPuzzle(tag) ? PUZZLE_MAKER_TEXTS : MAKER_TEXTS)[language];
  }

  get kind() {
    return kindOf(this.tag);
  }

  /** The maps of the playable puzzles that are open, alone or in a pack. */
  get puzzles(): string[] {
    const { tag } = this;
    const places = isPack(tag) ? placesOf(tag) : [{ level: tag, fault: this.fault }];
    return places.flatMap(
      ({ level = {}, fault }) => (!fault && isPuzzle(level) && level.map) || [],
    );
  }

  nameOf({ label }: Tag): string {
    return label?.trim() || this.texts.untitled;
  }

  /** Its kind and its size. */
  aboutLevel(level: Tag): string {
    if (isPack(level)) return this.texts.packs.about(memberIds(level).length);
    const { cols, rows } = sizeOf(level.map ?? "");
    return joined([isPuzzle(level) && this.texts.puzzles.kind, `${cols} × ${rows}`]);
  }

  get warning(): string {
    return profile.hasRefused ? this.texts.refused : this.#note;
  }

  get map(): string {
    return this.tag.map ?? "";
  }

  get proof(): Summary | undefined {
    if (this.#proof?.tag !== this.tag) this.#proof = { tag: this.tag, run: proofOf(this.tag) };
    return this.#proof.run;
  }

  /** On a grid, the signs of a map's text need no explaining. */
  #problemOf(fault: Fault, level: Tag): string {
    return fault.code === "bad-map"
      ? this.texts.unplayable(...mapFaultWords(this.gameTexts, fault))
      : this.explain(fault, level);
  }

  override get problem(): string {
    const { fault, tag, texts } = this;
    if (fault?.option !== "members") return fault ? this.#problemOf(fault, tag) : "";
    const places = placesOf(tag);
    const index = places.findIndex(({ member }) => !member);
    if (!places[index]) return texts.packs.empty;
    const { level = {}, fault: own } = places[index];
    const problem = own ? this.#problemOf(own, level) : "";
    return texts.packs.wrongMember(index + 1, this.nameOf(level), problem);
  }

  protected override forReaders(tag: Tag): Tag {
    return isPack(tag) ? packForReaders(tag) : forReaders(tag);
  }

  protected keep(): void {
    const { history, tag } = this;
    const stored = profile.levels.get(history.id);
    history.keep("maker");
    if (stored && !stored.deletedAt && isSame(stored.tag, tag)) return;
    this.#note = "";
    storeLevel(history.id, tag);
  }

  /** It becomes a level of its own. If the list has it already, that takes nothing from it but a better run. */
  protected adopt(tag: Tag): void {
    const { pack } = requestOf(tag);
    // A bare map says nothing of that, and is a new level like any other.
    const isBare = /^map(,mode)?$/.test(Object.keys(tag).join());
    const level = pack ? packFrom(tag, pack) : levelFrom(isBare ? { ...tag, locked: "true" } : tag);
    const [id = newId(), own] = levelLike(level) ?? [];
    this.show(id, own?.tag ?? level);
    if (own && level.challenge) this.offerRun(level.challenge);
    const mode = modeOf(tag);
    if (mode === "classic" || mode === "puzzle") return;
    this.#note = this.texts.converted(this.gameTexts.modes[mode]);
    this.onChange();
  }

  override followCodes(): void {
    this.#proof = undefined;
    if (this.#run) this.offerRun(this.#run);
    super.followCodes();
  }

  protected override refuse(reason: string): false {
    this.pane = "levels";
    return super.refuse(reason);
  }

  /** Opens a level for drawing, and stores it if it is new. */
  show(id: string, tag: Tag): void {
    this.justDeleted.delete(id);
    this.#histories.set(this.history.id, this.history);
    this.history = this.#histories.get(id) ?? new History(tag, id);
    [this.pane, this.announcement] = ["draw", ""];
    // A pack's levels may have changed since it was last judged.
    this.judgeAgain();
    this.replace(tag);
  }

  create(tag = blankLevel()): void {
    this.show(newId(), tag);
  }

  delete(id: string, level: Level): void {
    profile.commit([profile.levels.write(id, { ...level, deletedAt: Date.now() })]);
    this.justDeleted.add(id);
    if (id === this.history.id) {
      const [next = newId(), latest] = storedLevels()[0] ?? [];
      this.history = new History(latest?.tag ?? blankLevel(), next);
      this.history.keep("maker");
    }
    this.onChange();
  }

  /** Another tab has changed a level. If it is this one, undo still leads back to what was here. */
  override catchUp(): void {
    const stored = profile.levels.get(this.history.id);
    if (stored && isDrawable(stored)) this.history.change(stored.tag);
    this.history.keep("maker");
    this.judgeAgain();
    this.onChange();
  }

  resize(cols: number, rows: number): void {
    this.change(this.kind.resize(this.map, this.tag.sheet ?? "", cols, rows));
  }

  clear(): void {
    this.change({ map: this.kind.clear(this.map), sheet: undefined });
  }

  /** The grid follows the text however wrong that is, if only it has cells to show. */
  type(text: string, isPasted: boolean): void {
    // A puzzle's map would be all wrong in a level, and so opens as what it is.
    const isOtherKind = () => !isPuzzle(this.tag) && isLikelyPuzzle(unwrappedMap(text));
    if (isPasted && (isWrapped(text) || isOtherKind())) {
      this.typed = undefined;
      this.open(text);
      return;
    }
    try {
      this.typed = { text, map: this.kind.read(unwrappedMap(text)), problem: "" };
      this.change({ map: this.typed.map, sheet: undefined }, isPasted ? undefined : "map");
    } catch (fault) {
      const problem = text.trim() && this.explain(fault as Fault, {});
      this.typed = { text, map: this.map, problem };
      this.onChange();
    }
  }

  /** A trial has ended with this code. */
  offerRun(code: string): void {
    if (isPack(this.tag) || isPuzzle(this.tag)) return;
    // A long run is taken once it has been played through.
    this.#run = openCode(codeOf(code)) ? undefined : code;
    const proved = !this.#run && withRun(this.tag, code);
    if (proved) this.replace(proved);
  }
}
