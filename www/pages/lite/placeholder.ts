// What stands in an element until its game is wanted and has come.

import { BOARD_ATTRIBUTES, readProportion, setProportion } from "../../core/address/proportion.ts";
import { readFlag, readWord } from "../../core/address/read-word.ts";
import { watchApproach } from "../../core/element/approach.ts";
import { pageLanguage } from "../../core/element/page-language.ts";
import place from "../../core/element/place.css";
import type { Controller, ControllerClass } from "../../core/element/tanchi-snake.ts";
import { type Language, languageOf } from "../../core/text/language.ts";
import { lastOf, type Part } from "../../engine/needs.ts";
import { isOwnPage } from "../../lib/own-page.ts";
import type { Bot } from "../../public/tanchi";
import styles from "./placeholder.css";
import { PLACEHOLDER_TEXTS } from "./texts.ts";
import { asTag, partForLink, partForTag } from "./wishes.ts";

const SLOW_MS = 1000;
const STALLED_MS = 8000;

/** Fetches the game. It has been handed to `takeGame` by the time that this resolves. */
export type Fetcher = (language: Language, part: Part, isAgain: boolean) => Promise<void>;

let Game: ControllerClass | undefined;
const wanting = new Set<() => void>();

export function takeGame(given: ControllerClass): void {
  Game = given;
  for (const giveWay of wanting) giveWay();
}

const make = <Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  fields: Partial<HTMLElementTagNameMap[Name]> = {},
) => Object.assign(document.createElement(name), fields);

/** A constructed sheet needs nothing of a content security policy, but Safari has them only from 16.4. */
function addStyles(root: ShadowRoot): void {
  if (!root.adoptedStyleSheets) {
    root.append(make("style", { textContent: place + styles }));
    return;
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(place + styles);
  root.adoptedStyleSheets = [sheet];
}

export const placeholderFor = (fetchGame: Fetcher): ControllerClass =>
  class Placeholder implements Controller {
    bot: Bot | null = null;
    readonly #ready: Promise<void>;
    readonly #giveWay: () => void;
    readonly #shell = make("div", { className: "shell" });
    readonly #host: HTMLElement;
    #connection: AbortController | undefined;
    #isWanted = false;

    constructor(
      host: HTMLElement,
      root: ShadowRoot,
      giveWayTo: (Next: ControllerClass) => Controller,
    ) {
      this.#host = host;
      addStyles(root);
      root.append(this.#shell);
      let follow: (ready: Promise<void>) => void;
      this.#ready = new Promise((resolve) => {
        follow = resolve;
      });
      this.#ready.catch(() => {});
      this.#giveWay = () => {
        if (!Game || !wanting.delete(this.#giveWay)) return;
        const hadFocus = root.activeElement;
        this.disconnect();
        root.replaceChildren();
        root.adoptedStyleSheets &&= [];
        follow(giveWayTo(Game).ready);
        if (hadFocus) host.focus({ preventScroll: true });
      };
    }

    /** A page that asks has a use for the game, wherever that is. */
    get ready() {
      this.#want();
      return this.#ready;
    }

    get language(): Language {
      const asked = (isOwnPage() ? asTag(location) : this.#host).getAttribute("lang");
      return asked
        ? languageOf(asked)
        : isOwnPage()
          ? languageOf(navigator.language)
          : pageLanguage(this.#host);
    }

    start() {}
    pause() {}
    reset() {}
    state = () => null;
    save = () => null;

    connect() {
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      // A shared replay or a moving link is for a game that may be far down the post.
      const followLink = () => /tanchi\\?-(replay|move)/i.test(location.hash) && this.#want();
      addEventListener("hashchange", followLink, { signal });
      watchApproach(this.#shell, () => this.#want(), signal);
      if (isOwnPage()) this.#want();
      else followLink();
    }

    disconnect() {
      this.#connection?.abort();
    }

    followAttribute(name: string) {
      const isCaptioned = ["label", "challenge", "pack"].some((given) =>
        readWord(this.#host, given),
      );
      this.#shell.classList.toggle("captioned", isCaptioned);
      this.#shell.classList.toggle("listed", !!readWord(this.#host, "replies"));
      this.#shell.classList.toggle("folded", readFlag(this.#host, "compact") === true);
      if (name === "mode" || BOARD_ATTRIBUTES.includes(name)) {
        setProportion(this.#shell, readProportion(this.#host));
      }
    }

    #want(): void {
      if (this.#isWanted) return;
      this.#isWanted = true;
      wanting.add(this.#giveWay);
      // Later, since the page may be in the middle of making the element.
      if (Game) queueMicrotask(this.#giveWay);
      else this.#fetch(false);
    }

    async #fetch(isAgain: boolean): Promise<void> {
      const { loading, failed, tryAgain } = PLACEHOLDER_TEXTS[this.language];
      const shared = /tanchi-replay=.*/.exec(location.hash)?.[0];
      const ofTag = partForTag(isOwnPage() ? asTag(location) : this.#host);
      const fetching = fetchGame(
        this.language,
        lastOf(ofTag, shared ? partForLink(shared) : "first"),
        isAgain,
      );
      const progress = make("progress");
      progress.setAttribute("aria-label", loading);
      // Most loads are over before these, and a bar that moves would slow them.
      const slot = make("slot", { name: "loading" });
      const timers = [
        setTimeout(() => slot.after(progress), isAgain ? 0 : SLOW_MS),
        setTimeout(() => progress.after(again), STALLED_MS),
      ];
      const again = make("button", { textContent: tryAgain, onclick: () => this.#fetch(true) });
      this.#show(slot);
      await fetching.catch(() => {
        const alert = make("p", { textContent: failed });
        alert.setAttribute("role", "alert");
        this.#show(alert, again);
      });
      timers.forEach(clearTimeout);
    }

    #show(...content: Node[]): void {
      const note = make("div", { className: "note", lang: this.language });
      const hadFocus = this.#shell.matches(":focus-within");
      note.append(...content);
      this.#shell.replaceChildren(note);
      // The game is to have the focus that the button had.
      if (hadFocus) Object.assign(note, { tabIndex: -1 }).focus({ preventScroll: true });
    }
  };
