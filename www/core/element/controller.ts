import {
  type Bot,
  boardOf,
  followOpenings,
  followParts,
  hasPart,
  loadPart,
  recordedIn,
  type State,
} from "../../engine/index.ts";
import { profile } from "../../storage/profile.ts";
import { Settings } from "../../storage/settings.ts";
import { depart } from "../actions/attention.ts";
import { chosenGameOf } from "../actions/choices.ts";
import { fail } from "../actions/games.ts";
import { setBot } from "../actions/own-bot.ts";
import {
  arrive,
  callFromPage,
  engineLoaded,
  followAttribute,
  followMovingLink,
  followRoute,
  leave,
} from "../actions/page.ts";
import { followCodes, whenLoaded } from "../actions/screens.ts";
import { applySettings } from "../actions/settings.ts";
import { refresh, Store } from "../actions/store.ts";
import { BOARD_ATTRIBUTES, readProportion, setProportion } from "../address/proportion.ts";
import { Sound } from "../audio/sound.ts";
import { listen } from "../input/listen.ts";
import { windowOf } from "../input/surface.ts";
import { type App, ask, Model, type View } from "../model/index.ts";
import "../views/screens.ts";
import { watchApproach } from "./approach.ts";
import { BrowserDevice } from "./browser-device.ts";
import { watchEnlargement } from "./enlargement.ts";
import { HostPage } from "./host-page.ts";
import { watchSize } from "./layout.ts";
import { runsWasm, startEngine } from "./loader.ts";
import { watchPageStyle } from "./page-style.ts";
import { watchPreferences } from "./preferences.ts";
import { Presenter } from "./presenter.ts";
import { holdInView } from "./shared-links.ts";
import { restoreStyles } from "./styles.ts";
import type { Controller } from "./tanchi-snake.ts";

/** How Tanchi's own page follows its element, which tells other pages only what is published. */
export const onlookers = new WeakMap<Element, (view: View) => void>();

/** The game in an element: what its attributes, its methods and its life cycle do. */
export class GameController implements Controller {
  readonly ready: Promise<void>;
  readonly #host: HTMLElement;
  readonly #page: HostPage;
  readonly #sound: Sound;
  readonly #device: BrowserDevice;
  readonly #model: Model;
  readonly #run: App["run"];
  readonly #presenter: Presenter;
  #connection: AbortController | undefined;
  #hasProportion = false;
  /** What waits for a part to have come, or for a long code to have opened. */
  #onOpened: (() => void) | undefined;

  constructor(host: HTMLElement, root: ShadowRoot) {
    this.#host = host;
    this.#page = new HostPage(host);
    const settings = new Settings();
    this.#sound = new Sound(settings);
    this.#device = new BrowserDevice(host, this.#sound);
    this.#model = new Model(settings, profile, this.#page, this.#device, chosenGameOf);
    this.#run = new Store(this.#model, {
      present: (sounds) => {
        this.#presenter.present(sounds);
        onlookers.get(host)?.(this.#presenter);
        const signal = this.#connection?.signal;
        if (signal && !signal.aborted && this.#model.attention.isNear)
          ask("presented", this.#presenter, root, signal);
        if (!this.#model.opening) this.#onOpened?.();
      },
      notifyHost: ({ name, detail }) =>
        host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })),
    }).run;
    this.#presenter = new Presenter(root, this.#model, this.#run, this.#sound);

    this.ready = this.#getReady();
    // The element shows the failure itself, so a page need not wait on `ready`.
    this.ready.catch(() => {});
  }

  async #getReady(): Promise<void> {
    await this.#startEngine();
    // If that fails, there is the language that has come.
    await loadPart(this.#model.wantedLanguage).catch(() => {});
    this.#run((model) => {
      engineLoaded(model);
      if (this.#host.isConnected) this.#arrive();
    });
    if (this.#model.opening) {
      await new Promise<void>((resolve) => {
        this.#onOpened = resolve;
      });
    }
    // The game has asked for its own table of scores.
    await profile.withTimeout(profile.settled());
  }

  /** A download that breaks off is waited for as any part is. */
  async #startEngine(): Promise<void> {
    try {
      await startEngine();
    } catch (error) {
      if (hasPart("first") || !runsWasm()) {
        this.#run(fail, { code: "WebAssembly" in self ? "blocked" : "no-wasm" });
        throw error;
      }
      await new Promise<void>((goOn) => this.#run(whenLoaded, "first", goOn, goOn));
      await this.#startEngine();
    }
  }

  /** The language on show, which the player may have changed. */
  get language(): "en" | "zh" {
    return this.#model.language;
  }

  get bot(): Bot | null {
    return this.#model.bot?.steer ?? null;
  }

  set bot(bot: Bot | null) {
    this.#run(setBot, bot ?? undefined);
  }

  connect(): void {
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    restoreStyles(this.#presenter.root, windowOf(this.#host));
    listen(this.#presenter, signal);
    watchPreferences(() => this.#run(refresh), signal);
    this.#model.settings.follow(() => this.#run(applySettings), signal);
    profile.follow(() => this.#model.match && this.#run(applySettings), signal);
    followOpenings(() => this.#followCodes(), signal);
    followParts((hasCome) => this.#followParts(hasCome), signal);
    const onHashChange = () => {
      this.#run(followRoute);
      this.#arrive();
    };
    addEventListener("hashchange", onHashChange, { signal });
    // A router that uses `pushState` tells nobody, so the reader's coming is the time to look.
    let { hash } = location;
    const lookAtRoute = () => {
      if (hash !== location.hash) this.#run(followRoute);
      hash = location.hash;
    };
    for (const type of ["pointerover", "focusin"])
      this.#host.addEventListener(type, lookAtRoute, { signal, capture: true });
    // A link to the address that the page has already changes no fragment.
    const onClick = ({ target }: Event) =>
      (target as Element).closest?.("a")?.href === location.href && this.#arrive();
    document.addEventListener("click", onClick, { signal });
    document.addEventListener("DOMContentLoaded", () => this.#arrive(), { signal });
    if (this.#model.match) this.#run(applySettings);
    else this.#arrive();
    if (this.#model.opening) this.#followCodes();
    // On our own pages it is in view, and need not wait a frame to learn that.
    if (onlookers.has(this.#host)) this.#comeNear(signal);
    else watchApproach(this.#presenter.frame, () => this.#comeNear(signal), signal);
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#run(depart);
    this.#sound.close();
    // Moving an element removes it and adds it again in one go.
    queueMicrotask(() => this.#host.isConnected || this.#run(leave));
  }

  followAttribute(name: string, old: string | null, value: string | null): void {
    // The same replay may be asked for again, after the player has closed it.
    const isAskedAgain = name === "replay" && value !== null && value !== this.#model.code;
    if (old === value && !isAskedAgain) return;
    this.#run(followAttribute, name);
    if (BOARD_ATTRIBUTES.includes(name)) this.#followBoard();
  }

  start(): void {
    this.#run(callFromPage, "start");
  }

  pause(): void {
    this.#run(callFromPage, "stop");
  }

  reset(): void {
    this.#run(callFromPage, "reset");
  }

  state(): State | null {
    return this.#match?.state() ?? null;
  }

  save(): string | null {
    return this.#match?.save() ?? null;
  }

  /** A page may ask before the element is in it, or after it has left. */
  get #match() {
    if (!this.#model.match) this.#run(arrive);
    return this.#model.match;
  }

  #comeNear(signal: AbortSignal): void {
    this.#run(this.#presenter.comeNear);
    watchEnlargement(this.#presenter.frame, this.#presenter.followEnlargement, signal);
    watchSize(this.#presenter.frame, this.#presenter.fit, signal);
    watchPageStyle(this.#presenter.root, this.#presenter.fit, signal);
    this.#device.readKeyboardLayout().then(() => this.#model.match && this.#run(refresh));
  }

  #followParts(hasCome: boolean): void {
    const { opening, hasEngine } = this.#model;
    if (!opening && !(hasCome && hasEngine)) return;
    this.#run((model) => {
      if (hasCome && model.match) applySettings(model);
      this.#followCodes();
    });
  }

  #followCodes(): void {
    const wasOpening = this.#model.opening;
    this.#run(followCodes);
    if (wasOpening && !this.#model.opening) this.#followBoard();
  }

  #arrive(): void {
    const { sharedCode, hasMovingLink } = this.#page;
    this.#run(arrive, sharedCode);
    if (hasMovingLink) this.#run(followMovingLink);
    if (!this.#hasProportion) this.#followBoard();
    if (
      (sharedCode !== undefined || hasMovingLink) &&
      (this.#model.match || this.#model.opening) &&
      this.#connection
    ) {
      holdInView(this.#host, this.#connection.signal);
    }
  }

  /** Until the engine can tell, the attributes are read for it, so that the page seldom shifts twice. */
  #followBoard(): void {
    const {
      status,
      chosen,
      embedding: { challenge, pack },
    } = this.#model;
    this.#hasProportion = !!status;
    // A pack's members differ, and the page is not to shift between them.
    const board = challenge
      ? recordedIn(challenge.code)?.game
      : !pack && chosen.page && boardOf(chosen.page);
    const shell = this.#presenter.frame.parentElement as HTMLElement;
    setProportion(shell, board ? board.rows / board.cols : readProportion(this.#host));
  }
}
