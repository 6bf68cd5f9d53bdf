// Each part of the wasm has all that the games of www/engine/needs.ts can come to do. A function that
// is missing traps; www/engine/generated/engine_PART.txt names the numbers in the trap's stack.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import * as engine from "../../../www/engine/index.ts";
import { addLaterWasm, startFirstWasm } from "../../../www/engine/split.ts";
import { partForTag } from "../../../www/pages/lite/wishes.ts";
import { fixture, GOLDEN } from "../../support/fixtures.js";
import { towardsFood } from "../../support/route.js";
import { wasmOf } from "../support/wasm.js";

const { DIRECTIONS, FOODS, SKINS, openMatch, partForCode, partForGame } = engine;

const canvas = { width: 300, height: 300 };
const createRadialGradient = () => ({ addColorStop() {} });
const context = new Proxy(
  { canvas, createRadialGradient },
  { get: (own, name) => own[name] ?? (() => {}) },
);
globalThis.CanvasRenderingContext2D = Object;

const maybe = (values) => fc.option(values, { nil: undefined });
const within = (name) => {
  const [min, max] = engine.descriptorOf(name).range;
  return maybe(fc.oneof(fc.integer({ min, max: min + 2 }), fc.integer({ min, max })));
};
const NUMBERS = ["level", "cols", "rows", "foods", "goal", "seconds"];
const plainOptions = fc.record({
  ...Object.fromEntries(NUMBERS.map((name) => [name, within(name)])),
  seed: fc.nat(),
  wrap: fc.boolean(),
});
const tint = fc.constantFrom(0, 0x336699ff, 0xffeedd80);
const styles = fc.record({
  look: fc.constant("garden"),
  theme: fc.constantFrom("light", "dark", "contrast"),
  skin: fc.constant(SKINS[0]),
  food: fc.constant(FOODS[0]),
  tints: fc.record({ field: tint, snake: tint, food: tint }),
  corner: fc.nat(20),
  reducedMotion: fc.boolean(),
});
const PLAIN_COMMANDS =
  "confirm pause escape resume boost newGame restart start playOn stop interrupt reset takeOver wake";
const commands = fc.oneof(
  fc.constantFrom(...DIRECTIONS, ...PLAIN_COMMANDS.split(" ")),
  ...["bot", "turnByTurn", "turned"].map((name) => fc.record({ [name]: fc.boolean() })),
  fc.constantFrom({ autopilot: false }, { seek: 3 }, { speed: 2 }),
);
/** Each command is followed by so many frames of steering for the food. */
const sessions = fc.array(fc.tuple(commands, fc.nat(25)), { minLength: 4, maxLength: 8 });

/** Does all that the shell does with a match, and returns the kinds of event that it met. */
function play(match, style, session) {
  const met = new Set();
  let now = 0;
  match.setStyle(style);
  match.fitCanvas(300, 300);
  for (const [command, frames] of [["start", 20], ...session]) {
    match.send(command);
    for (let frame = 0; frame < frames; frame++) {
      const state = match.state();
      const way = state.mode === "endless" ? DIRECTIONS[frame % 4] : towardsFood(state);
      match.send(match.isAsking() ? { answer: way } : way);
      match.tick(100);
      now += 100;
      for (const { events } of match.takeChanges()) for (const { kind } of events) met.add(kind);
      match.draw(context, now);
    }
    if (match.isRecord(1, 0)) match.celebrateRecord();
    match.draw(context);
    match.choose(match.options());
    met.code = match.save();
  }
  return met;
}

function playMany(options, numRuns, afterwards = () => {}) {
  const met = new Set();
  const property = fc.property(options, styles, sessions, (given, style, session) => {
    const playable = engine.playableOptions(engine.applicableOptions(given));
    engine.checkOptions(playable);
    engine.withMatch({ kind: "live", options: playable }, (match) => {
      const own = play(match, style, session);
      for (const kind of own) met.add(kind);
      afterwards(match, own.code, style, session);
    });
  });
  fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  return met;
}

const CODES = ["", "-2", "-3", "-company", "-outings"].flatMap((suffix) =>
  JSON.parse(fixture(`codes${suffix}.json`)).map(({ code }) => code),
);

let earlyMatch;

test("the first part plays any classic game on an open board, and no twist", async () => {
  await startFirstWasm(wasmOf("first"));
  engine.noteLoaded("first");
  const met = playMany(plainOptions, 60);
  for (const kind of ["ate", "died", "won", "lost"]) assert.ok(met.has(kind), kind);
  const twisted = { mode: "classic", twists: ["portals"] };
  assert.deepEqual(engine.playableOptions(twisted), twisted);
  assert.equal(engine.recordedIn(CODES[0]), undefined);
  earlyMatch = openMatch({ kind: "live", options: { seed: 1, cols: 6, rows: 6 } });
  earlyMatch.send("start");
  earlyMatch.tick(100);
});

test("the second adds twists, maps, stages, their codes and the words of errors", async () => {
  await addLaterWasm(wasmOf("solo"));
  engine.noteLoaded("solo");
  const twists = fc.subarray([...engine.TWISTS], { minLength: 1, maxLength: 3 });
  const map = maybe(fc.constantFrom(...engine.ROCK_LAYOUTS, "..>..f../.a.xx.a./..iiii../.f....f."));
  const twisted = fc.record({ seed: fc.nat(), twists, map });
  const stages = fc.record({ mode: fc.constant("journey"), stage: within("stage") });
  const met = playMany(fc.oneof(twisted, twisted, stages), 40, (match, code, style, session) => {
    play(match, { ...style, skin: SKINS[code.length % SKINS.length], food: "mixed" }, []);
    for (const twist of match.state().twists) engine.drawSample({ twist }, style);
    assert.ok(engine.openCode(engine.readLink(`Ann:${code}.`).code));
    engine.achievementsIn(code);
    const sources = [{ kind: "replay" }, { kind: "race" }, { kind: "saved", ghost: code }];
    for (const source of sources) {
      engine.withMatch({ ...source, code }, (other) => play(other, style, session.slice(0, 1)));
    }
  });
  assert.ok(met.has("cue"));
  const opened = CODES.filter(engine.openCode).map((code) => engine.recordedIn(code).game.mode);
  assert.deepEqual([...new Set(opened)].sort(), ["classic", "journey"]);
  assert.equal(engine.faultIn("3Adamaged").code, "damaged");
  assert.throws(() => engine.checkOptions({ cols: 2 }), /must be a whole number from 4 to 64/);
  assert.throws(() => engine.checkOptions({ twists: ["icy"] }), /unknown twist/);
  engine.earnedAchievements({ stars: [3], medal: 0, modes: 1, twists: 0, hasWonRace: false });
});

test("with the third, every mode on the grid plays, and an early game goes on", async () => {
  await addLaterWasm(wasmOf("rest"));
  engine.noteLoaded("rest");
  const [[style], [session]] = [styles, sessions].map((each) =>
    fc.sample(each, { seed: 1, numRuns: 1 }),
  );
  for (const mode of engine.MODES.filter((mode) => partForGame({ mode }) !== mode)) {
    const source = { kind: "live", options: { mode } };
    engine.withMatch(source, (match) => play(match, style, session));
  }
  earlyMatch.send({ autopilot: true });
  for (let frame = 0; frame < 100; frame++) earlyMatch.tick(100);
  assert.ok(earlyMatch.state().eaten > 2);
  assert.throws(
    () => openMatch({ kind: "live", options: { mode: "puzzle" } }),
    WebAssembly.RuntimeError,
  );
});

test("the open field plays, saves and opens its codes without the puzzles' part", async () => {
  await addLaterWasm(wasmOf("endless"));
  engine.noteLoaded("endless");
  const [[style], [session]] = [styles, sessions].map((each) =>
    fc.sample(each, { seed: 1, numRuns: 1 }),
  );
  const code = engine.withMatch({ kind: "live", options: { mode: "endless" } }, (match) => {
    match.setLabels(["You"]);
    match.steer(1, 1, false, true);
    play(match, style, session);
    return match.save();
  });
  assert.equal(engine.recordedIn(engine.codeToSend(code)).game.mode, "endless");
  assert.deepEqual(engine.achievementsIn(code), []);
  for (const kind of ["replay", "race", "saved"])
    engine.withMatch({ kind, code }, (other) => play(other, style, session));
});

test("a room's games need no other optional part", async () => {
  await addLaterWasm(wasmOf("room"));
  const [style] = fc.sample(styles, { seed: 1, numRuns: 1 });
  const options = { mode: "duel", twists: ["ice"], seconds: 5 };
  const code = engine.withMatch({ kind: "live", options }, (match) => match.save());
  engine.withMatch({ kind: "room", options }, (match) => {
    match.setStyle(style);
    match.fitCanvas(300, 300);
    match.setLabels(["Ann", "Bo"]);
    match.roomSkins(["koi", "jade"]);
    match.roomConnected();
    assert.match(match.roomMessages()[0], /ping/);
    const lines = ["pong 0 0", `game 1 0 0 1 ${code}`, "turn 0 2 u"];
    for (let step = 1; match.state().phase !== "over" && step < 500; step++) {
      match.roomReceive(lines.shift() ?? `step ${step} 0 0 ${"-l"[step % 2]}${"urdl"[step % 4]}`);
      match.send(DIRECTIONS[step % 4]);
      match.tick(16);
      match.takeChanges();
      match.roomMessages();
      match.draw(context, step * 100);
    }
    assert.equal(engine.recordedIn(match.save()).game.phase, "over");
    assert.equal(match.options().mode, "duel");
  });
});

test("with the last, recorded games play as in the whole engine", async () => {
  await addLaterWasm(wasmOf("puzzle"));
  await addLaterWasm(wasmOf("program"));
  engine.noteLoaded("puzzle");
  for (const { options, keys, state } of GOLDEN) {
    const game = new engine.Game(options);
    for (const word of keys.split(" ")) {
      if (/^\d/.test(word)) for (let step = 0; step < Number(word); step++) game.step();
      else game.keypress(word);
    }
    assert.deepEqual(game.state(), { ...game.state(), ...state });
  }
});

test("a code and a tag of each mode are known to need what its game does", () => {
  const tagOf = (pairs) => ({
    getAttribute: (name) => pairs[name] ?? null,
    hasAttribute: (name) => name in pairs,
  });
  for (const mode of engine.MODES) {
    const code = new engine.Game({ mode }).save();
    const part = partForGame({ mode, twists: ["ice"] });
    assert.equal(partForCode(code), part, mode);
    assert.equal(partForTag(tagOf({ mode: ` ${mode.toUpperCase()}`, twists: "ice" })), part);
    assert.equal(partForTag(tagOf({ challenge: `https://a.example/#replay=Ann:${code}` })), part);
  }
  assert.equal(partForTag(tagOf({ seed: "7", theme: "dark", look: "auto" })), "first");
});
