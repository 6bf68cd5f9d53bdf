import { COLORS } from "../../core/address/attribute-names.ts";
import { onlookers } from "../../core/element/controller.ts";
import { trials } from "../../core/element/host-page.ts";
import type { ReadonlyModel } from "../../core/model/index.ts";
import type { TanchiSnakeElement } from "../../public/tanchi";
import { attributesOf } from "./snippets.ts";
import { isSame, omit, type Tag } from "./tag.ts";

/** These change in place, since they are typed and dragged. */
const LIVE = ["label", ...Object.keys(COLORS)];

/** The element with just the attributes that a snippet would give it. It stores nothing. */
export class Preview {
  #element: TanchiSnakeElement | undefined;
  #shown: Tag = {};
  #isAhead = false;

  /** `watch` is given each new element, and returns what to call as that changes. */
  constructor(readonly watch: () => (model: ReadonlyModel) => void) {}

  /** For a change that comes from the element, which is therefore showing it already. */
  keepThrough(change: () => void): void {
    this.#isAhead = true;
    change();
    this.#isAhead = false;
  }

  /** The element has left the page, and its game with it. */
  discard(): void {
    this.#element = undefined;
  }

  elementFor(tag: Tag, title = ""): TanchiSnakeElement {
    const isSameGame = this.#isAhead || isSame(omit(tag, LIVE), omit(this.#shown, LIVE));
    const kept = isSameGame ? this.#element : undefined;
    const element = kept ?? this.#create();
    trials.set(element, title);
    const attributes = new Map(attributesOf(tag));
    element.style.cssText = attributes.get("style") ?? "";
    element.setAttribute("label", tag.label ?? "");
    for (const [name, value] of kept ? [] : attributes) {
      if (name !== "style") element.setAttribute(name, value);
    }
    [this.#element, this.#shown] = [element, tag];
    return element;
  }

  #create(): TanchiSnakeElement {
    const element = document.createElement("tanchi-snake");
    const follow = this.watch();
    // Later, because the element is in the middle of its own change.
    onlookers.set(element, ({ model }) =>
      queueMicrotask(() => element === this.#element && follow(model)),
    );
    return element;
  }
}
