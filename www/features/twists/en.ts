import { count } from "../../core/text/en-grammar.ts";
import type { Mix } from "../../engine/index.ts";
import type { Entries } from "./entry.ts";

const twists: Entries = {
  flying: {
    name: "Flying",
    rule: "Food flies about, and bounces off things.",
    cues: { bounced: "The food bounced" },
  },
  shy: {
    name: "Shy",
    rule: "Food hops away from you, until it is tired.",
    cues: { hopped: "The food hopped away" },
    clashes: { motion: "food can move in only one way" },
  },
  magnet: {
    name: "Magnet",
    rule: "Food that is near slides towards you.",
    cues: { pulled: "The food slid closer" },
  },
  bonus: {
    name: "Beetles",
    rule: "Every fifth meal brings a beetle. Catch it fast!",
    things: { beetle: "Beetle" },
    cues: { landed: "A beetle has come", escaped: "The beetle got away" },
  },
  shells: {
    name: "Shells",
    rule: "Bite from an open side. The shell is deadly.",
    things: { shell: "Shell" },
    cues: { cracked: "Shell cracked" },
    deaths: { shell: "Bit a shell" },
    clashes: { ambush: "a shell could be pushed right into your path" },
  },
  keys: {
    name: "Keys",
    rule: "Food is in a chest. Fetch its key first.",
    things: { key: "Key", chest: "Chest" },
    cues: { unlocked: "Chest unlocked" },
  },
  crates: {
    name: "Crates",
    rule: "Push the crate onto its mark to get the food.",
    things: { crate: "Crate", mark: "Mark" },
    cues: { pushed: "Crate pushed", opened: "Crate opened" },
    clashes: { packing: "food can be shut away in only one way" },
  },
  poison: {
    name: "Poison",
    rule: "A toadstool makes you dizzy: left and right swap.",
    things: { toadstool: "Toadstool" },
    cues: { poisoned: "You ate a toadstool", recovered: "Your turns are back to normal" },
    gauge: (steps) => `Turns are swapped for ${count(steps, "step")}`,
  },
  walls: {
    name: "Rocks",
    rule: "Every second meal raises a rock.",
    cues: { raised: "A rock has risen" },
  },
  portals: {
    name: "Portals",
    rule: "Go into one portal, and come out of the other.",
    things: { portal: "Portal" },
    cues: { warped: "Through the portal" },
  },
  mines: {
    name: "Mines",
    rule: "Each bite drops a mine. Keep away, or it blows up!",
    things: { mine: "Mine" },
    cues: { laid: "A mine has been laid", lit: "A mine is lit", blasted: "A mine blew up" },
    deaths: { mine: "Blown up by a mine" },
  },
  arrows: {
    name: "Arrows",
    rule: "Each turn leaves an arrow that steers you later.",
    things: { arrow: "Arrow" },
    cues: { steered: "Turned by an arrow", broke: "Arrow broken" },
  },
  ice: {
    name: "Ice",
    rule: "You cannot turn on ice.",
    things: { ice: "Ice" },
    cues: { slid: "On ice" },
  },
  night: {
    name: "Night",
    rule: "It is dark. Each meal brightens your light.",
    cues: { glowed: "The light has grown" },
    gauge: (cells) => `The light reaches ${count(cells, "cell")}`,
  },
  flip: {
    name: "Flip",
    rule: "Each meal swaps your head and tail.",
    cues: { flipped: "Head and tail have swapped" },
  },
  gaps: {
    name: "Gaps",
    rule: "Cross your body at its gaps. It grows twice as fast.",
    cues: { crossed: "Through a gap" },
  },
  mirror: {
    name: "Mirror",
    rule: "A twin mirrors your moves. Keep both alive.",
    cues: { echoed: "Both snakes grow" },
  },
  moult: {
    name: "Shed",
    rule: "Each meal sheds a skin that blocks you for a while.",
    things: { skin: "Old skin" },
    cues: { shed: "Skin shed" },
    deaths: { skin: "Ran into an old skin" },
  },
  hunger: {
    name: "Hunger",
    rule: "Eat before the bar runs out, or starve.",
    cues: { starving: "Nearly starving" },
    deaths: { hunger: "Starved" },
    gauge: (steps) => `Eat within ${count(steps, "step")}`,
  },
  gentle: {
    name: "Gentle",
    rule: "You cannot lose: the snake stops and waits.",
    cues: { bumped: "Blocked, so choose another way", shrank: "No way out, so the snake shrinks" },
    clashes: { starving: "a snake that cannot lose cannot starve" },
  },
  order: {
    name: "Order",
    rule: "Eat by the numbers. The others are solid.",
    things: { sealed: "Sealed food" },
    cues: { unsealed: "The next food is open" },
  },
  tide: {
    name: "Tide",
    rule: "Soon the water closes in. Get off the waves!",
    things: { water: "Water", wave: "Waves", tide: "Water" },
    cues: { swelled: "Waves are coming", flooded: "The water has risen" },
    deaths: { tide: "Swept away by the tide" },
    gauge: (steps) => `Get off the waves within ${count(steps, "step")}`,
  },
};

export const en = {
  twists,
  title: "Twists",
  mixes: {
    fireflies: ["Fireflies", "Chase the only lights in the dark."],
    rink: ["Ice rink", "Skate through portals, and let the food come to you."],
    twins: ["Twins", "Weave two snakes through each other."],
    warehouse: ["Warehouse", "Shift crates while the room fills with rocks."],
    heist: ["Heist", "Get the key, dodge the mines, and be quick."],
    boomerang: ["Boomerang", "Every meal sends you back, to find another way in."],
  } as Record<Mix["name"], [name: string, line: string]>,
  manyTwists: (number: number) => `${number} twists`,
  mixesTitle: "Mixes",
  none: "No twists",
  surprise: "Surprise me",
  invitation: "Each twist changes one rule. Tap a few to combine them.",
  takenOff: (name: string) => `${name} is off.`,
  replaces: (others: string, reason: string) => `It replaces ${others}, as ${reason}.`,
  conflicts: (others: string) => `Cannot go with ${others}.`,
  onlyAlone: (name: string) => `${name} is left out here, among several snakes.`,
  needsWalls: "Shells are left out here: with no walls, a flying one could never be caught.",
  noRoom: (name: string) => `${name} is left out here: this board’s two halves do not match.`,
  faults: {
    unknownTwist: (typed: string, all: readonly string[]) =>
      `There is no twist called “${typed}”. The twists are: ${all.join(", ")}.`,
    conflict: (one: string, other: string, reason: string) =>
      `The twists “${one}” and “${other}” cannot go together, as ${reason}. Keep either one.`,
    noRoom: (twist: string) =>
      `The twist “${twist}” needs a board whose rocks, ice and portals look the same upside down, with room for a second snake opposite the first. Choose such a board, or leave it out.`,
    needsWalls: (one: string, other: string) =>
      `With “${one}” and “${other}”, food can be caught only against a wall, and with “wrap” there is none. Leave out one of the three.`,
    onlyAlone: (twist: string, mode: string) =>
      `The twist “${twist}” is for one snake, and cannot be used in “${mode}”. Leave it out.`,
  },
};
