// Random days in a player's life, with a check after each action that nothing has been lost.
// TANCHI_LIVES=5000 tries more seeds, and TANCHI_SEED=7 begins at that one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture } from "../../support/fixtures.js";
import { fixChance, stopClock } from "../support/app.js";
import { ACTIONS } from "../support/life/actions.js";
import { check } from "../support/life/checks.js";
import { Life, onBoard, pick } from "../support/life/life.js";
import { OUTINGS, WITH_A_MENU } from "../support/life/outings.js";
import { Browser } from "../support/tabs.js";

const LIVES = Number(process.env.TANCHI_LIVES ?? 16);
const FIRST_SEED = Number(process.env.TANCHI_SEED ?? 1);
const ACTIONS_IN_A_LIFE = 150;

const ALL = { ...ACTIONS, ...OUTINGS, ...WITH_A_MENU };
const OFTEN = {
  play: 10,
  finish: 6,
  pause: 3,
  reload: 3,
  resume: 4,
  maker: 2,
  storageEmpties: 3,
  puzzle: 3,
  pack: 2,
  hint: 2,
};
const CHOICES = Object.keys(ALL).flatMap((name) =>
  Array(name === "clear" ? 1 : 2 * (OFTEN[name] ?? 1)).fill(name),
);

/** The kinds of game that a reload is seen to leave on the board. */
const KINDS_OF_GAME = {
  "a puzzle": ({ status, embedding }) => status.puzzle && !embedding.pack,
  "a day's puzzle": ({ status }) => status.puzzle && status.game.date,
  "a pack's member": ({ embedding }) => embedding.pack,
  "an open field": ({ status }) => status.endless,
  "a duel with Master": ({ match }) => match.options().skill === 4,
  "a boss": ({ match }) => match.options().mode === "journey" && match.options().stage % 8 === 0,
  "order or tide": ({ status }) => /order|tide/.test(status.game.twists),
};

/** Now and then it is done twice, or the page goes before anything has been written. */
async function act(life, name, place, mishap) {
  await ALL[name](life, life.tabs[place]);
  if (mishap === "twice" && !["maker", "move", "export"].includes(name))
    await ALL[name](life, life.tabs[place]);
  if (mishap === "reload") await ALL.reload(life, life.tabs[place]);
  if (name !== "reload" && mishap !== "reload") return;
  const tab = life.tabs[place];
  for (const [kind, isIt] of Object.entries(KINDS_OF_GAME)) {
    if (onBoard(tab) && isIt(tab.model)) life.seen.add(`${kind} came back`);
  }
}

async function live(life, story) {
  await life.open();
  await life.look();
  for (let count = 0; count < ACTIONS_IN_A_LIFE; count++) {
    const [name, tab] = [pick(CHOICES), pick(life.tabs)];
    const mishap = pick(["twice", "reload", ...Array(8).fill("")]);
    story.push(`${name} in tab ${life.tabs.indexOf(tab)} ${mishap}`.trim());
    for (const other of life.tabs) {
      life.advance(other, () => other.actions.setSight(other === tab ? "seen" : "hidden"));
    }
    const before = await life.look();
    life.givenUp.clear();
    life.edited = undefined;
    await act(life, name, life.tabs.indexOf(tab), mishap);
    life.clock.pass(600);
    const after = await life.look();
    life.hasBeenRefused ||= [tab, ...life.tabs].some(({ modules }) => modules.profile.hasRefused);
    if (name !== "clear") check(life, before, after);
  }
}

test("no score, game, level, run or progress is lost unasked", async (t) => {
  const clock = { pass: stopClock(t), setTime: (time) => t.mock.timers.setTime(time) };
  const seen = new Set();
  const reseed = fixChance(t);
  for (let seed = FIRST_SEED; seed < FIRST_SEED + LIVES; seed++) {
    reseed(seed);
    clock.setTime(new Date("2027-03-01T12:00:00").getTime());
    const released = ["storage-1.json", "storage-2969ce8.json"][seed % 4];
    const life = Object.assign(
      new Life(new Browser(released && JSON.parse(fixture(released))), clock),
      { seen },
    );
    const story = [];
    await live(life, story).catch((error) => {
      throw new Error(`Seed ${seed}: ${story.join(", ")}`, { cause: error });
    });
    for (const tab of life.tabs) tab.close();
  }
  // Each way of going has been put to the test.
  const kept = "stage puzzle quest day feat pack mode run".split(" ");
  assert.deepEqual(
    [...seen].sort(),
    [
      ...Object.keys(KINDS_OF_GAME).map((kind) => `${kind} came back`),
      ...kept.map((kind) => `a ${kind} was kept`),
      ...["classic", "puzzle", "pack"].map((kind) => `a maker's ${kind} was kept`),
      "a hint was shown",
      "a pack was moved",
      "a child played",
      "a game was finished or dropped",
      "a game was refused",
      "a score was beaten",
    ].sort(),
  );
});
