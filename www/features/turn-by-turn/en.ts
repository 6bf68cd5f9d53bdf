import { count } from "../../core/text/en-grammar.ts";
import type { Direction } from "../../engine/index.ts";

export const en = {
  away: (way: Direction, cells: number) => `${cells} ${way}`,
  lies: (thing: string, legs: string[]) => `${thing} ${legs.join(", ")}`,
  facing: (way: Direction) => `Facing ${way}`,
  headOf: (name: string) => `${name}’s head`,
  neighbour: (place: string, way: Direction, isShorter: boolean) =>
    `${place}, going ${way}, ${isShorter ? "shorter than you" : "no shorter than you"}`,
  caught: (points: number) => `Beetle caught, for ${points}`,
  openSides: (ways: Direction[]) => `Its open side faces ${ways.join(" or ")}`,
  flies: (ways: Direction[]) => `It flies ${ways.join(" and ")}`,
  pointing: (way: Direction) => `, pointing ${way}`,
  stepsLeft: (steps: number) => `, ${count(steps, "step")} left`,
  forMirror: (danger: string) => `For the twin: ${danger}`,
  exitOpens: "The exit is open",
  shut: (foods: number) => `, shut for ${count(foods, "more food")}`,
  forced: (way: Direction) => `The next step goes ${way}, whatever you press`,
  things: {
    food: "Food",
    wall: "Wall",
    rock: "Rock",
    exit: "Exit",
    self: "Body",
    rival: "Another snake",
  } as Record<string, string>,
};
