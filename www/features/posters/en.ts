export const en = {
  race: "Scan to race me",
  raceThis: "Scan to race this run",
  watch: "Scan to watch",
  dare: "Can you beat it?",
  invitation: "Fancy a game?",
  points: (score: number): string => (score === 1 ? "point" : "points"),
  moves: (moves: number): string => (moves === 1 ? "move" : "moves"),
  eaten: "eaten",
  toEat: (foods: number) => `to\xa0eat\xa0${foods}`,
  topScore: "Top score",
  place: (place: number, snakes: number) => `No. ${place} of ${snakes}`,
};
