import { count } from "../../core/text/en-grammar.ts";
import type { Cause } from "../../engine/index.ts";
import { enStages } from "./stages/en.ts";

const moves = (number: number) => count(number, "move");

export const en = {
  ...enStages,
  numbered: (stage: number) => `Puzzle ${stage}`,
  today: "Today’s puzzle",
  ofDay: (date: string) => `Puzzle of ${date}`,
  /** From Sunday. */
  grades: ["Hardest", "Easiest", "Easy", "Easy", "Medium", "Medium", "Hard"],
  all: "All puzzles",
  next: "Next",
  skip: "Skip",
  moves: "Moves",
  par: "Par",
  foodLeft: "To eat",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  hint: "Hint",
  showMove: "Show",
  goBack: "Back",
  task: "Eat everything, then reach the exit",
  leave: "Reach the exit",
  keys: "Arrows move · Z undoes · R restarts · H hints",
  swipes: "One swipe is one move",
  touch: "One swipe, or one tap on an arrow, is one move. Undo and Hint cost nothing.",
  advice: {
    searching: "Thinking…",
    winnable: "You can still win from here.",
    impossible: "This puzzle cannot be won at all.",
    gaveUp: "The solver gave up: there are too many positions to tell.",
    stuck: "You cannot win from here. Undo or restart.",
  },
  move: (way: string) => `Next move: ${way}`,
  back: (back: number) => `This is a dead end. Go back ${moves(back)} and you can still win.`,
  deaths: { spikes: "Fell on the spikes", fall: "Fell into the water" } as Partial<
    Record<Cause, string>
  >,
  lost: (death: string) => `${death}. Undo to try again.`,
  solved: "Solved!",
  perfect: "Perfect!",
  awards: ["Not solved yet", "Star", "Crown"],
  solvedIn: (number: number) => `Solved in ${moves(number)}`,
  soFar: (number: number) => `${moves(number)} so far`,
  hints: (number: number) => count(number, "hint"),
  forCrown: (par: number) => `Solve it in ${moves(par)} for the crown`,
  allSolved: "You have solved all sixty!",
  beat: (number: number) => `Solve it in ${moves(number)} or fewer`,
  match: (number: number) => `Solve it in ${moves(number)}`,
  noTable: "Puzzles have no top five.",
  best: (number: number) => `Your best is ${moves(number)}.`,
  spoiler: {
    race: "Try it",
    raceLine: "The same puzzle, from the start",
    watch: "Show the solution",
    watchLine: "This gives it away",
    dare: "Can you solve it?",
  },

  board: (steer: string) =>
    `${steer} move the snake, which falls when nothing is under it. Z undoes, Y redoes, R restarts, H asks for a hint, and M shows the board as a table.`,
  cells: "The board as a table",
  things: {
    air: "air",
    edge: "edge",
    rock: "rock",
    food: "food",
    exit: "exit",
    spikes: "spikes",
    box: "box",
    head: "head",
    body: "body",
    tail: "tail",
  },
  place: (thing: string, column: number, row: number) => `${thing} at column ${column}, row ${row}`,
  deeds: { refused: "Blocked", undone: "Undone", redone: "Redone", restarted: "Back at the start" },
  ate: (left: number) => (left ? `Ate, ${left} left` : "Ate the last food, and the exit is open"),
  pushed: (boxes: number) => (boxes === 1 ? "Pushed a box" : `Pushed ${boxes} boxes`),
  fell: (cells: number) => `Fell ${count(cells, "cell")}`,
  boxFell: "A box fell",
  boxLost: "A box is gone",

  badMap: (place: string, problem: string) =>
    `The map is wrong${place}: ${problem}. In a puzzle, . is air, # or x is rock, f is food, e is the exit, s is spikes, o is a box, h is the head, and > < ^ v are the body.`,
  mapProblems: {
    "no-puzzle-head": "it has no head",
    "second-puzzle-head": "a puzzle has only one head",
    "no-body": "the head needs a body that points at it",
    "loose-body": "this piece of body does not lead to the head in one line",
    "no-exit": "it has no exit",
    "second-exit": "a puzzle has only one exit",
    unsupported: "this would fall before the first move",
  } as Record<string, string>,
  stageAndDate: "A puzzle has a “stage” or a “date”, but not both.",
};
