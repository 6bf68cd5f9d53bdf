import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

/** A state may have gained fields since its game was recorded. */
export const GOLDEN = ["golden.json", "golden-twists.json"].flatMap((name) =>
  JSON.parse(fixture(name)),
);

/** Plays the games in the engine at this address, and returns their states. It can run in a browser. */
export async function playGolden({ engine, games }) {
  const { default: init, Game } = await import(engine);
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

/** A whole classic game of the first release, and its last state. */
export const [{ code: CODE, state: END }] = JSON.parse(fixture("codes.json"));
