// Generated from the Rust types by `cargo test -p tanchi-web typescript`. Do not edit.
import type { Cause, Cell, Direction, ItemKind, Mode, Options, Phase, State, Twist } from "../public/engine";

export type Summary = Measures & Omit<State, "stage" | "snake" | "snakes" | "rocks" | "food" | "items">;

export type Achievement = "chapter" | "flawless" | "journey" | "constellation" | "gold" | "tourist" | "collector" | "ghost" | "long" | "full" | "rocket" | "booster" | "lopsided" | "ouroboros" | "corners" | "maze" | "beetles" | "commuter" | "knot" | "dizzy" | "sapper" | "cocktail" | "duellist" | "champion" | "hunter" | "giant" | "crowned" | "buzzer";

export type Advice = "searching" | "winnable" | { "move": Direction } | { "back": number } | "impossible" | "gaveUp" | "stuck";

export type Attempt = { tally: Tally,
/**
 * The least that it takes, or the most that it allows.
 */
number: number, count: number,
/**
 * As things stand.
 */
isMet: boolean, };

export type Brush = "rock" | "food" | "ice" | "portal" | "spikes" | "box" | "exit" | "snake" | "floor";

export type Change = { status: Status,
/**
 * `null` if this is another game.
 */
phaseBefore: Phase | null,
/**
 * Those of the steps that were taken.
 */
events: Array<StepEvent>, isSaveDue: boolean, hostEvents: Array<HostEventName>,
/**
 * The state at the time, if there are events for the host, unless it is too large to make unasked.
 */
state: State | null, };

export type Cheer = "small" | "grand";

export type Clash = "motion" | "packing" | "ambush" | "starving";

export type Color = number;

export type Command = "up" | "right" | "down" | "left" | "confirm" | "pause" | "escape" | "resume" | "boost" | "newGame" | "restart" | "undo" | "redo" | "hint" | "slower" | "faster" | "leave" | "start" | "playOn" | "stop" | "interrupt" | "reset" | "takeOver" | { "autopilot": boolean } | { "bot": boolean } | { "answer": Direction | null } | { "seek": number } | { "skip": number } | { "speed": number } | { "turnByTurn": boolean } | { "turned": boolean } | "wake";

export type Contender = { seat: number, score: number,
/**
 * As `0xRRGGBBAA`.
 */
color: number, };

export type Cue = "bounced" | "hopped" | "pulled" | "landed" | "escaped" | "cracked" | "unlocked" | "pushed" | "opened" | "poisoned" | "recovered" | "raised" | "warped" | "laid" | "lit" | "blasted" | "steered" | "broke" | "slid" | "glowed" | "flipped" | "crossed" | "echoed" | "shed" | "starving" | "bumped" | "shrank" | "unsealed" | "swelled" | "flooded" | "unbarred";

export type Danger = { cause: Cause,
/**
 * For a mirror too, by the key that leads to it.
 */
at: Leg, isForMirror: boolean, };

export type Deed = { kind: DeedKind, way: Direction | null, hasEaten: boolean, pushed: number,
/**
 * How many cells anything fell, and how many the snake did.
 */
falls: number, drop: number, boxesLost: number, };

export type DeedKind = "moved" | "refused" | "undone" | "redone" | "restarted";

export type Drawing = { side: number, parts: Array<SvgShape>, };

export type EndlessStatus = { place: number, bestPlace: number, kills: number,
/**
 * The ten longest, and after them the player if not among them.
 */
ranking: Array<Contender>,
/**
 * For the map, by seat: each head's cell, or nothing for the dead.
 */
heads: Array<[number, number] | null>,
/**
 * The latest deaths, oldest first; those that this change brings; and the player's while it lasts.
 */
falls: Array<Fall>, fresh: Array<Fall>, ownFall: Fall | null, };

export type Fall = { seat: number,
/**
 * Nobody, at the edge.
 */
killer: number | null, };

export type FoodName = "apple" | "cherries" | "strawberry" | "peach" | "grapes" | "carrot" | "dumpling" | "tanghulu" | "doughnut" | "mixed";

export type Guest = { id: number, name: string,
/**
 * Their own, unless somebody before them has it.
 */
skin: SkinName, wins: number,
/**
 * In the next game.
 */
isSeated: boolean, isReady: boolean, onlyWatches: boolean, presence: Presence, };

export type Highlight = { from: number, peak: number, to: number, };

export type HostEventName = "start" | "eat" | "end" | "change";

export type Leg = { way: Direction, cells: number, };

export type Link = { sender: string, code: string, };

export type Lobby = {
/**
 * In order of arrival.
 */
people: Array<Guest>, leader: number | null, hasEnoughSnakes: boolean, options: Options, isPlaying: boolean,
/**
 * The seats of the latest game that a rival is steering for their players, and has steered.
 */
standIns: Array<number>, stoodIn: Array<number>, };

export type LookName = "garden" | "lcd" | "digits" | "sprint" | "blocks" | "frogs" | "rush" | "matrix" | "orchard" | "shore" | "town" | "mountain" | "moon";

export type Measures = { progress: Progress | null,
/**
 * The higher the better: the score, or with a goal the foods, and the most for reaching it.
 */
merit: number, };

export type Member = { name: string,
/**
 * The code of its game before the first step.
 */
code: string,
/**
 * Every try has that code's seed, and not one of its own.
 */
isSeeded: boolean, };

export type Mix = { name: MixName, twists: Array<Twist>, };

export type MixName = "fireflies" | "rink" | "heist" | "twins" | "warehouse" | "boomerang";

export type Neighbour = { seat: number, legs: Array<Leg>, heading: Direction,
/**
 * Meeting it head to head would not be fatal.
 */
isShorter: boolean, };

export type Notice = { "you": number } | { "lobby": Lobby } | { "cast": Array<Seated> } | { "reaction": [number, Reaction] };

export type Output = {
/**
 * The log begins anew with these entries.
 */
replacesLog: boolean, log: Array<string>, messages: Array<[Array<number>, string]>,
/**
 * After the messages.
 */
closings: Array<[number, Refusal]>,
/**
 * With none, the room has expired.
 */
wakeAt: number | null, };

export type Pack = { title: string,
/**
 * For a reader who has finished every member.
 */
message: string, members: Array<Member>, };

export type Player = { name: string, skin: SkinName, };

export type PlayerRecord = {
/**
 * For each stage in turn.
 */
stars: Array<number>,
/**
 * The best of any quest, from 1 for bronze.
 */
medal: number,
/**
 * How many different ones have been played.
 */
modes: number, twists: number, hasWonRace: boolean, };

export type Presence = "good" | "slow" | "away" | "lost";

export type Progress = { "kind": "maze", "number": number } | { "kind": "round", "number": number } | { "kind": "stage", "number": number };

export type PuzzleStatus = { canUndo: boolean, canRedo: boolean, foodLeft: number,
/**
 * How many moves the solver has shown.
 */
hints: number, advice: Advice | null,
/**
 * These two are only in the change that brings them.
 */
isAdviceNew: boolean, deed: Deed | null, };

export type Race = {
/**
 * The player's score less the ghost's: at this moment, or after the end, in all. With a
 * goal it counts foods.
 */
gap: number,
/**
 * Once the player's game has ended.
 */
verdict: Verdict | null,
/**
 * All of the ghost's, unless the two are unranked.
 */
splits: Array<Split>, };

export type Rating = {
/**
 * Those that were won, or that still can be. In a quest, 3 is gold.
 */
stars: number,
/**
 * With a feat, the first is the most seconds for the star for time. Without one they are the
 * most seconds for three stars, and for two.
 */
par: [number, number], feat: Attempt | null, };

export type Reaction = "hello" | "good" | "laugh" | "wow" | "cry";

export type Reading = { twist: Twist, value: number,
/**
 * It is said before what lies around the head, and otherwise after that.
 */
isUrgent: boolean, };

export type Refusal = "malformed" | "too-long" | "too-fast" | "never-joined" | "stalled" | "other-release" | "room-full" | "removed" | "replaced" | "left";

export type Request = { "join": { release: string,
/**
 * A secret of the page's own, by which it is known when it comes back.
 */
token: string, player: Player,
/**
 * For a room that is new.
 */
options: Options, } } | { "dress": Player } | { "ready": boolean } | { "away": boolean } | { "watch": boolean } | { "react": Reaction } | "leave" | { "choose": Options } | { "remove": number } | { "turn": [number, number, Direction] } | { "ping": [number, number] };

export type Resized = { map: string,
/**
 * The map with what has been cut off it, or empty if that is nothing.
 */
sheet: string, };

export type Role = "own" | "replay" | "autopilot" | "bot";

export type Scoreboard = {
/**
 * In a room: who has each seat.
 */
cast?: Array<Seated>,
/**
 * In the order of the seats.
 */
standings: Array<Standing>, round: number | null,
/**
 * 0 in a game without rounds.
 */
roundsToWin: number, msLeft: number,
/**
 * The board shows how that round ended.
 */
isRoundOver: boolean, roundWinner: number | null, };

export type Seated = { id: number, name: string, skin: SkinName, };

export type Shape = "pen" | "line" | "box" | "block";

export type Showing = { mayTurn: boolean, isTurned: boolean,
/**
 * How far down the board the head that matters most is, from 0 to 1.
 */
headDepth: number,
/**
 * While the game waits or is paused, the same for the middle of a hint, if there is a place near
 * the head where it hides nothing.
 */
hintDepth: number | null, };

export type Sighting = { kind: ItemKind, legs: Array<Leg>, way: Direction | null, stepsLeft: number | null, };

export type Size = { width: number, height: number, };

export type SkinName = "jade" | "river" | "plum" | "blossom" | "tiger" | "coral" | "panda" | "midnight" | "bamboo" | "dragon" | "racer" | "candy" | "melon" | "koi" | "porcelain" | "bee" | "aurora" | "sovereign" | "ladybird" | "zebra" | "galaxy" | "sprout" | "flame" | "rainbow";

export type Solution = { "kind": "solved", moves: Array<Direction>, } | { "kind": "unsolvable" } | { "kind": "gaveUp", positions: number, };

export type Split = { foods: number, ms: number, };

export type Standing = { seat: number,
/**
 * For a rival: the number of its name, and its temperament.
 */
rival: [number, Temperament] | null,
/**
 * From 1, by rounds won or by score. Equals share one.
 */
place: number, score: number, wins: number, length: number, cause: Cause | null,
/**
 * The seat whose snake it died on.
 */
killer: number | null, };

export type Status = { game: Summary,
/**
 * The seat that is "you".
 */
seat: number, length: number,
/**
 * The greatest length in this game, which a death, a new stage or `gentle` may have cut.
 */
longest: number, showing: Showing,
/**
 * The meals in a row, each soon after the last, up to the latest.
 */
streak: number, splits: Array<Split>, rating: Rating | null, task?: Task,
/**
 * How big the win is, if the game is won.
 */
cheer: Cheer | null, role: Role,
/**
 * How the game of the code that is watched or raced ends.
 */
recorded: Summary | null, race: Race | null, scoreboard: Scoreboard | null, puzzle?: PuzzleStatus, endless?: EndlessStatus,
/**
 * People steer one snake or more.
 */
hasPeople: boolean,
/**
 * A replay is at its last step.
 */
hasRunOut: boolean,
/**
 * The number on show before an interrupted game goes on.
 */
countdown: number | null, speed: number,
/**
 * Whether frames move the game.
 */
isTicking: boolean, isTurnByTurn: boolean,
/**
 * The games are those that the menu shows as chosen.
 */
isChosen: boolean, returnsToReady: boolean, canBoost: boolean, canRestart: boolean, canChangeLevel: boolean, lockedUntilMs: number,
/**
 * When to send `wake`.
 */
alarmMs: number | null, };

export type StepEvent = {
/**
 * Its place in the world's list.
 */
snake: number, cell: Cell, } & ({ "kind": "ate", value: number, } | { "kind": "served" } | { "kind": "died", cause: Cause, } | { "kind": "caught", points: number, } | { "kind": "felled", points: number, } | { "kind": "returned" } | { "kind": "cue", cue: Cue, } | { "kind": "cleared" } | { "kind": "won" } | { "kind": "lost" });

export type Stretch = "gold" | "silver" | "bronze" | "crash" | "unreached";

export type Stroke = { brush: Brush, shape: Shape, symmetry: Symmetry,
/**
 * The column and row of each cell that the pointer was seen in. It may have skipped some.
 */
path: Array<[number, number]>, };

export type Style = { look: LookName, theme: Theme, skin: SkinName, food: FoodName, tints: Tints,
/**
 * The radius of the picture's corners, in pixels. What lies outside them is left clear.
 */
corner: number, reducedMotion: boolean, };

export type Subject = { "mode": Mode } | { "twist": Twist } | { "stage": number } | { "boss": number } | { "seat": number } | { "sign": number } | { "puzzleSign": number } | "snake" | "food";

export type Survey = { heading: Direction,
/**
 * Across and then up or down to the nearest food, as the crow flies.
 */
food: Array<Leg>,
/**
 * Those of that food, if it has a shell.
 */
openSides: Array<Direction>, flight: [Direction, Direction] | null,
/**
 * The nearest of each kind.
 */
items: Array<Sighting>, neighbours: Array<Neighbour>,
/**
 * The nearest of what lies ahead and to either side.
 */
dangers: Array<Danger>,
/**
 * Where the next step goes, whichever key is pressed.
 */
forced: Direction | null,
/**
 * In the order in which to say them.
 */
readings: Array<Reading>, };

export type SvgShape = { color: string, path: string, } | { color: string, value: number, x: number, y: number, height: number, halo: number, };

export type Symmetry = "none" | "sideways" | "upright" | "both" | "turned";

export type Tally = "turns" | "meals" | "losses" | "catches" | "laps" | "beetles" | "bumps" | "warps" | "pushes" | "blasts" | "breaks" | "slides" | "crossings" | "toadstools" | "echoes" | "pangs";

export type Task = { kind: TaskKind,
/**
 * Foods before an exit and in a race, and otherwise rivals that have fallen.
 */
done: number, needed: number,
/**
 * The most foods that any rival has eaten.
 */
against: number,
/**
 * For each rival, the number of its name. A boss has none, and goes by its chapter.
 */
rivals: Array<number | null>, };

export type TaskKind = "exit" | "race" | "outlive" | "trap";

export type Temperament = "greedy" | "bold" | "wary" | "sly";

export type Theme = "light" | "dark" | "contrast";

export type Tints = { field: Color, snake: Color, food: Color, };

export type Verdict = "won" | "lost" | "drawn" | "unranked";
