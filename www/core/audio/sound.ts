import type { ReadonlySettings } from "../../storage/settings.ts";
import { beepsOf, notesOf, type SoundEffect } from "./effects.ts";
import { type Note, sound, type Wave } from "./synth.ts";
import { EIGHTH_SECONDS, notesAt } from "./tune.ts";

const LOOK_AHEAD_SECONDS = 0.15;

/** Larger buffers cost less, and a bite is seen later than this after its step anyway. */
const LATENCY_SECONDS = 0.04;

const ignore = () => {};

/** One element's sound. It never waits for the audio context, which may never answer. */
export class Sound {
  isAvailable = "AudioContext" in self;
  #context?: AudioContext | undefined;
  #playerHasActed = false;
  #hasRun = false;
  #gameIsAwake = false;
  #isAwake = false;
  readonly #ringing = new Set<OscillatorNode>();
  #eighth = 0;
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

  play(effect: SoundEffect): void {
    if (!this.#wants("effects")) return;
    this.#setAwake(true);
    const now = this.#context?.currentTime ?? 0;
    if (this.#settings.get("look") === "lcd") this.#sound("square", now, beepsOf(effect));
    else this.#sound("triangle", now, notesOf(effect));
  }

  /** Keeps the tune going. The game's frames call this, so it needs no timer. */
  keepTime(): void {
    if (!this.#context || !this.#gameIsAwake || !this.#wants("music")) return;
    const now = this.#context.currentTime;
    if (this.#eighthAt > now + LOOK_AHEAD_SECONDS) return;
    this.#eighthAt = Math.max(this.#eighthAt, now);
    this.#sound("sine", this.#eighthAt, notesAt(this.#eighth++));
    this.#eighthAt += EIGHTH_SECONDS;
  }

  close(): void {
    this.#silence();
    this.#context?.close().catch(ignore);
    this.#context = undefined;
    this.#isAwake = this.#gameIsAwake = this.#hasRun = false;
    this.#eighthAt = 0;
  }

  #sound(wave: Wave, origin: number, notes: Note[]): void {
    const context = this.#context;
    if (!context) return;
    for (const note of notes) {
      const oscillator = sound(context, wave, origin, note);
      this.#ringing.add(oscillator);
      oscillator.onended = () => {
        if (this.#ringing.delete(oscillator)) this.follow(this.#gameIsAwake);
      };
    }
  }

  #silence(): void {
    for (const oscillator of this.#ringing) oscillator.disconnect();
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
