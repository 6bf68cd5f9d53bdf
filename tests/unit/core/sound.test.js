import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { notesOf } from "../../../www/core/audio/effects.ts";
import { partForSettings } from "../../../www/core/queries/needs.ts";
import { TEXTS } from "../../../www/core/text/index.ts";
import { TWISTS } from "../../../www/engine/index.ts";
import { BATTLE, CHAPTERS, GARDEN } from "../../../www/features/sound/arrangements.ts";
import { beepsOf } from "../../../www/features/sound/buzzer.ts";
import { CUES } from "../../../www/features/sound/cues.ts";
import { tuneOf } from "../../../www/features/sound/music.ts";
import { isNearEnd } from "../../../www/features/sound/urgency.ts";
import { wordsFor } from "../../../www/features/twists/words.ts";
import { eat, fixChance, openApp, step } from "../support/app.js";
import { freshStorage } from "../support/storage.js";

beforeEach((t) => {
  freshStorage();
  fixChance(t);
});

test("a richer food and a longer streak are each higher, up to a top note", () => {
  for (const voice of [notesOf, beepsOf]) {
    const pitch = (foodValue, streak) => voice({ name: "eat", foodValue, streak })[0][1];
    for (const step of [1, 2, 3, 4]) {
      assert.ok(pitch(step + 1, 1) > pitch(step, 1) && pitch(1, step + 1) > pitch(1, step));
    }
    assert.equal(pitch(5, 500), pitch(1, 10));
  }
});

test("each thing that happens has a sound of its own in both voices, and words in both languages", () => {
  for (const voice of [notesOf, beepsOf]) {
    const sounds = Object.values(CUES).map(([, notes]) =>
      JSON.stringify(voice({ name: "cue", notes })),
    );
    assert.equal(new Set(sounds).size, sounds.length);
  }
  for (const { twists } of Object.values(TEXTS).map(wordsFor)) {
    assert.deepEqual(Object.keys(twists), TWISTS);
    const cues = Object.values(twists).flatMap((entry) => Object.entries(entry.cues));
    assert.equal(new Set(cues.map(([, sentence]) => sentence)).size, cues.length);
    assert.ok(cues.every(([cue]) => cue in CUES));
  }
});

const firstBar = ({ model }) => JSON.stringify([0, 1, 2, 3, 4, 5].map(tuneOf(model)));

const isHurried = ({ model }) => tuneOf(model)(0)[1] < GARDEN.eighth;

test("music is off until it is asked for, and then needs the part that has it", () => {
  const { model, actions } = openApp({ seed: 3 });
  assert.equal(partForSettings(model), "first");
  actions.changeSettings({ music: true });
  assert.equal(partForSettings(model), "solo");
});

test("the garden, battles and each chapter have their own tune", () => {
  const chapter = (first) => [first, first + 7].map((stage) => ({ mode: "journey", stage }));
  const groups = [
    [{}, { mode: "maze" }, { mode: "quest" }],
    [{ mode: "duel" }, { mode: "arena" }],
    ...[1, 9, 17, 25, 33].map(chapter),
  ];
  const tunes = groups.map((games) => new Set(games.map((game) => firstBar(openApp(game)))));
  for (const alike of tunes) assert.equal(alike.size, 1);
  assert.equal(new Set(tunes.flatMap((alike) => [...alike])).size, 7);
});

test("every bar of a melody is as long as its bass's", () => {
  for (const { melody, bar } of [GARDEN, BATTLE, ...CHAPTERS]) {
    for (const each of melody.split(" ")) assert.equal(each.length, bar.length, each);
  }
});

test("the music hurries for the last three foods of a goal", () => {
  const app = openApp({ seed: 3, goal: 8 });
  eat(app, 4);
  assert.equal(isHurried(app), false);
  eat(app);
  assert.equal(isHurried(app), true);
});

test("a board is nearly full when nine tenths of its floor are taken", () => {
  const { status } = openApp({ cols: 10, rows: 10 }).model;
  const isFullAt = (length, map) => isNearEnd({ ...status, length }, map);
  assert.deepEqual([isFullAt(89), isFullAt(90)], [false, true]);
  assert.deepEqual([isFullAt(80, "#".repeat(10)), isFullAt(81, "#".repeat(10))], [false, true]);
});

test("each of the last ten seconds ticks once, and the music hurries through them", () => {
  const app = openApp({ seed: 3, seconds: 14, wrap: true });
  const { model, log } = app;
  const ticks = [];
  app.actions.send("start");
  while (model.status.game.phase === "running") {
    assert.equal(isHurried(app), ticks.length > 0);
    step(app);
    if (log.splice(0).includes("sound cue")) ticks.push(Math.ceil(model.status.game.msLeft / 1000));
  }
  assert.deepEqual(ticks, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
});
