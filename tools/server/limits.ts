// What one server allows. crates/room/src/limits.rs has what one room does, and docs/hosting.md states both.

export const LIMITS = {
  rooms: 2000,
  connections: 8000,
  /** A school may have several classes behind one router. */
  roomsOfAnAddress: 200,
  connectionsOfAnAddress: 400,
  /** A message is refused by its room long before this, and past it is not even read. */
  frameBytes: 16_384,
  /** What may wait for a room whose log is being read: a full room's joining, and a few pings. */
  earlyMessages: 1000,
  /** What may wait for a reader that has stalled, beyond what the system holds. */
  unsentBytes: 262_144,
};

/** A socket that answers no ping for one to two of these is dead. */
export const HEARTBEAT_SECONDS = 10;

/** How many of something each address has. */
export class Tally {
  total = 0;
  readonly #counts = new Map<string, number>();

  of(address: string): number {
    return this.#counts.get(address) ?? 0;
  }

  add(address: string, change: 1 | -1): void {
    const count = this.of(address) + change;
    this.total += change;
    if (count) this.#counts.set(address, count);
    else this.#counts.delete(address);
  }
}
