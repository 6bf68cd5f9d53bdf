// What is said of an option or a map that is wrong.
export const enFaults = {
  backToGame: "Back to the game",
  aDate: "a date such as 2027-01-05",
  anAddress: "an http or https address",
  badOption: (name: string, typed: string, allowed: string) =>
    `“${name}” cannot be “${typed}”. It must be ${allowed}.`,
  wholeNumber: (min: number, max: number) => `a whole number from ${min} to ${max}`,
  oneOf: (values: readonly string[]) => `one of: ${values.join(", ")}`,
  wrongSeats: (mode: string, min: number, max: number) =>
    `“${mode}” has ${min} to ${max} seats, which “players” and “rivals” must add up to.`,
  tooSmall: (wrong: string) => `${wrong} A smaller board is too small for several snakes.`,
  badMap: (place: string, problem: string) =>
    `The map is wrong${place}: ${problem}. In a map, . is floor, # or x is a rock, f is food, i is ice, a b c are portals, e is an exit, and one of > < ^ v is the head.`,
  mapPlace: (row: number, column: number) => ` at row ${row}, column ${column}`,
  strangeSign: (sign: string) => `“${sign}” has no meaning`,
  mapProblems: {
    "too-long": "a map has at most 65,536 characters",
    spaces: "spaces are not floor, so type . for each empty cell",
    unpaired: "each of the portals a, b and c must be on two cells or none",
    "many-exits": "a map has at most nine exits",
    uneven: "every row must be as long as the first",
    size: "a map has 4 to 64 cells each way",
    "no-head": "it has no head",
    "second-head": "a map has only one head",
    "no-room-behind": "the two cells behind the head must be floor",
    unreachable: "the snake cannot reach this cell",
    "no-room-for-food": "a floor cell must be left for food",
  },
};
