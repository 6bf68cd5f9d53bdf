import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

/** A state may have gained fields since its game was recorded. */
export const GOLDEN = ["golden.json", "golden-twists.json"].flatMap((name) =>
  JSON.parse(fixture(name)),
);

/** Runs in a browser: plays the golden games in the shipped engine, and returns their states. */
export async function playGolden(games) {
  const { default: init, Game } = await import(`${location.origin}/engine.js`);
  await init();
  return games.map(({ options, keys }) => {
    const game = new Game(options);
    for (const word of keys.split(" ")) {
      if (/^\d/.test(word)) for (let step = 0; step < Number(word); step++) game.step();
      else game.keypress(word);
    }
    return game.state();
  });
}
