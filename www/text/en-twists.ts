// Twists, goals and runs. For each twist and each mix: a name, and its rule in one line.
import type { Clash, Cue, MixName } from "../engine/data";
import type { Direction, Twist } from "../public/engine";
import { count } from "./en-words.ts";

const twists: Record<Twist, [name: string, rule: string]> = {
  flying: ["Flying", "Food flies about, and bounces off things."],
  shy: ["Shy", "Food hops away from you, until it is tired."],
  magnet: ["Magnet", "Food that is near slides towards you."],
  bonus: ["Bonus", "Every fifth meal brings a beetle. Catch it fast!"],
  shells: ["Shells", "Bite from an open side. The shell is deadly."],
  keys: ["Keys", "Food is in a chest. Fetch its key first."],
  crates: ["Crates", "Push the crate onto its mark to open it."],
  poison: ["Poison", "A toadstool swaps your left and right for a while."],
  walls: ["Walls", "Every second meal raises a rock."],
  portals: ["Portals", "Go into one portal, and come out of the other."],
  mines: ["Mines", "Meals lay mines. Pass close, and they soon blow up."],
  arrows: ["Arrows", "Each turn leaves an arrow that steers you later."],
  ice: ["Ice", "You cannot turn on ice."],
  night: ["Night", "It is dark. Each meal brightens your light."],
  flip: ["Flip", "Each meal swaps your head and tail."],
  gaps: ["Gaps", "Cross your body at its gaps. It grows twice as fast."],
  mirror: ["Mirror", "A twin mirrors your moves. Keep both alive."],
  moult: ["Moult", "Each meal sheds a skin that blocks you for a while."],
  hunger: ["Hunger", "Eat before the bar runs out, or starve."],
  gentle: ["Gentle", "You cannot lose: the snake stops and waits."],
};

const mixes: Record<MixName, [name: string, line: string]> = {
  fireflies: ["Fireflies", "Chase the only lights in the dark."],
  rink: ["Ice rink", "Skate through portals, and let the food come to you."],
  twins: ["Twins", "Weave two snakes through each other."],
  warehouse: ["Warehouse", "Shift crates while the room fills with rocks."],
  heist: ["Heist", "Get the key, dodge the mines, and be quick."],
  boomerang: ["Boomerang", "Every meal sends you back, to find another way in."],
};

const clashes: Record<Clash, string> = {
  motion: "food can move in only one way",
  packing: "food comes in only one box",
  ambush: "a shell could be pushed right into your path",
  starving: "a snake that cannot lose cannot starve",
};

/** What a screen reader says in turn-by-turn play. */
const cues: Record<Cue, string> = {
  bounced: "The food bounced",
  hopped: "The food hopped away",
  pulled: "The food slid closer",
  landed: "A beetle has come",
  escaped: "The beetle got away",
  cracked: "Shell cracked",
  unlocked: "Chest unlocked",
  pushed: "Crate pushed",
  opened: "Crate opened",
  poisoned: "You ate a toadstool",
  recovered: "Your turns are back to normal",
  raised: "A rock has risen",
  warped: "Through the portal",
  laid: "A mine has been laid",
  lit: "A mine is lit",
  blasted: "A mine blew up",
  steered: "Turned by an arrow",
  broke: "Arrow broken",
  slid: "On ice",
  glowed: "The light has grown",
  flipped: "Head and tail have swapped",
  crossed: "Through a gap",
  echoed: "Both snakes grow",
  shed: "Skin shed",
  starving: "Nearly starving",
  bumped: "Blocked, so choose another way",
  shrank: "No way out, so the snake shrinks",
};

export const enTwists = {
  twists,
  mixes,
  clashes,
  cues,
  manyTwists: (number: number) => `${number} twists`,
  named: (name: string, rule: string) => `${name}: ${rule}`,
  picker: {
    mixes: "Mixes",
    none: "No twists",
    surprise: "Surprise me",
    invitation: "Each twist changes one rule. Tap a few to combine them.",
    notHere: "This game is the same for all. Choosing here switches to Classic.",
    takenOff: (name: string) => `${name} is off.`,
    replaces: (others: string, reason: string) => `It replaces ${others}, as ${reason}.`,
    conflicts: (others: string) => `Cannot go with ${others}.`,
    onlyAlone: (name: string) => `${name} is left out here, among several snakes.`,
    needsWalls:
      "Shells are left out here: with Wrap there is no wall to catch a flying one against.",
    noRoom: (name: string) => `${name} is left out here: this board’s two halves do not match.`,
  },
  goal: "Goal",
  timeLimit: "Time limit",
  noLimit: "None",
  eaten: "Foods",
  timeLeft: "Time left",
  foodCount: (foods: number) => count(foods, "food"),
  goalOf: (foods: number) => `Goal ${foods}`,
  duration: (seconds: number) => (seconds % 60 ? `${seconds} s` : `${seconds / 60} min`),
  toGo: (foods: number) => `${count(foods, "food")} to go`,
  fastest: "Best",
  splits: "Splits",
  ranIn: (name: string, foods: number, time: string) => `${name} ate\xa0${foods} in\xa0${time}`,
  runResult: (game: string, foods: number, time: string) =>
    `Tanchi ${game}: ${count(foods, "food")} in ${time}`,
  allTables: "All your tables",
  aMap: (mark: string) => `Map ${mark}`,

  caught: (points: number) => `Beetle caught, for ${points}`,
  openSides: (ways: Direction[]) => `Its open side faces ${ways.join(" or ")}`,
  flies: (ways: Direction[]) => `It flies ${ways.join(" and ")}`,
  pointing: (way: Direction) => `, pointing ${way}`,
  stepsLeft: (steps: number) => `, ${count(steps, "step")} left`,
  forMirror: (danger: string) => `For the twin: ${danger}`,
  forced: (way: Direction) => `The next step goes ${way}, whatever you press`,
  dizzy: (steps: number) => `Turns are swapped for ${count(steps, "step")}`,
  starvesIn: (steps: number) => `Eat within ${count(steps, "step")}`,
  light: (cells: number) => `The light reaches ${count(cells, "cell")}`,
};
