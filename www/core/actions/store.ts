import type { SoundEffect } from "../audio/effects.ts";
import type { Action, App, HostEvent, Model } from "../model/index.ts";
import type { Language } from "../text/index.ts";
import { send } from "./board.ts";

/** A listener that answers each event with a call that causes another would never let go. */
const MOST_EVENTS_AT_ONCE = 200;

interface Outputs {
  /** Makes the screen, the frames and the sound agree with the model. */
  present(sounds: SoundEffect[]): void;
  notifyHost(event: HostEvent): void;
}

/** For when something that the model reads from its surroundings has changed. */
export const refresh: Action = () => {};

/**
 * The one way that anything changes: an action changes the model, the model is presented, and
 * last of all the host page hears of it.
 */
export class Store implements App {
  readonly #outputs: Outputs;
  #isUpdating = false;
  #isNotifying = false;
  #needsPresenting = false;
  #notifiedLanguage: Language = "en";
  #alarm: { ms: number; timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(
    readonly model: Model,
    outputs: Outputs,
  ) {
    this.#outputs = outputs;
  }

  readonly run: App["run"] = (action, ...given) => {
    this.#needsPresenting = true;
    // Presenting can cause an action, as when a control that has focus is removed.
    if (this.#isUpdating) return action(this.model, ...given);
    this.#isUpdating = true;
    try {
      action(this.model, ...given);
    } finally {
      this.#present();
    }
    this.#notifyHost();
  };

  #present(): void {
    try {
      while (this.#needsPresenting) {
        this.#needsPresenting = false;
        this.#outputs.present(this.model.outbox.sounds.splice(0));
      }
      this.#setAlarm(this.model.status?.alarmMs ?? undefined);
    } finally {
      this.#isUpdating = false;
    }
  }

  /** A listener may cause more events. They join the queue, so every listener hears one order. */
  #notifyHost(): void {
    const { language, outbox } = this.model;
    if (language !== this.#notifiedLanguage) {
      this.#notifiedLanguage = language;
      const event = { name: "snake-language", detail: language } as const;
      if (this.#isNotifying) outbox.events.push(event);
      else outbox.events.unshift(event);
    }
    if (this.#isNotifying) return;
    this.#isNotifying = true;
    for (const [index, event] of outbox.events.entries()) {
      if (index === MOST_EVENTS_AT_ONCE) break;
      this.#outputs.notifyHost(event);
    }
    outbox.events.length = 0;
    this.#isNotifying = false;
  }

  /** The match has no timer of its own, and asks to be woken. */
  #setAlarm(ms: number | undefined): void {
    if (ms === this.#alarm?.ms) return;
    clearTimeout(this.#alarm?.timer);
    const ring = () => {
      // If this is early, the match asks again.
      this.#alarm = undefined;
      this.run(send, "wake");
    };
    this.#alarm =
      ms === undefined
        ? undefined
        : { ms, timer: setTimeout(ring, Math.ceil(ms - performance.now())) };
  }
}
