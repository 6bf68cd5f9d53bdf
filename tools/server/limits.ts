// What one server allows. crates/room/src/limits.rs has what one room does, and docs/hosting.md states both.

export const LIMITS = {
  rooms: 2000,
  connections: 8000,
  /** A school may have several classes behind one router. */
  roomsOfAnAddress: 200,
  connectionsOfAnAddress: 400,
  /** Of the server's time, for the rooms that an address has made. Rivals take the most. */
  workOfAnAddress: 0.25,
  /** A message is refused by its room long before this, and past it is not even read. */
  frameBytes: 16_384,
  /** What may wait for a room whose log is being read: a full room's joining, and a few pings. */
  earlyMessages: 1000,
  /** What may wait for a reader that has stalled, beyond what the system holds. */
  unsentBytes: 262_144,
};

/**
 * A socket that answers no ping for one to two periods is dead. Pinging thousands at once would make
 * steps late, so the sockets are dealt among twenty periods, from 10 to 12 s.
 */
export const HEARTBEAT_SECONDS = Array.from({ length: 20 }, (_, index) => 10 + index / 10);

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

/** So much work may be done ahead of the share, as when a class starts its games together. */
const WORK_AT_ONCE_MS = 1000;
/** A longer call was held up by something else, such as a laptop's sleep. */
const LONGEST_WORK_MS = 10;
/** What closing a room pays back, so that no more are closed than must be. */
const PAYMENT_MS = 20;

/** The time that each address's rooms have taken beyond their share. */
export class Work {
  readonly #debts = new Map<string, { ms: number; at: number }>();

  /** Returns whether that is within the limit. If not, the room that did it is to be closed. */
  add(address: string, ms: number, now: number): boolean {
    const debt = this.#debts.get(address) ?? { ms: 0, at: now };
    const owed =
      Math.max(0, debt.ms - (now - debt.at) * LIMITS.workOfAnAddress) +
      Math.min(ms, LONGEST_WORK_MS);
    const isWithin = owed <= WORK_AT_ONCE_MS;
    this.#debts.set(address, { ms: isWithin ? owed : owed - PAYMENT_MS, at: now });
    return isWithin;
  }

  forget(address: string): void {
    this.#debts.delete(address);
  }
}
