// Generated from the Rust types by `cargo test typescript`. Do not edit.

export type Mode = "classic" | "digits" | "sprint" | "blocks" | "frogs" | "rush" | "maze" | "matrix" | "daily";

export type Phase = "ready" | "running" | "paused" | "over" | "won";

export type Direction = "up" | "right" | "down" | "left";

export type Cause = "wall" | "rock" | "self";

export type Cell = {
/**
 * The column, growing to the right.
 */
x: number,
/**
 * The row, growing downwards.
 */
y: number, };

export type Food = {
/**
 * How many segments it adds.
 */
value: number,
/**
 * The column, growing to the right.
 */
x: number,
/**
 * The row, growing downwards.
 */
y: number, };

export type Options = { mode: Mode,
/**
 * 0 to 4294967295; random if left out. Not in `daily`.
 */
seed?: number,
/**
 * 1 to 9, in `classic`, `digits`, `blocks` and `frogs`.
 */
level?: number,
/**
 * 4 to 64, in `classic` without `map`.
 */
cols?: number,
/**
 * 4 to 64, in `classic` without `map`.
 */
rows?: number,
/**
 * In `classic`.
 */
wrap?: boolean,
/**
 * 1 to 5, in `classic`.
 */
foods?: number,
/**
 * In `classic`: `.` floor, `#` rock, and one of `> < ^ v`; 4 to 64 cells each way.
 */
map?: string,
/**
 * In `daily`: `YYYY-MM-DD`. In JavaScript, the local date if left out.
 */
date?: string, };

export type State = {
/**
 * Head first.
 */
snake: Array<Cell>, rocks: Array<Cell>, food: Array<Food>, mode: Mode, seed: number, cols: number, rows: number, wrap: boolean, level: number | null, stage: number | null, date: string | null, phase: Phase, cause: Cause | null,
/**
 * Queued turns do not show here.
 */
heading: Direction, score: number, eaten: number, owed: number, steps: number, elapsedMs: number,
/**
 * The next step's ms, boost included.
 */
intervalMs: number, boost: boolean, assisted: boolean, turnByTurn: boolean, };

export type ErrorFields = { code: "bad-option" | "bad-map" | "damaged" | "newer" | "too-large",
/**
 * The option at fault.
 */
option?: string,
/**
 * A short name for what is wrong with it.
 */
problem?: string, min?: number, max?: number, mode?: Mode,
/**
 * In a map, counted in cells from 1.
 */
row?: number, column?: number,
/**
 * A character that means nothing in a map.
 */
found?: string, };
