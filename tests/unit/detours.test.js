// A game that the player only looks into changes nothing of their own.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { gamesOnOffer } from "../../www/core/actions/saved-games.ts";
import { crash, eat, fixChance, openApp, reload, step } from "./support/app.js";
import { freshStorage, storedIn } from "./support/storage.js";

let storage;

beforeEach((t) => {
  storage = freshStorage();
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

test("after Continue, the menu and a reload agree with the board", () => {
  const app = withOwnChoices();
  eat(app);
  app.actions.playForKids();
  eat(app);
  app.actions.openScreen("modes");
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

test("For kids in one place does not reach a page that has set its own game", () => {
  openApp().actions.playForKids();
  assert.deepEqual(shown(openApp({ level: 3, seed: 1 })), { level: 3, twists: [], goal: null });
});

test("each routed post has its own saved game, and one from before routes is offered to all", () => {
  const at = (hash) => openApp({}, { address: `https://example.com/${hash}` });
  const pause = (app, meals) => {
    eat(app, meals);
    app.actions.send("stop");
  };
  pause(at(""), 3);
  const first = at("#/post-a");
  assert.equal(first.model.status.game.steps, 0);
  pause(first, 1);
  const second = at("#/post-b");
  assert.equal(second.model.status.game.steps, 0);
  second.actions.send("start");
  step(second);
  second.actions.renew();
  const back = at("#/post-a");
  assert.deepEqual(
    [...gamesOnOffer(back.model)].map(({ game }) => game.score),
    [10, 30],
  );
  assert.deepEqual([back.model.status.game.score, storedIn(storage, "save").length], [10, 2]);
});
