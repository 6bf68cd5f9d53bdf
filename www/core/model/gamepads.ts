export const MOST_PLAYERS = 4;

/** Which gamepad steers which seat, where players have several. Each is known by its place in the browser's list. */
export class Gamepads {
  /** Those that are connected. */
  readonly seats = new Map<number, number | undefined>();
  /** That is why the game is paused. */
  hasLostOne = false;
  /** The seat that each last had. */
  readonly #known = new Map<number, { name: string; seat: number | undefined }>();

  placeOf(seat: number): number | undefined {
    return [...this.seats].find(([, owner]) => owner === seat)?.[0];
  }

  /**
   * Takes the connected gamepads' names, each in its place, and returns whether any has gone. One
   * that comes back takes its own seat, and one that is new the first without a gamepad.
   */
  follow(names: (string | undefined)[]): boolean {
    const [{ seats }, known] = [this, this.#known];
    const gone = [...seats.keys()].filter((place) => names[place] === undefined);
    for (const place of gone) {
      known.set(place, { name: known.get(place)?.name ?? "", seat: seats.get(place) });
      seats.delete(place);
    }
    for (const [place, name] of names.entries()) {
      if (name === undefined || seats.has(place)) continue;
      // The browser may have given it another place.
      const away = [place, ...known.keys()].filter(
        (old) => !seats.has(old) && known.get(old)?.name === name,
      );
      const wanted = [...away.map((old) => known.get(old)?.seat), ...Array(MOST_PLAYERS).keys()];
      const seat = wanted.find((free) => free !== undefined && this.placeOf(free) === undefined);
      known.delete(away[0] ?? place);
      known.set(place, { name, seat });
      seats.set(place, seat);
      this.hasLostOne = false;
    }
    return gone.length > 0;
  }

  /** Gives a seat this gamepad, or none. Whoever had it gets the one that this seat had. */
  give(seat: number, place: number | undefined): void {
    const { seats } = this;
    const from = place === undefined ? undefined : seats.get(place);
    for (const [other, owner] of seats) if (owner === seat) seats.set(other, from);
    if (place !== undefined) seats.set(place, seat);
  }
}
