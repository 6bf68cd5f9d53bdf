// Generated from the Rust types by `cargo test -p tanchi-web typescript`. Do not edit.

export type Cause = "wall" | "rock" | "self" | "time" | "shell" | "mine" | "skin" | "hunger" | "rival" | "head" | "spikes" | "fall" | "tide";

export type Cell = {
/**
 * The column, growing to the right.
 */
x: number,
/**
 * The row, growing downwards.
 */
y: number, };

export type Comeback = {
/**
 * The way that it will face.
 */
way: Direction,
/**
 * How many steps from now.
 */
stepsLeft: number,
/**
 * The column, growing to the right.
 */
x: number,
/**
 * The row, growing downwards.
 */
y: number, };

export type Direction = "up" | "right" | "down" | "left";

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
found?: string,
/**
 * The twists at fault: one that is unknown or does not suit the game, or two that cannot go together.
 */
twists?: Array<string>, };

export type Food = {
/**
 * How many segments it adds.
 */
value: number,
/**
 * With `shells`: the sides through which it is fatal to enter.
 */
shells?: Array<Direction>,
/**
 * With `flying`: the way across, and the way up or down, of its next move.
 */
flight?: [Direction, Direction],
/**
 * With `shy`: how many more times it will hop away.
 */
hopsLeft?: number,
/**
 * With `order`: its place in its set, from 1.
 */
number?: number,
/**
 * It is what a dead snake left, and is not replaced when it is eaten.
 */
leftover?: boolean,
/**
 * The column, growing to the right.
 */
x: number,
/**
 * The row, growing downwards.
 */
y: number, };

export type Item = {
/**
 * What it is.
 */
kind: ItemKind,
/**
 * The same for a key and its chest, a crate and its mark, or two portals. A sealed food has
 * its number here.
 */
pair?: number,
/**
 * That of the food that is packed or sealed, or the points for a beetle in the next step. For
 * an exit it is how many more foods open it, up to 255.
 */
value?: number,
/**
 * Where an arrow points.
 */
way?: Direction,
/**
 * How long a beetle, an arrow, a lit mine or a solid skin lasts. A skin without it is still
 * under the snake.
 */
stepsLeft?: number,
/**
 * The column, growing to the right.
 */
x: number,
/**
 * The row, growing downwards.
 */
y: number, };

export type ItemKind = "spikes" | "box" | "beetle" | "key" | "chest" | "crate" | "mark" | "toadstool" | "portal" | "mine" | "arrow" | "ice" | "skin" | "sealed" | "water" | "wave" | "exit";

export type Mode = "classic" | "digits" | "sprint" | "blocks" | "frogs" | "rush" | "maze" | "matrix" | "daily" | "duel" | "arena" | "journey" | "quest" | "puzzle" | "endless";

export type Phase = "ready" | "running" | "paused" | "over" | "won";

export type SnakeKind = "player" | "mirror" | "rival";

export type SnakeState = {
/**
 * In `endless`: the way that the head faces in radians, half the width in cells, and how many have died on it.
 */
angle?: number, radius?: number, kills?: number,
/**
 * Whose it is.
 */
kind: SnakeKind,
/**
 * Head first. A dead snake keeps its last.
 */
cells: Array<Cell>,
/**
 * The way that the head faces.
 */
heading: Direction,
/**
 * Segments earned but not yet grown.
 */
owed: number,
/**
 * How many foods it has eaten.
 */
eaten: number,
/**
 * Its score.
 */
score: number,
/**
 * How many rounds it has won. In a stage, the player's counts the rivals' deaths.
 */
wins: number,
/**
 * What it died of. Where others play on, a dead snake is no longer on the board.
 */
cause: Cause | null,
/**
 * In `arena`, while it is dead and there is a safe place for it.
 */
comeback?: Comeback,
/**
 * With `poison`: for how many more steps its turns go the other way round.
 */
dizzySteps?: number,
/**
 * With `hunger`: it starves unless it eats within so many steps.
 */
hungerSteps?: number,
/**
 * With `gaps`: the segments that are not solid.
 */
gaps?: Array<Cell>,
/**
 * With `gentle`: whether it was held back in the latest step. If so, it can turn even on
 * ice or an arrow.
 */
waiting?: boolean,
/**
 * With `tide`, while there are waves: in how many steps they become water.
 */
tideSteps?: number, };

export type State = {
/**
 * Head first.
 */
snake: Array<Cell>, rocks: Array<Cell>, food: Array<Food>, items: Array<Item>,
/**
 * One for each seat, and then any mirror.
 */
snakes: Array<SnakeState>, mode: Mode, seed: number, cols: number, rows: number, wrap: boolean, level: number | null, stage: number | null, date: string | null, phase: Phase, cause: Cause | null,
/**
 * Queued turns do not show here.
 */
heading: Direction, score: number, eaten: number, owed: number, steps: number, elapsedMs: number,
/**
 * The next step's ms, boost included.
 */
intervalMs: number, boost: boolean, assisted: boolean, turnByTurn: boolean, twists: Array<Twist>, goal: number | null, seconds: number | null,
/**
 * What is left of `seconds`, in the game or in a duel's round.
 */
msLeft: number | null, players: number, rivals: number, skill: number | null,
/**
 * The seat that won against others. A draw has none, nor has a game with one seat.
 */
winner: number | null,
/**
 * The fewest moves that solve a built-in puzzle.
 */
par: number | null,
/**
 * In a room, this player's seat, or `null` for someone watching. Elsewhere it is 0.
 */
seat: number | null, };

export type Twist = "flying" | "shy" | "magnet" | "bonus" | "shells" | "keys" | "crates" | "poison" | "walls" | "portals" | "mines" | "arrows" | "ice" | "night" | "flip" | "gaps" | "mirror" | "moult" | "hunger" | "gentle" | "order" | "tide";

export type Options = {
/**
 * The way to play; `classic` if left out.
 */
mode: Mode,
/**
 * Fixes where the food falls: 0 to 4294967295, and random if left out. Not in `daily`,
 * `journey`, `quest` or `puzzle`.
 */
seed?: number,
/**
 * The speed, 1 to 9, in `classic`, `digits`, `blocks`, `frogs`, `duel` and `arena`.
 */
level?: number,
/**
 * The width: 4 to 64 in `classic` without a map, and 10 to 64 in `duel` and `arena`.
 */
cols?: number,
/**
 * The height, within the same limits as the width.
 */
rows?: number,
/**
 * Whether leaving one edge enters at the opposite one, in `classic`, `duel` and `arena`.
 */
wrap?: boolean,
/**
 * How many foods are out at once, 1 to 5, in `classic`, `duel` and `arena`.
 */
foods?: number,
/**
 * The board, in `classic`: `.` floor, `#` rock, `f` food, `i` ice, `a` `b` `c` pairs of
 * portals, `e` an exit, and one of `> < ^ v` for the head; 4 to 64 cells each way. A `puzzle` has signs
 * of its own.
 */
map?: string,
/**
 * The day, in `daily` and `quest`: `YYYY-MM-DD`. In JavaScript, the local date if left out.
 * In `puzzle` it gives that day's puzzle.
 */
date?: string,
/**
 * Changes of rule, in any order. Not in `daily`, `journey`, `quest`, `puzzle` or `endless`.
 */
twists?: Array<Twist>,
/**
 * How many foods win the game or open a map's exit, 1 to 4096. Not in `daily`, `duel`, `arena`, `journey`,
 * `quest`, `puzzle` or `endless`.
 */
goal?: number,
/**
 * How long the game or a duel's round lasts at most, 5 to 3600. Not in `daily`, `journey`,
 * `quest` or `puzzle`.
 */
seconds?: number,
/**
 * How many of the first seats are steered by `turn`: 0 to 4, in `duel` and `arena`; 1 if left
 * out.
 */
players?: number,
/**
 * How many snakes steer themselves, 0 to 7. With the players they must make 2 to 4 in `duel`,
 * and 2 to 8 in `arena`. Left out, they make up the mode's usual number of seats.
 * In `endless` there may be 0 to 40, and 24 if left out.
 */
rivals?: number,
/**
 * How well the rivals play, 1 to 4, or to 3 in `endless`; 2 if left out.
 */
skill?: number,
/**
 * Which stage of `journey`, 1 to 40, or of `puzzle`, 1 to 60; 1 if left out.
 */
stage?: number, };
