// `<tanchi-snake>` itself, which passes everything on to a controller. With the lite script that is
// first a placeholder, so this file imports nothing of the game.
import type { Bot, TanchiSnakeElement } from "../../public/tanchi";
import { ATTRIBUTES } from "../address/attribute-names.ts";

export const TAG = "tanchi-snake";

export interface Controller extends Omit<TanchiSnakeElement, keyof HTMLElement> {
  connect(): void;
  disconnect(): void;
  followAttribute(name: string, old: string | null, value: string | null): void;
}

export type ControllerClass = new (
  host: HTMLElement,
  root: ShadowRoot,
  /** Puts a controller of another class in this one's place, and returns it. */
  giveWayTo: (Next: ControllerClass) => Controller,
) => Controller;

/** An element that is defined without its game has this, until a script gives it one. */
interface Waiting {
  takeGame?: ((Game: ControllerClass) => void) | undefined;
}

export const definition = () => customElements.get(TAG) as Waiting | undefined;

export function defineElement(First: ControllerClass): Waiting {
  class TanchiSnake extends HTMLElement implements TanchiSnakeElement {
    static readonly observedAttributes = ATTRIBUTES;

    readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
    readonly #first = new First(this, this.#root, (Next) => this.#giveWayTo(Next));
    #controller = this.#first;

    constructor() {
      super();
      // A page may set it before this script has run, which hides the accessor.
      if (Object.hasOwn(this, "bot")) {
        const { bot } = this;
        Reflect.deleteProperty(this, "bot");
        this.bot = bot;
      }
    }

    get ready() {
      return this.#first.ready;
    }

    get language() {
      return this.#controller.language;
    }

    get bot() {
      return this.#controller.bot;
    }

    set bot(bot: Bot | null) {
      this.#controller.bot = bot;
    }

    start() {
      this.#controller.start();
    }

    pause() {
      this.#controller.pause();
    }

    reset() {
      this.#controller.reset();
    }

    state() {
      return this.#controller.state();
    }

    save() {
      return this.#controller.save();
    }

    connectedCallback() {
      this.#controller.connect();
    }

    disconnectedCallback() {
      this.#controller.disconnect();
    }

    attributeChangedCallback(name: string, old: string | null, value: string | null) {
      this.#controller.followAttribute(name, old, value);
    }

    #giveWayTo(Next: ControllerClass): Controller {
      const { bot } = this;
      const next = new Next(this, this.#root, (Later) => this.#giveWayTo(Later));
      this.#controller = next;
      if (bot) next.bot = bot;
      for (const name of ATTRIBUTES.filter((known) => this.hasAttribute(known))) {
        next.followAttribute(name, null, this.getAttribute(name));
      }
      if (this.isConnected) next.connect();
      return next;
    }
  }
  customElements.define(TAG, TanchiSnake);
  return TanchiSnake as Waiting;
}
