import type { ReadonlySettings } from "../../storage/settings.ts";
import { type Note, type Synth, synthFor } from "./synth.ts";

/** The notes that begin on one eighth of an endless tune, and how long it is until the next. */
export type Tune = (eighth: number) => [notes: Note[], seconds: number];

const LOOK_AHEAD_SECONDS = 0.15;

/** Larger buffers cost less, and a bite is seen later than this after its step anyway. */
const LATENCY_SECONDS = 0.04;

const ignore = () => {};

/** One element's sound. It never waits for the audio context, which may never answer. */
export class Sound {
  isAvailable = "AudioContext" in self;
  /** The music, and how far it has come. */
  tune: Tune | undefined;
  eighth = 0;
  #context?: AudioContext | undefined;
  #synth?: Synth | undefined;
  #playerHasActed = false;
  #hasRun = false;
  #gameIsAwake = false;
  #isAwake = false;
  readonly #ringing = new Set<AudioScheduledSourceNode>();
  #eighthAt = 0;
  readonly #settings: ReadonlySettings;

  constructor(settings: ReadonlySettings) {
    this.#settings = settings;
  }

  #wants(kind: "effects" | "music"): boolean {
    const settings = this.#settings;
    return this.isAvailable && this.#playerHasActed && !settings.get("muted") && settings.get(kind);
  }

  /**
   * Browsers let sound begin only within some of the player's acts, and the one that starts a game
   * may not be among them. So each act tries, until one has worked.
   */
  unlock(): void {
    this.#playerHasActed = true;
    const isWanted = this.#wants("effects") || this.#wants("music");
    const isStuck = this.#isAwake ? this.#context?.state !== "running" : !this.#hasRun;
    if (!isWanted || !isStuck) return;
    this.#isAwake = false;
    this.#setAwake(true);
  }

  /** Wakes with the game, and sleeps with it once the last note has died away. */
  follow(gameIsAwake: boolean): void {
    this.#gameIsAwake = gameIsAwake;
    const isWanted = this.#wants("effects") || this.#wants("music");
    // Notes in a context that never woke would sound long after their moment.
    if (!isWanted || (!gameIsAwake && this.#context?.state !== "running")) this.#silence();
    this.#setAwake(isWanted && (gameIsAwake || this.#ringing.size > 0));
  }

  play(notes: Note[]): void {
    if (!this.#wants("effects")) return;
    this.#setAwake(true);
    this.#sound(this.#context?.currentTime ?? 0, notes);
  }

  /** Keeps the tune going. The game's frames call this, so it needs no timer. */
  keepTime(): void {
    if (!this.#context || !this.tune || !this.#gameIsAwake || !this.#wants("music")) return;
    const now = this.#context.currentTime;
    if (this.#eighthAt > now + LOOK_AHEAD_SECONDS) return;
    this.#eighthAt = Math.max(this.#eighthAt, now);
    const [notes, seconds] = this.tune(this.eighth++);
    this.#sound(this.#eighthAt, notes);
    this.#eighthAt += seconds;
  }

  close(): void {
    this.#silence();
    this.#context?.close().catch(ignore);
    this.#context = this.#synth = undefined;
    this.#isAwake = this.#gameIsAwake = this.#hasRun = false;
    this.#eighthAt = 0;
  }

  #sound(origin: number, notes: Note[]): void {
    if (!this.#context) return;
    this.#synth ||= synthFor(this.#context);
    for (const note of notes) {
      const source = this.#synth(origin, note);
      this.#ringing.add(source);
      source.onended = () => {
        if (this.#ringing.delete(source)) this.follow(this.#gameIsAwake);
      };
    }
  }

  #silence(): void {
    for (const source of this.#ringing) source.disconnect();
    this.#ringing.clear();
  }

  #setAwake(isAwake: boolean): void {
    if (isAwake === this.#isAwake) return;
    this.#isAwake = isAwake;
    try {
      this.#context ??= new AudioContext({ latencyHint: LATENCY_SECONDS });
      const onRunning = () => {
        this.#hasRun = true;
        this.follow(this.#gameIsAwake);
      };
      (isAwake ? this.#context.resume().then(onRunning) : this.#context.suspend()).catch(ignore);
    } catch {
      this.isAvailable = false;
      this.#context = undefined;
    }
  }
}
