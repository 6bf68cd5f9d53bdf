import type { Actions } from "../app/actions.ts";
import { App } from "../app/app.ts";
import { Model } from "../app/model.ts";
import { boardOf, followOpenings, recordedIn } from "../engine/index.ts";
import { listen } from "../input/listen.ts";
import { windowOf } from "../input/surface.ts";
import type { Bot, State } from "../public/engine";
import type { TanchiSnakeElement } from "../public/tanchi";
import { Sound } from "../sound/sound.ts";
import { profile } from "../storage/profile.ts";
import { Settings } from "../storage/settings.ts";
import { restoreStyles } from "../styles/index.ts";
import type { View } from "../views/view.ts";
import { ATTRIBUTES } from "./attribute-names.ts";
import { readProportion } from "./attributes.ts";
import { BrowserDevice } from "./browser-device.ts";
import { watchEnlargement } from "./enlargement.ts";
import { HostPage } from "./host-page.ts";
import { setProportion, watchSize } from "./layout.ts";
import { startEngine, watchApproach } from "./loader.ts";
import { watchPageStyle } from "./page-style.ts";
import { watchPreferences } from "./preferences.ts";
import { Presenter } from "./presenter.ts";
import { holdInView } from "./shared-links.ts";

/** These draw a board, which the element's height then follows. */
const BOARD_ATTRIBUTES = ["cols", "rows", "map", "challenge"];

/** How Tanchi's own page follows its element, which tells other pages only what is published. */
export const onlookers = new WeakMap<Element, (view: View) => void>();

/** `<tanchi-snake>`: the attributes, the methods, the events and the life cycle. */
export class TanchiSnake extends HTMLElement implements TanchiSnakeElement {
  static readonly observedAttributes = ATTRIBUTES;

  readonly ready: Promise<void>;
  readonly #page = new HostPage(this);
  readonly #sound: Sound;
  readonly #device: BrowserDevice;
  readonly #model: Model;
  readonly #actions: Actions;
  readonly #presenter: Presenter;
  #connection: AbortController | undefined;
  #hasProportion = false;
  /** What waits for a long code to have opened. */
  #onOpened: (() => void) | undefined;

  constructor() {
    super();
    const settings = new Settings();
    this.#sound = new Sound(settings);
    this.#device = new BrowserDevice(this, this.#sound);
    this.#model = new Model(settings, this.#page, this.#device);
    this.#actions = new App(this.#model, {
      present: (sounds) => {
        this.#presenter.present(sounds);
        onlookers.get(this)?.(this.#presenter);
        if (!this.#model.opening) this.#onOpened?.();
      },
      notifyHost: ({ name, detail }) =>
        this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })),
    }).actions;
    const root = this.attachShadow({ mode: "open", delegatesFocus: true });
    this.#presenter = new Presenter(root, this.#model, this.#actions, this.#sound);

    // A page may set it before this script has run, which hides the accessor.
    if (Object.hasOwn(this, "bot")) {
      const { bot } = this;
      Reflect.deleteProperty(this, "bot");
      this.bot = bot;
    }

    this.ready = startEngine().then(
      async () => {
        this.#actions.engineLoaded();
        if (this.isConnected) this.#arrive();
        if (this.#model.opening) {
          await new Promise<void>((resolve) => {
            this.#onOpened = resolve;
          });
        }
        // The game has asked for its own table of scores.
        await profile.patiently(profile.settled());
      },
      (error) => {
        this.#actions.engineFailed({ code: "WebAssembly" in self ? "blocked" : "no-wasm" });
        throw error;
      },
    );
    // The element shows the failure itself, so a page need not wait on `ready`.
    this.ready.catch(() => {});
  }

  /** The language on show, which the player may have changed. */
  get language(): "en" | "zh" {
    return this.#model.language;
  }

  get bot(): Bot | null {
    return this.#model.bot ?? null;
  }

  set bot(bot: Bot | null) {
    this.#actions.setBot(bot ?? undefined);
  }

  connectedCallback(): void {
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    restoreStyles(this.#presenter.root, windowOf(this));
    listen(this.#presenter, signal);
    watchApproach(this.#presenter.frame, () => this.#comeNear(signal), signal);
    watchPreferences(() => this.#actions.refresh(), signal);
    this.#model.settings.follow(() => this.#actions.applySettings(), signal);
    profile.follow(() => this.#model.match && this.#actions.applySettings(), signal);
    followOpenings(() => this.#followCodes(), signal);
    const onHashChange = () => {
      this.#actions.followRoute();
      this.#arrive();
    };
    addEventListener("hashchange", onHashChange, { signal });
    document.addEventListener("DOMContentLoaded", () => this.#arrive(), { signal });
    if (this.#model.match) this.#actions.applySettings();
    else this.#arrive();
    if (this.#model.opening) this.#followCodes();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#actions.depart();
    this.#sound.close();
    // Moving an element removes it and adds it again in one go.
    queueMicrotask(() => this.isConnected || this.#actions.release());
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    // The same replay may be asked for again, after the player has closed it.
    const isAskedAgain = name === "replay" && value !== null && value !== this.#model.code;
    if (old === value && !isAskedAgain) return;
    this.#actions.followAttribute(name);
    if (BOARD_ATTRIBUTES.includes(name)) this.#followBoard();
  }

  start(): void {
    this.#actions.callFromPage("start");
  }

  pause(): void {
    this.#actions.callFromPage("pause");
  }

  reset(): void {
    this.#actions.callFromPage("reset");
  }

  state(): State | null {
    return this.#match?.state() ?? null;
  }

  save(): string | null {
    return this.#match?.save() ?? null;
  }

  /** A page may ask before the element is in it, or after it has left. */
  get #match() {
    if (!this.#model.match) this.#actions.arrive();
    return this.#model.match;
  }

  #comeNear(signal: AbortSignal): void {
    this.#presenter.comeNear();
    watchEnlargement(this.#presenter.frame, this.#presenter.followEnlargement, signal);
    watchSize(this.#presenter.frame, this.#presenter.fit, signal);
    watchPageStyle(this.#presenter.root, this.#presenter.fit, signal);
    this.#device.readKeyboardLayout().then(() => this.#actions.refresh());
  }

  #followCodes(): void {
    const wasOpening = this.#model.opening;
    this.#actions.followCodes();
    if (wasOpening && !this.#model.opening) this.#followBoard();
  }

  #arrive(): void {
    const { sharedCode } = this.#page;
    this.#actions.arrive(sharedCode);
    if (!this.#hasProportion) this.#followBoard();
    if (
      sharedCode !== undefined &&
      (this.#model.match || this.#model.opening) &&
      this.#connection
    ) {
      holdInView(this, this.#connection.signal);
    }
  }

  /** Until the engine can tell, the attributes are read for it, so that the page seldom shifts twice. */
  #followBoard(): void {
    const { status, pageOptions, challenge } = this.#model;
    this.#hasProportion = !!status;
    const board = challenge
      ? recordedIn(challenge.code)?.game
      : pageOptions && boardOf(pageOptions);
    setProportion(this.#presenter, board ? board.rows / board.cols : readProportion(this));
  }
}
