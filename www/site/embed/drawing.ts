import { DIRECTIONS, Match } from "../../engine/index.ts";
import type { Cell, Options } from "../../public/engine";

/** Clockwise from up. */
const HEADS = "^>v<";

/** A map in the making, as rows of symbols. It may be unplayable; the engine says why. */
export class Drawing {
  rows: string[][] = [];

  /** Takes the board of a game with these options. Throws if there is no such game. */
  load(options: Options): void {
    const match = Match.play(options);
    const [{ cols, rows, snake, heading }, { map }] = [match.state(), match.options()];
    match.free();
    const lines = map?.split("/") ?? Array<string>(rows).fill(".".repeat(cols));
    this.rows = lines.map((line) => [...line]);
    this.#put(snake[0] as Cell, HEADS.charAt(DIRECTIONS.indexOf(heading)));
  }

  /** Keeps as much of what was drawn as fits. */
  resize(cols: number, rows: number): void {
    const old = this.rows;
    this.load({ cols, rows });
    const keepsHead = old.slice(0, rows).some((row) => row.slice(0, cols).some(isHead));
    this.rows = this.rows.map((row, y) =>
      row.map((symbol, x) => (!keepsHead && isHead(symbol) ? symbol : (old[y]?.[x] ?? "."))),
    );
  }

  at({ x, y }: Cell): string | undefined {
    return this.rows[y]?.[x];
  }

  paint(cell: Cell, isRock: boolean): void {
    if (this.at(cell) && !isHead(this.at(cell) ?? "")) this.#put(cell, isRock ? "x" : ".");
  }

  /** Moves the head to a cell, or turns it if it is there already. */
  placeHead(cell: Cell): void {
    const head = this.rows.flat().find(isHead) ?? ">";
    const next = HEADS.charAt((HEADS.indexOf(head) + Number(this.at(cell) === head)) % 4);
    this.#erase(head);
    this.#put(cell, next);
  }

  clearRocks(): void {
    this.#erase("x");
  }

  text(rowEnd: string): string {
    return this.rows.map((row) => row.join("") + rowEnd).join("");
  }

  #erase(unwanted: string): void {
    this.rows = this.rows.map((row) => row.map((symbol) => (symbol === unwanted ? "." : symbol)));
  }

  #put({ x, y }: Cell, symbol: string): void {
    this.rows[y]?.splice(x, 1, symbol);
  }
}

const isHead = (symbol: string) => HEADS.includes(symbol);

export const headingOf = (symbol: string) => DIRECTIONS[HEADS.indexOf(symbol)];
