/**
 * That the browser will not store something. It is said once in a visit, and stays until it has
 * stood beside a result, since nobody reads while they steer.
 */
export class StorageWarning {
  #state: "unneeded" | "due" | "seen" | "over" = "unneeded";

  get isShowing(): boolean {
    return this.#state === "due" || this.#state === "seen";
  }

  raise(): void {
    if (this.#state === "unneeded") this.#state = "due";
  }

  gameEnded(): void {
    if (this.#state === "due") this.#state = "seen";
  }

  gameStarted(): void {
    if (this.#state === "seen") this.#state = "over";
  }
}
