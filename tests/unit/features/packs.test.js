// A pack in the element: its members in order, and the reader's progress.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { nextOf } from "../../../www/core/queries/board.ts";
import { explain } from "../../../www/core/queries/faults.ts";
import { playMember } from "../../../www/features/packs/actions.ts";
import { isDone } from "../../../www/features/packs/progress.ts";
import { openPack } from "../../../www/features/packs/reading.ts";
import { partForTag } from "../../../www/pages/lite/wishes.ts";
import { profile } from "../../../www/storage/profile.ts";
import { PACK } from "../../../www/storage/records/progress.ts";
import { fixture } from "../../support/fixtures.js";
import {
  crash,
  eat,
  openTag,
  reload,
  runFor,
  setAttribute,
  stateOf,
  stopClock,
  visit,
} from "../support/app.js";
import { click, shown } from "../support/screen.js";
import { importText, moveIn, offerMove, offersOf } from "../support/shell.js";
import { exportText, freshStorage } from "../support/storage.js";

const { packs, refused } = JSON.parse(fixture("packs.json"));
/** A puzzle, a level with a goal, one without, and another puzzle. */
const [{ text: pack }] = packs;

let pass;
beforeEach((t) => {
  freshStorage();
  pass = stopClock(t);
});

const placeOf = ({ model }) => model.embedding.pack.place;
const doneIn = ({ model }) => [0, 1, 2, 3].filter((at) => isDone(model, model.embedding.pack, at));
const choose = (app, place) => app.run(playMember, app.model.embedding.pack, place);

function move(app, ...ways) {
  for (const way of ways) app.actions.perform(way);
  runFor(app, pass, 3000);
}

function goOn(app) {
  runFor(app, pass, 3000);
  app.actions.perform("confirm");
}

test("every pack that was ever written opens as it did", () => {
  for (const { text, ...written } of packs) {
    const { members, ...rest } = openPack(text);
    const named = members.map(({ name, options }) => ({ name, options }));
    assert.deepEqual({ ...rest, members: named }, written);
  }
});

test("one that cannot be read says why in each language, and the options are not played instead", () => {
  for (const lang of ["en", "zh"]) {
    const said = new Map();
    for (const { text, problem } of refused) {
      const { model } = openTag({ pack: text, mode: "frogs", lang });
      assert.deepEqual([model.fault.problem, model.match], [problem, undefined]);
      said.set(problem, explain(model.texts, model.fault, text));
    }
    assert.equal(new Set(said.values()).size, 5);
  }
});

test("a link is read whatever a chat has added, also as the attribute", () => {
  const link = `https://example.com/?pack=${pack}`;
  for (const app of [
    visit(`?pack=${pack}).`),
    visit(`?pack=${pack}，快来`),
    openTag({ pack: link }),
  ])
    assert.equal(app.model.embedding.pack.members.length, 4);
  assert.equal(partForTag({ getAttribute: (name) => name === "pack" && pack }), "puzzle");
});

test("each win leads on, round to what was skipped, and the last to the closing message", () => {
  const app = openTag({ pack });
  move(app, "right", "up");
  assert.equal(nextOf(app.model).label, "Next");
  goOn(app);
  assert.deepEqual([placeOf(app), stateOf(app).seed], [1, 7]);

  choose(app, 2);
  app.actions.perform("up");
  crash(app);
  assert.deepEqual(doneIn(app), [0], "a game that ate nothing");
  app.actions.send("reset");
  eat(app);
  crash(app);
  goOn(app);
  move(app, "right", "right");
  goOn(app);
  assert.deepEqual([placeOf(app), doneIn(app)], [1, [0, 2, 3]]);

  eat(app);
  app.actions.perform("up");
  crash(app);
  assert.deepEqual(doneIn(app), [0, 2, 3], "a goal that was missed");
  app.actions.send("reset");
  eat(app, 2);
  assert.equal(nextOf(app.model).label, "Finish");
  app.actions.send("reset");
  assert.equal(nextOf(app.model).action, undefined, "a new try is started, not left");
  eat(app, 2);
  goOn(app);
  assert.equal(app.model.screen.name, "pack");
});

test("a member is shared as any game is, and its rules lead back to the list", async () => {
  const app = openTag({ pack });
  move(app, "right", "up");
  click(app, "Share");
  assert.match(app.model.screen.words, /Solved in 2 moves/);
  app.actions.openScreen("pack");
  click(app, "Rules");
  assert.doesNotMatch(shown(app, ".sheet"), /Map /);
  click(app, "Back");
  assert.equal(app.model.screen.name, "pack");
});

test("the place and each half-played member outlast a reload and a look at another", () => {
  let app = openTag({ pack });
  move(app, "right");
  choose(app, 3);
  app = reload(app);
  assert.deepEqual([placeOf(app), stateOf(app).steps], [3, 0]);
  choose(app, 0);
  app = reload(app);
  assert.deepEqual([placeOf(app), stateOf(app).steps], [0, 1]);
  move(app, "up");
  app = reload(app);
  assert.deepEqual([placeOf(app), doneIn(app)], [1, [0]]);
});

test("two tabs add up, and a game that comes back is shown as the member that it is", () => {
  const [one, other] = [openTag({ pack }), openTag({ pack })];
  choose(other, 3);
  move(one, "right", "up");
  move(other, "right");
  const third = openTag({ pack });
  assert.deepEqual([placeOf(third), stateOf(third).steps], [3, 1]);
  move(other, "right");
  assert.deepEqual(doneIn(one), [0, 3]);
});

test("progress is exported, and merges to the same in any order", async (t) => {
  move(openTag({ pack }), "right", "up");
  t.mock.timers.reset();
  const text = await exportText();
  freshStorage();
  await importText(text);
  assert.deepEqual(doneIn(openTag({ pack })), [0]);

  const [a, b] = [
    { done: 1, place: 3, at: 5 },
    { done: 4, place: 1, at: 6 },
  ];
  for (const merged of [PACK.merge(a, b), PACK.merge(b, a), PACK.merge(PACK.merge(a, b), a)])
    assert.deepEqual(merged, { done: 5, place: 1, at: 6 });
});

test("progress goes in a moving link", async (t) => {
  move(openTag({ pack }), "right", "up");
  t.mock.timers.reset();
  const { link } = offersOf(openTag({}).model).forChat;
  freshStorage();
  const there = openTag({});
  there.run(offerMove, link);
  await moveIn(there, there.model.screen.found);
  const app = openTag({ pack });
  assert.deepEqual([doneIn(app), placeOf(app)], [[0], 1]);
});

test("a trial stores nothing, and a page that drops its pack has an ordinary game", () => {
  const app = openTag({ pack });
  app.page.isTrial = true;
  move(app, "right", "up");
  assert.deepEqual([doneIn(app), profile.packs.entries()], [[0], []]);
  setAttribute(app, "pack");
  assert.deepEqual([app.model.embedding.pack, stateOf(app).mode], [undefined, "classic"]);
});
