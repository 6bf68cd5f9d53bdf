import { hasPart, PARTS, requestPart, Shim } from "../../engine/index.ts";
import { isShown } from "../../ui/focus.ts";
import { rendererFor } from "../../ui/renderer.ts";
import { mayRun } from "../actions/attention.ts";
import { followFrames } from "../actions/own-bot.ts";
import { notesOf, type SoundEffect } from "../audio/effects.ts";
import type { Sound } from "../audio/sound.ts";
import type { Surface } from "../input/surface.ts";
import {
  type Action,
  type App,
  ask,
  familyOf,
  type Model,
  type Screen,
  screenView,
} from "../model/index.ts";
import { hasLeftLink } from "../queries/board.ts";
import { partForSettings } from "../queries/needs.ts";
import { shell } from "../views/shell.ts";
import { enlargementOf } from "./enlargement.ts";
import { fitBoard, measure } from "./layout.ts";
import { applyFrameStyles, completeStyles } from "./styles.ts";
import { WakeLock } from "./wake-lock.ts";

/** Makes the shadow tree, the canvas and the sound agree with the model. */
export class Presenter implements Surface {
  readonly frame: HTMLElement;
  readonly stage: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  isRendering = false;
  readonly #shim: Shim;
  readonly #sound: Sound;
  readonly #wakeLock = new WakeLock();
  readonly #renderTemplate: (template: unknown) => void;
  /** What had focus before a sheet covered it. */
  #opener: HTMLElement | null = null;
  #screen: Screen | undefined;
  /** What each part was last presented from. */
  readonly #presented = new Map<string, unknown[]>();

  constructor(
    readonly root: ShadowRoot,
    readonly model: Model,
    readonly run: App["run"],
    sound: Sound,
  ) {
    this.#sound = sound;
    applyFrameStyles(root);
    this.#renderTemplate = rendererFor(root);
    this.#render();
    this.frame = root.querySelector(".frame") as HTMLElement;
    this.stage = root.querySelector(".stage") as HTMLElement;
    this.canvas = root.querySelector("canvas") as HTMLCanvasElement;
    this.#shim = new Shim(this.canvas, (hasChanges) => {
      sound.keepTime();
      if (hasChanges) run(followFrames);
    });
  }

  /** While a sheet waits for the game's part, the board cannot take focus, and gets it afterwards. */
  readonly focusBoard = () => {
    this.#opener = null;
    this.canvas.focus({ preventScroll: true });
  };

  readonly unlockSound = () => this.#sound.unlock();

  readonly repaint = () => this.#shim.repaint();

  readonly fit = () => this.#layOut(true);

  /** New measures change what is around the board, and presenting that fits it without measuring again. */
  #layOut(mayMeasure: boolean): void {
    // Measuring makes the browser lay out the page, so it waits until that is of use.
    if (!this.model.attention.isNear) return;
    if (mayMeasure && measure(this, this.model)) return;
    if (fitBoard(this, this.model)) this.repaint();
  }

  /** The frame is arranged while it is still empty, so that what fills it is laid out only once. */
  readonly comeNear: Action = (model) => {
    model.attention.isNear = true;
    this.#completeStyles();
    measure(this, model);
    fitBoard(this, model);
  };

  /** A game out of view has no business measuring. */
  readonly followEnlargement = () => {
    if (this.#shim.isVisible && this.#differs("enlargement", enlargementOf(this.frame))) this.fit();
  };

  present(effects: SoundEffect[]): void {
    const { match, status, language, hasPad } = this.model;
    this.#driveFrames();
    this.#playSound(effects);
    this.#render();
    const { cols, rows, players, rivals } = status?.game ?? {};
    // Words or a card under the board that need more room take it from the board.
    const words = [".status", ".docked"].map((part) => this.root.querySelector(part)?.textContent);
    const needs = [
      match,
      this.model.fault,
      !this.model.opening,
      cols,
      rows,
      players,
      rivals,
      status?.role,
      hasPad,
      language,
      this.model.embedding.isFolded,
    ];
    const hasNewNeeds = this.#differs("needs", ...needs);
    if (this.#differs("fit", ...words, this.model.measures) || hasNewNeeds)
      this.#layOut(hasNewNeeds);
    if (this.#differs("attention", this.model.attention.sight, this.model.hasFocus))
      this.followEnlargement();
    const hasLeft = hasLeftLink(this.model);
    if (this.#differs("link", hasLeft) && hasLeft) this.model.page.forgetLink();
    this.#requestParts();
  }

  #differs(part: string, ...now: unknown[]): boolean {
    const before = this.#presented.get(part);
    this.#presented.set(part, now);
    return !before || now.some((value, index) => value !== before[index]);
  }

  #completeStyles(): void {
    if (this.#differs("styles", ...PARTS.map(hasPart))) completeStyles(this.root);
  }

  /** Each once as it comes to be needed, so that one that fails is not asked for without end. */
  #requestParts(): void {
    const { model } = this;
    if (!model.hasEngine) return;
    const isAttended = model.hasFocus && model.attention.sight === "seen" && !!model.match;
    const [part, language] = [isAttended ? "rest" : partForSettings(model), model.wantedLanguage];
    if (this.#differs("part", part, !!model.result)) requestPart(part);
    if (this.#differs("language", language)) requestPart(language);
  }

  #driveFrames(): void {
    const {
      match,
      status,
      attention: { sight },
    } = this.model;
    const isVisible = sight === "seen" || sight === "partly";
    const shim = this.#shim;
    const style = status && this.model.style();
    if (this.#differs("style", match, JSON.stringify(style)) && style) match?.setStyle(style);
    const labels = status && familyOf(status.game.mode).labels?.(this.model, status);
    if (this.#differs("labels", match, `${labels}`) && labels) match?.setLabels?.(labels);
    shim.match = match;
    shim.speed = status?.isTicking && mayRun(this.model) ? status.speed : 0;
    if (shim.isVisible !== isVisible) shim.setVisible(isVisible);
    shim.wake();
    // A game that plays itself beside a post must not keep the reader's screen on.
    const isAttended = status?.role === "own" || status?.role === "replay" || this.model.hasFocus;
    this.#wakeLock.follow(shim.speed > 0 && isAttended);
  }

  #playSound(effects: SoundEffect[]): void {
    const { status, settings } = this.model;
    const isAwake = mayRun(this.model) && !!status?.isTicking;
    const wishes = [settings.get("muted"), settings.get("effects"), settings.get("music")];
    if (this.#differs("sound", isAwake, ...wishes)) this.#sound.follow(isAwake);
    this.#sound.tune = ask("tune", this.model)[0];
    if (status?.game.phase === "ready") this.#sound.eighth = 0;
    for (const effect of effects)
      this.#sound.play(ask("voice", this.model, effect)[0] ?? notesOf(effect));
  }

  /** Focus goes into a sheet and back to what opened it, but is never taken from the page. */
  #render(): void {
    const { root, model } = this;
    const { screen } = model;
    const focused = root.activeElement as HTMLElement | null;
    const hadRing = !focused || focused.matches(":focus-visible");
    const oldSheet = root.querySelector(".sheet");
    // New styles restyle everything, which a game that is being steered has no time for.
    const mayRestyle = this.#differs("styled", model.match) || !model.isSteering;
    if (screen || model.fault || (model.attention.isNear && mayRestyle)) this.#completeStyles();
    this.isRendering = true;
    this.#renderTemplate(shell(this));
    const sheet = root.querySelector<HTMLElement>(".sheet");
    if (!oldSheet) this.#opener = sheet && focused;
    const isOtherScreen = this.#differs("screen", sheet, screen?.name);
    const before = isOtherScreen ? undefined : this.#screen;
    this.#screen = screen;
    if (sheet && screen && screen !== before)
      screenView(screen.name).rendered?.(sheet, screen, before);
    // Focus on a control that has just gone would fall out of the element.
    const hasLostFocus = focused && focused !== this.canvas && !isShown(focused);
    if (model.hasFocus && (isOtherScreen || hasLostFocus)) {
      const opener = this.#opener && isShown(this.#opener) ? this.#opener : this.canvas;
      const next = sheet ?? opener;
      // A browser rings what a script focuses before any click, as when a link waits for its part.
      const isPlain = !hadRing && [focused, next].includes(this.canvas);
      next.focus({ preventScroll: true, ...(isPlain && { focusVisible: false }) });
    }
    this.isRendering = false;
  }
}
