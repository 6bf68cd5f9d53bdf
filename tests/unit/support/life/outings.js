// What a player does beyond a plain game: other kinds of game, friends, and another device.
import assert from "node:assert/strict";
import { Game } from "../../../../www/engine/index.ts";
import { localDate } from "../../../../www/storage/profile.ts";
import { runOf } from "../../../support/runs.js";
import { clear } from "../stages.js";
import { Browser } from "../tabs.js";
import { ACTIONS } from "./actions.js";
import { assertKeeps } from "./checks.js";
import { PACK, pick } from "./life.js";

const RUNS = [1, 2, 3].map((meals) => runOf(Game, { seed: 5 }, meals));
const someRun = () => `${pick(["Ann", "Bo", "%E5%B0%8F%E6%98%8E"])}:${pick(RUNS)}`;
const someLink = () => `https://example.com/#replay=${someRun()}&vs=${someRun()}`;

/** A pack's page has no menu, so other games are played on the usual one. */
const onUsualPage = (act) => async (life, tab) => {
  const place = life.tabs.indexOf(tab);
  if (tab.model.embedding.pack) await ACTIONS.reload(life, tab, {});
  return act(life, life.tabs[place]);
};

const choosing = (choices) =>
  onUsualPage((life, tab) => {
    tab.actions.choose(pick(choices));
    tab.actions.play();
    ACTIONS.play(life, tab);
  });

async function assertStored(life, kind, isIt) {
  const found = (await life.look())[kind].some(isIt);
  assert.ok(found || !life.isTrusted, `no ${kind} was stored`);
}

async function moveBetween(from, to) {
  await from.modules.profile.scores.read();
  const { link } = from.modules.offersOf(from.model).forChat;
  to.run(to.modules.offerMove, link);
  const { found } = to.model.screen;
  await Promise.all(pick([[1], [1, 2]]).map(() => to.modules.moveIn(to, found, true)));
  to.actions.openScreen();
}

export const OUTINGS = {
  puzzle: onUsualPage(async (life, tab) => {
    const [stage, date] = [pick([1, 2, 3, 4]), localDate()];
    const choice = pick([{ stage }, { stage }, { date }]);
    tab.run(tab.modules.playPuzzle, choice);
    // A day's puzzle can take the solver long.
    if (choice.date && new Date().getDay() !== 1) return ACTIONS.play(life, tab);
    if (pick([true, false])) return ACTIONS.play(life, tab);
    ACTIONS.finish(life, tab);
    await assertStored(life, "puzzle", ([id]) => id === `${choice.date ?? stage}`);
  }),
  hint(life, tab) {
    if (!tab.model.status.puzzle || tab.model.status.game.date) return;
    for (const _ of [1, 2]) {
      life.advance(tab, () => {
        tab.actions.send("hint");
        for (let frames = 0; tab.model.status.puzzle.advice === "searching"; frames++) {
          assert.ok(frames < 10_000, JSON.stringify(tab.model.status));
          if (tab.model.match.tick(16)) tab.actions.followFrames();
        }
      });
      life.clock.pass(600);
    }
    if (tab.model.status.puzzle.hints) life.seen.add("a hint was shown");
  },
  async pack(life, old) {
    const place = life.tabs.indexOf(old);
    if (!old.model.embedding.pack) await ACTIONS.reload(life, old, { pack: PACK });
    const tab = life.tabs[place];
    const member = pick([0, 1, 2, 3]);
    tab.run(tab.modules.playMember, tab.model.embedding.pack, member);
    pick([ACTIONS.play, ACTIONS.finish])(life, tab);
    if (tab.model.status.game.phase !== "won") return;
    await assertStored(life, "pack", ([, { done }]) => (done >> member) & 1);
  },
  endless: choosing([0, 2].map((rivals) => ({ mode: "endless", rivals }))),
  master: choosing([{ mode: "duel", players: 1, rivals: 1, skill: 4 }]),
  boss: choosing([8, 16].map((stage) => ({ mode: "journey", stage }))),
  stage: onUsualPage(async (life, tab) => {
    const stage = pick([1, 2]);
    tab.actions.playStage(stage);
    life.advance(tab, () => {
      // The autopilot's route is for a stage that is not begun.
      if (!tab.model.status.game.steps) clear(tab);
      tab.actions.send("stop");
    });
    if (tab.model.status.game.phase !== "won") return;
    await assertStored(life, "stage", ([id, { stars }]) => id === `${stage}` && stars);
  }),
  link(life, tab) {
    tab.actions.openLink(someLink());
    if (pick([true, false])) return;
    tab.actions.race(tab.model.code);
    ACTIONS.play(life, tab);
    ACTIONS.finish(life, tab);
  },
  async chat(life, { actions }) {
    const text = `${someLink()} 看我的 ${someLink()}`;
    actions.openScreen({ name: "friends" });
    await Promise.all(pick([[1], [1, 2]]).map(() => actions.pasteChat(text)));
    actions.openScreen();
    for (const run of RUNS.filter((code) => text.includes(code)))
      await assertStored(life, "run", ([, { code }]) => code === run);
  },
  async removeRun(life, { run, modules }) {
    const entry = pick(life.stored.run);
    if (entry) run(pick([modules.remove, modules.restore]), [entry]);
  },
  async share(life, { actions }) {
    await actions.share(life.someCode);
    actions.openScreen();
  },
  /** To a device with nothing on it, and back. */
  async move(life, tab) {
    const browser = new Browser();
    const other = await browser.open();
    await moveBetween(tab, other);
    await browser.settled();
    const kinds = ["stage", "puzzle", "pack", "feat", "mode"];
    const there = new Map();
    for (const kind of kinds) there.set(kind, await browser.stored(kind));
    const here = Object.fromEntries(kinds.map((kind) => [kind, life.stored[kind]]));
    if (life.isTrusted) assertKeeps(here, (kind) => there.get(kind));
    if (there.get("pack").length) life.seen.add("a pack was moved");
    await moveBetween(other, tab);
    other.close();
  },
};

/** These need a menu too. */
export const WITH_A_MENU = Object.fromEntries(
  ["changeMode", "forKids", "chooseRules"].map((name) => [name, onUsualPage(ACTIONS[name])]),
);
