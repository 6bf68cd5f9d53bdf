export const en = {
  /** One for each rival that there can be. */
  names:
    "Noodle,Mango,Ziggy,Bean,Pretzel,Comet,Olive,Taco,Wiggles,Maple,Dash,Mochi,Pickle,Nova,Fig,Waffle,Sprig,Bolt,Peaches,Loop,Tofu,Ember,Slinky,Clover,Jelly,Rascal,Minty,Hiss,Nacho,Pebble,Twirl,Ginger,Doodle,Fizz,Basil,Squiggle,Cocoa,Zoom,Poppy,Ramen".split(
      ",",
    ),
  you: "you",
  player: "Player",
  kills: "Kills",
  place: "Place",
  bestPlace: "Best place",
  survived: "Time",
  topTen: "The ten longest",
  map: "Map of the field",
  got: (killer: string, victim: string) => `${killer} got ${victim}`,
  kill: (victim: string, kills: number) => `You got ${victim}!${kills > 1 ? ` ×${kills}` : ""}`,
  hitEdge: (name: string) => `${name} hit the edge`,
  ranInto: (name: string) => `Ran into ${name}`,
  ranIntoEdge: "Ran into the edge",
  comingBack: "Back in a moment",
  longest: "You are the longest!",
  placed: (place: number, of: number) => `Place ${place} of ${of}`,
  grown: (length: number) => `Length ${length}`,
  bestMoment: "The best moment",
  rule: "Eat to grow. Make the others run into you.",
  timed: (duration: string) => `Be the longest after ${duration}. Everyone respawns.`,
  touch: "Drag anywhere to steer. Hold Boost, or any second finger, to go faster.",
  keys: (steer: string) =>
    `${steer} or the mouse steer. Hold Space or a mouse button to boost. Enter starts and pauses.`,
  task: (length: number) => `Grow longer than ${length}`,
  shared: (game: string, length: number, time: string) =>
    `Tanchi ${game}: length ${length} in ${time}`,
};
