/** Keeps the screen on, which a gamepad or a replay does not do by itself. */
export class WakeLock {
  #held: Promise<WakeLockSentinel | undefined> | undefined;

  follow(isWanted: boolean): void {
    if (isWanted) {
      // A browser may lack it, or refuse it in a frame or on a low battery. The game plays on.
      this.#held ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      this.#held?.then((lock) => lock?.release());
      this.#held = undefined;
    }
  }
}
