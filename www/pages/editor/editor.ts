import type { Fault } from "../../core/model/index.ts";
import { explain } from "../../core/queries/faults.ts";
import { type Language, TEXTS } from "../../core/text/index.ts";
import { openCode, progressOf, stopOpening, withMatch } from "../../engine/index.ts";
import type { History } from "./history.ts";
import { readPasted, Unreadable } from "./pasted.ts";
import { codesIn, faultOf, optionsOf, published, type Tag, tagOf } from "./tag.ts";
import { EDITOR_TEXTS } from "./texts.ts";

export type OutputKind = "script" | "iframe" | "link";

/** What the maker and the Embed screen have in common: one tag in the making, and its history. */
export abstract class Editor {
  /** The last thing that a Copy button has to say. */
  copied: [kind: OutputKind, note: string] | undefined;
  /** Why what was pasted could not be opened. */
  refusal = "";
  /** What was pasted, while its long codes are played through. */
  #waiting: { pasted: string; codes: string[] } | undefined;
  #judged: { tag: Tag; fault: Fault | undefined; output: Tag | undefined } | undefined;

  constructor(
    readonly language: Language,
    public history: History,
    readonly onChange: () => void,
  ) {}

  /** Takes up what has been pasted. Throws a `Fault` if it cannot. */
  protected abstract adopt(tag: Tag): void;

  /** Stores the tag, which has just changed. */
  protected abstract keep(): void;

  /** The tag less what is not for readers. Throws a `Fault` if there is nothing for them. */
  protected forReaders(tag: Tag): Tag {
    return tag;
  }

  get tag(): Tag {
    return this.history.present;
  }

  get gameTexts() {
    return TEXTS[this.language];
  }

  get words() {
    return EDITOR_TEXTS[this.language];
  }

  get #verdict() {
    const { tag } = this;
    if (this.#judged?.tag === tag) return this.#judged;
    try {
      const offered = this.forReaders(tag);
      const fault = faultOf(offered);
      this.#judged = { tag, fault, output: fault ? undefined : published(offered) };
    } catch (fault) {
      this.#judged = { tag, fault: fault as Fault, output: undefined };
    }
    return this.#judged;
  }

  /** Something has changed that is no part of the tag, but that the tag refers to. */
  protected judgeAgain(): void {
    this.#judged = undefined;
  }

  get fault(): Fault | undefined {
    return this.#verdict.fault;
  }

  /** What readers get, unless there is a fault. */
  get output(): Tag | undefined {
    return this.#verdict.output;
  }

  /** What the fault is, or else empty. */
  get problem(): string {
    return this.fault ? this.explain(this.fault, this.tag) : "";
  }

  explain(fault: Fault, tag: Tag): string {
    return explain(this.gameTexts, fault, tag[fault.option ?? ""] ?? "");
  }

  /** What readers can play, but is hardly what was meant. Empty if there is nothing to say. */
  get caution(): string {
    const goal = Number(this.output?.goal);
    const room =
      goal &&
      withMatch({ kind: "live", options: optionsOf(this.output ?? {}) }, (match) =>
        match.roomForMeals(),
      );
    return room && room < goal ? this.words.goalBeyondBoard(goal, room) : "";
  }

  /** Opens a snippet, a link, a code or a map, and returns false if it has refused it. */
  open(pasted: string): boolean {
    let tag: Tag = {};
    try {
      tag = readPasted(pasted);
      const codes = codesIn(tag);
      this.#waiting = codes.map(openCode).every(Boolean) ? undefined : { pasted, codes };
      if (this.#waiting) this.set({ refusal: "" } as Partial<this>);
      else this.adopt(tag);
      return true;
    } catch (fault) {
      if (!(fault instanceof Unreadable)) return this.refuse(this.explain(fault as Fault, tag));
      const { attribute } = fault;
      return this.refuse(
        attribute ? this.words.strangeAttribute(attribute.slice(0, 40)) : this.words.noGame,
      );
    }
  }

  /** From 0 to 1, while a long code is being opened. */
  get progress(): number | undefined {
    return this.#waiting && Math.min(...this.#waiting.codes.map(progressOf));
  }

  stopOpening(): void {
    this.#waiting?.codes.forEach(stopOpening);
    this.#waiting = undefined;
    this.onChange();
  }

  /** Long codes have come further, and what was said of the tag without them may not hold. */
  followCodes(): void {
    this.judgeAgain();
    if (this.#waiting?.codes.every(openCode)) this.open(this.#waiting.pasted);
    else this.onChange();
  }

  /** Another tab has changed what is stored, or the browser has refused something. */
  catchUp(): void {
    this.onChange();
  }

  protected refuse(reason: string): false {
    this.refusal = reason;
    this.onChange();
    return false;
  }

  /** Changes what is on show but is no part of the tag. */
  set(values: Partial<this>): void {
    Object.assign(this, values);
    this.onChange();
  }

  /** `field` names what is being typed into or dragged. */
  replace(tag: Tag, field?: string): void {
    this.history.change(tag, field);
    this.#settle();
  }

  change(values: object, field?: string): void {
    this.replace(tagOf({ ...this.tag, ...values }), field);
  }

  undo(): void {
    if (this.history.undo()) this.#settle();
  }

  redo(): void {
    if (this.history.redo()) this.#settle();
  }

  #settle(): void {
    [this.copied, this.refusal] = [undefined, ""];
    this.keep();
    this.onChange();
  }
}
