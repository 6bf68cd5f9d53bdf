// The game for children, which changes nothing of the player's own choices.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { gamesOnOffer } from "../../../www/core/actions/saved-games.ts";
import { crash, eat, fixChance, openApp, playMode, reload, step } from "../support/app.js";
import { freshStorage } from "../support/storage.js";

beforeEach((t) => {
  freshStorage();
  fixChance(t);
});

const OWN = { level: 7, twists: ["bonus", "night"], goal: 20 };

const KIDS = { level: 1, twists: ["gentle"], goal: null };

const rulesOf = ({ level, twists = [], goal = null }) => ({ level, twists, goal });

/** What is on the board, which the menu must show too. */
function shown({ model }) {
  assert.deepEqual(rulesOf(model.chosen.options), rulesOf(model.status.game));
  return rulesOf(model.status.game);
}

function withOwnChoices() {
  const app = openApp();
  app.actions.choose({ level: OWN.level });
  app.actions.chooseRules({ twists: OWN.twists, goal: OWN.goal });
  return app;
}

const WAYS_OUT = {
  "its button": ({ actions }) => actions.leaveKids(),
  "another mode": ({ actions }) => {
    actions.choose({ mode: "rush" });
    actions.choose({ mode: "classic" });
  },
  "the journey": ({ actions }) => {
    actions.playStage(1);
    actions.choose({ mode: "classic" });
  },
  "taking its twist off": ({ actions }) => actions.pickTwist("gentle"),
  "the front door's arena": ({ actions }) => {
    actions.playArena();
    actions.choose({ mode: "classic" });
  },
};

test("the game for children is the slowest, and no way of playing loses it", () => {
  const app = openApp();
  const { model, actions } = app;
  actions.chooseRules({ twists: ["hunger"], seconds: 30 });
  playMode({ actions }, "rush");
  actions.playForKids();
  const { mode, level, twists, seconds } = model.status.game;
  assert.deepEqual([mode, level, twists, seconds], ["classic", 1, ["gentle"], null]);
  actions.send("start");
  for (let second = 0; second < 600; second++) {
    actions.perform(["up", "left", "down", "right"][Math.floor(Math.random() * 4)]);
    step(app);
  }
  assert.equal(model.status.game.phase, "running");
  actions.leaveKids();
  for (const { game } of [model.status, openApp().model.status]) {
    assert.deepEqual([game.mode, game.twists, game.steps], ["rush", ["hunger"], 0]);
  }
});

test("where an earlier release has stored that game as the player's own, its button leads to the usual one", () => {
  const { model, actions } = openApp();
  actions.choose({ level: 1 });
  actions.chooseRules({ twists: ["gentle"] });
  actions.leaveKids();
  assert.deepEqual([model.status.game.level, model.status.game.twists], [5, []]);
});

for (const [name, leave] of Object.entries(WAYS_OUT)) {
  test(`For kids outlasts a reload, and leaving it by ${name} gives the player's own game`, () => {
    const first = withOwnChoices();
    first.actions.playForKids();
    first.actions.perform("faster");
    const app = reload(first);
    assert.deepEqual(shown(app), KIDS);
    leave(app);
    assert.deepEqual([shown(app), shown(reload(app))], [OWN, OWN]);
  });
}

test("For kids in one place does not reach a page that has set its own game", () => {
  openApp().actions.playForKids();
  assert.deepEqual(shown(openApp({ level: 3, seed: 1 })), { level: 3, twists: [], goal: null });
});

test("after Continue, the menu and a reload agree with the board", () => {
  const app = withOwnChoices();
  eat(app);
  app.actions.playForKids();
  eat(app);
  app.actions.openScreen("menu");
  const [child, own] = gamesOnOffer(app.model);
  app.actions.resume(own);
  crash(app);
  const later = reload(app);
  assert.deepEqual(shown(later), OWN);
  later.actions.resume(child);
  assert.deepEqual(shown(later), KIDS);
  later.actions.leaveKids();
  assert.deepEqual(shown(later), OWN);
});
