// The npm package, installed outside the checkout.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { assertHas } from "../support/assertions.js";
import { installPackage } from "../support/package.js";

const { cwd, run, remove } = installPackage();
after(remove);
run("cp node_modules/tanchi/examples/bot.mjs node_modules/tanchi/examples/bot.rs .");

const bot = (words) =>
  spawnSync(`node_modules/.bin/tanchi bot ${words}`, { cwd, shell: true, encoding: "utf8" });

function tried(body) {
  writeFileSync(join(cwd, "own.mjs"), `export default ${body}`);
  return bot("own.mjs --games 2 --cols 6 --rows 6");
}

test("it has types and the guides to bots, and its engine plays", () => {
  const program = `import "tanchi";
    import init, { Game } from "tanchi/engine";
    await init();
    const game = new Game({ mode: "digits", seed: 7 });
    game.keypress("Enter");
    while (game.step() & 1);
    console.log(Game.load(game.save()).state().cause);
    export const score = () => document.querySelector("tanchi-snake")?.state()?.score.toFixed();`;
  for (const file of ["play.mjs", "play.mts"]) writeFileSync(join(cwd, file), program);
  assert.equal(run("node play.mjs"), "wall\n");
  run(`"${resolve("node_modules/.bin/tsc")}" --noEmit --strict --module nodenext play.mts`);
  assert.deepEqual(readdirSync(join(cwd, "node_modules/tanchi/docs")), [
    "bots.md",
    "bots.zh.md",
    "hosting.md",
    "hosting.zh.md",
  ]);
});

test("the starter plays by the command, beside the autopilot", () => {
  const alone = bot("bot.mjs --games 3 --cols 8 --rows 8").stdout;
  assert.match(alone, /won +0 +3/);
  assert.match(alone, /best score +\d+ +610/);
  assert.match(bot("bot.mjs --games 2 --mode Duel --skill 4").stdout, /lost +2/);
});

test("the command plays each stage, quest or daily game once", () => {
  const gamesIn = (table) =>
    [...table.matchAll(/^(?!.*(?:score|steps|length)).* (\d+) +\d+$/gm)]
      .map(([, games]) => Number(games))
      .reduce((a, b) => a + b);
  for (const [words, games] of [
    ["journey", 40],
    ["journey --stage 3", 1],
    ["quest", 1],
    ["daily", 1],
  ]) {
    assert.equal(gamesIn(bot(`bot.mjs --mode ${words}`).stdout), games, words);
  }
});

test("it stops bots that would never end", () => {
  const circle = '({ steps }) => ["down", "left", "up", "right"][steps % 4]';
  assert.match(tried(circle).stdout, /stopped: circling +2 +0/);
  assert.match(tried("() => { for (;;); }").stderr, /endless loop/);
});

test("it says what is wrong with a bot or an option", () => {
  assertHas(tried('() => "north"'), { status: 1, stderr: /returned "north"/ });
  assert.match(tried("() => {\n  return up down;\n}").stderr, /own\.mjs:2.*SyntaxError/s);
  assert.match(tried("5").stderr, /a function/);
  assert.match(bot("bot.mjs --players 2").stderr, /--players is no option/);
  assert.match(bot("bot.mjs --mode duel --rivals 5").stderr, /2 to 4 seats/);
});
