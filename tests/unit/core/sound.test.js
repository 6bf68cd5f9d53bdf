import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { CUES } from "../../../www/core/audio/cues.ts";
import { beepsOf, notesOf } from "../../../www/core/audio/effects.ts";
import { TEXTS } from "../../../www/core/text/index.ts";
import { TWISTS } from "../../../www/engine/index.ts";
import { wordsFor } from "../../../www/features/twists/words.ts";
import { fixChance } from "../support/app.js";
import { freshStorage } from "../support/storage.js";

beforeEach((t) => {
  freshStorage();
  fixChance(t);
});

test("a richer food and a longer streak are each higher, up to a top note", () => {
  for (const voice of [notesOf, beepsOf]) {
    const pitch = (foodValue, streak) => voice({ name: "eat", foodValue, streak })[0][0];
    for (const step of [1, 2, 3, 4]) {
      assert.ok(pitch(step + 1, 1) > pitch(step, 1) && pitch(1, step + 1) > pitch(1, step));
    }
    assert.equal(pitch(5, 500), pitch(1, 10));
  }
});

test("each thing that happens has a sound of its own in both voices, and words in both languages", () => {
  for (const voice of [notesOf, beepsOf]) {
    const sounds = Object.keys(CUES).map((cue) => JSON.stringify(voice({ name: "cue", cue })));
    assert.equal(new Set(sounds).size, sounds.length);
  }
  for (const { twists } of Object.values(TEXTS).map(wordsFor)) {
    assert.deepEqual(Object.keys(twists), TWISTS);
    const cues = Object.values(twists).flatMap((entry) => Object.entries(entry.cues));
    assert.equal(new Set(cues.map(([, sentence]) => sentence)).size, cues.length);
    assert.ok(cues.every(([cue]) => cue in CUES));
  }
});
