import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { fixChance, openApp } from "../support/app.js";
import { allShown, click, shown } from "../support/screen.js";
import { freshStorage } from "../support/storage.js";

beforeEach((t) => {
  freshStorage();
  fixChance(t);
});

test("Help has each twist's rule, and tells a gentle snake of nothing fatal", () => {
  for (const [twist, rule, canLose] of [
    ["ice", "You cannot turn on ice.", true],
    ["gentle", "You cannot lose", false],
  ]) {
    const app = openApp({ twists: [twist] });
    click(app, "Menu", "Help");
    const words = shown(app, ".sheet");
    assert.deepEqual([words.includes(rule), words.includes("Do not hit")], [true, canLose]);
  }
});

test("Help names only the keys that the seats leave free", () => {
  const app = openApp({ mode: "duel", players: 3, rivals: 0 });
  click(app, "Menu", "Help");
  assert.match(shown(app, ".body"), /Player 3: I J K L/);
  assert.doesNotMatch(shown(app, ".body"), /boost/i);
  assert.deepEqual(allShown(app, ".body kbd"), ["P", "N", "H", "R", "E", "Space"]);
});

test("a phone is told of no keys and no gamepad, in Help or in Settings", () => {
  const app = openApp();
  const wordsOf = (...path) => {
    click(app, ...path);
    const words = shown(app, ".body");
    click(app, "Close");
    return words;
  };
  assert.match(wordsOf("Menu", "Help"), /Keys.*gamepad/);
  assert.match(wordsOf("Settings"), /Reset keys/);
  app.device.isTouch = true;
  assert.match(wordsOf("Menu", "Help"), /swipe/);
  assert.doesNotMatch(wordsOf("Menu", "Help") + wordsOf("Settings"), /keys|gamepad/i);
});
