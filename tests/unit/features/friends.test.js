// Tables of friends: how runs enter, how they rank, and how a table travels on.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { csvParseRows } from "d3-dsv";
import fc from "fast-check";
import { readAddress } from "../../../www/core/address/address.ts";
import { escaped, signed } from "../../../www/core/address/link-writer.ts";
import { Game, recordedIn } from "../../../www/engine/index.ts";
import { csvOf } from "../../../www/features/friends/csv.ts";
import { LONGEST_CHAT, MOST_RUNS } from "../../../www/features/friends/reading.ts";
import { tableFor } from "../../../www/features/friends/table.ts";
import { cleanName } from "../../../www/storage/profile.ts";
import { fixture } from "../../support/fixtures.js";
import { runOf } from "../../support/runs.js";
import { crash, eat, fixChance, openApp, openTag, play, step, stopClock } from "../support/app.js";
import { allShown, click, shown } from "../support/screen.js";
import { importText } from "../support/shell.js";
import { exportText, freshStorage } from "../support/storage.js";
import { sharedText } from "../support/words.js";

beforeEach((t) => {
  freshStorage();
  fixChance(t);
});

const GAME = { seed: 5, level: 3 };
const run = (meals, options = GAME) => runOf(Game, options, meals);
const START = recordedIn(run(1)).start;

const link = (name, code) => `https://example.com/#replay=${signed(code, escaped(name))}`;

const rowsOf = ({ model }, start = START) =>
  tableFor(model, start).rows.map(({ place, name, game }) => `${place} ${name} ${game.score}`);

function visit(address) {
  const app = openApp();
  app.actions.arrive(readAddress(address).replay);
  return app;
}

function openTable(start = START) {
  const app = openApp();
  app.actions.openScreen({ name: "friends", start });
  return app;
}

const noteOf = (app) => shown(app, ".bottom p");

async function until(isSo) {
  for (let tasks = 0; !isSo(); tasks++) {
    assert.ok(tasks < 5000, `It never came to be so: ${isSo}`);
    await new Promise(setImmediate);
  }
}

/** Opens a link, and waits until the runs that it carries have entered. */
async function follow(address, rows) {
  const app = visit(address);
  await until(() => rowsOf(app).length >= rows);
  return app;
}

test("the answer to a shared game joins it in one table", async () => {
  const ann = openApp(GAME);
  ann.actions.rename(undefined, "Ann");
  const sent = await sharedText(ann, play(ann, 2).code);
  const annsStorage = { ...localStorage };

  freshStorage();
  const bob = await follow(sent.split("\n")[1], 1);
  bob.actions.rename(undefined, "Bob");
  click(bob, /^Race it/);
  click(bob, "Menu", "Top five", "Friends’ table");
  await bob.actions.pasteChat(link("Cat", run(1)));
  click(bob, "Back");
  assert.equal(bob.model.screen.name, "scores");
  click(bob, "Close");
  eat(bob, 3);
  crash(bob);
  assert.match(
    shown(bob, ".card"),
    /You won the race!.*You ?30.*Ann ?20.*No\.\s1 of\s3.*Send back/,
  );
  const [verdict, reply] = (await sharedText(bob, bob.model.result.code)).split("\n");
  assert.equal(verdict, "30 to 20: I beat Ann!");

  freshStorage(annsStorage);
  const again = await follow(reply, 3);
  assert.deepEqual(rowsOf(again), ["1 Bob 30", "2 Ann 20", "3 Cat 10"]);
  click(again, /^Friends’ table ?3 players · Bob leads with 30/);
  assert.deepEqual(allShown(again, ".own bdi"), ["Ann"]);
});

test("a chat gives each name's best, and what is left out is counted", async () => {
  const app = openTable();
  await app.actions.pasteChat(
    [
      `Ann: look ${link("Ann", run(2))}.`,
      `[Bob](${link("Bob", run(4))}) and again: ${link("Bob", run(4))}`,
      `小明：${link("小明", run(4))}快来挑战`,
      `${link("ann ", run(3))}?from=groupmessage`,
      link("Cut", run(5)).slice(0, -3),
      link("Elsewhere", run(9, { ...GAME, seed: 6 })),
      link("Faster", run(9, { ...GAME, level: 4 })),
      link("Duel", new Game({ mode: "duel" }).save()),
      "https://video.example/watch?replay=true&challenge=accepted",
    ].join("\n"),
  );
  assert.deepEqual(rowsOf(app).sort(), ["1 Bob 40", "1 小明 40", "3 ann 30"]);
  assert.equal(
    noteOf(app),
    "Added 4 runs. Left out 3 runs of another game. Left out 1 link that is damaged or too new.",
  );
  await app.actions.pasteChat(link("Bob", run(4)));
  assert.equal(noteOf(app), "1 run was here already.");
  await app.actions.pasteChat("See you at eight");
  assert.equal(noteOf(app), "That text has no link to a Tanchi game.");
});

test("a link is found in each of the shapes that chats and mail give it", async () => {
  const [code, other] = [run(6), run(2)];
  const plain = `${link("小明", code)}&vs=Bob:${other}`;
  for (const text of [
    plain,
    decodeURI(plain),
    `<a href="${plain.replace("&", "&amp;")}">${plain.slice(0, 20)}…</a>`,
    `https://out.example/?to=${encodeURIComponent(plain)}`,
    plain.replace(/[_&=]/g, "\\$&"),
    plain.replace(code, code.replace(/.{9}/g, "$&\r\n> ")),
    plain.replace("#replay", "post/#tanchi-game=2&tanchi-replay"),
    `https://example.com/?label=Pond&challenge=Bob:${other}#replay=${escaped("小明")}:${code}`,
  ]) {
    freshStorage();
    const app = openTable();
    await app.actions.pasteChat(`看这个 ${text} 哈哈`);
    assert.deepEqual(
      [rowsOf(app), noteOf(app)],
      [["1 小明 60", "2 Bob 20"], "Added 2 runs."],
      text,
    );
  }
});

test("any name arrives as it was typed, in a link's own run or in one that it carries", async () => {
  const signs = fc.constantFrom(
    ...'&vs= #replay= %41 %25 % + : <b> " _ * 明 🐍 a \\'.split(" "),
    " ",
  );
  const names = fc
    .array(signs, { minLength: 1, maxLength: 5 })
    .map((parts) => `x${parts.join("")}x`);
  await fc.assert(
    fc.asyncProperty(names, async (name) => {
      for (const [first, second] of [
        [name, "Ann"],
        ["Ann", name],
        ["", name],
      ]) {
        const address = `${link(first, run(2))}&vs=${signed(run(1), escaped(second))}`;
        const expected = [`1 ${cleanName(first)} 20`, `2 ${cleanName(second)} 10`];
        freshStorage();
        assert.deepEqual(rowsOf(await follow(address, 2)), expected);
        freshStorage();
        const app = openTable();
        await app.actions.pasteChat(address);
        assert.deepEqual(rowsOf(app), expected);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("runs with the autopilot or turn by turn are marked, and ranked apart", async () => {
  const helped = openApp(GAME);
  helped.actions.send({ autopilot: true });
  helped.actions.send("start");
  while (helped.model.status.game.eaten < 8) step(helped);
  const assisted = helped.model.match.save();
  helped.actions.leave();
  freshStorage();
  const slow = openApp(GAME);
  slow.actions.changeSettings({ turnByTurn: true });
  for (const way of ["up", "left", "down"]) slow.actions.perform(way);
  const byTurns = slow.model.match.save();
  freshStorage();
  const app = openTable();
  await app.actions.pasteChat(
    [link("Ann", assisted), link("Ann", run(1)), link("Bob", byTurns)].join(" "),
  );
  assert.deepEqual(rowsOf(app), ["1 Ann 10", "1 Bob 0", "1 Ann 80"]);
  assert.deepEqual(allShown(app, ".friends h3").slice(1), [
    "Turn by turnRanked apart",
    "With the autopilotRanked apart",
  ]);
});

test("runs that reach a goal rank by their time, ahead of those that do not", async () => {
  const options = { ...GAME, goal: 3 };
  const boosted = openApp(options);
  boosted.actions.send("start");
  boosted.actions.perform("boost");
  eat(boosted, 3);
  const codes = [run(2, options), run(3, options), boosted.model.result.code];
  freshStorage();
  const app = openTable(recordedIn(codes[0]).start);
  await app.actions.pasteChat(codes.map((code, at) => link("ABC"[at], code)).join(" "));
  assert.match(allShown(app, ".entry").join(), /^1 C 0:\d\d\.\d\d,2 B 0:\d\d\.\d\d,3 A 2\/3$/);
});

test("a removed name stays away when the chat is pasted again, and can be brought back", async () => {
  const app = openTable();
  const chat = [link("Rude", run(5)), link("Rude", run(4)), link("Ann", run(1))].join(" ");
  await app.actions.pasteChat(chat);
  click(app, /Rude/, "Remove");
  await app.actions.pasteChat(chat);
  assert.deepEqual(rowsOf(app), ["1 Ann 10"]);
  assert.deepEqual(rowsOf(visit(link("Rude", run(5)))), ["1 Ann 10"]);
  click(app, "Bring back 2 removed runs");
  assert.deepEqual(rowsOf(app), ["1 Rude 50", "2 Ann 10"]);
});

test("any run of a page's challenge can be watched or raced there", async () => {
  const app = openTag({ challenge: `Ann:${run(2)}` });
  click(app, "Menu", "Friends’ table");
  await app.actions.pasteChat(link("Bob", run(4)));
  click(app, /Bob/, "Race it");
  assert.deepEqual(
    [app.model.source.code, shown(app, ".caption")],
    [run(4), "Score more than 40 · Bob"],
  );
  click(app, "Menu", "Friends’ table (2)", /Ann/, "Replay");
  assert.deepEqual([app.model.status.role, app.model.code], ["replay", run(2)]);
});

test("a link carries the top of a large table, and fits in a chat's message", async () => {
  const app = openTable();
  const name = (meals) => `第${meals}小组的同学`;
  const all = Array.from({ length: 30 }, (_, at) => link(name(at + 1), run(at + 1)));
  await app.actions.pasteChat(all.join("\n"));
  const top = rowsOf(app);
  const message = await sharedText(app, run(30));
  const { carried } = app.model.screen;
  assert.ok(message.length <= 2000 && carried >= 8, `${carried} in ${message.length}`);
  freshStorage();
  const next = await follow(message.split("\n")[1], carried + 1);
  assert.deepEqual(rowsOf(next).slice(0, 8), top.slice(0, 8));
});

test("a day's quest has one table, with the player's own try in it", async (t) => {
  stopClock(t);
  const app = openApp({ mode: "quest" });
  const { date } = app.model.status.game;
  const friends = run(0, { mode: "quest", date });
  click(app, "Menu", /Daily/, "Friends’ table");
  await app.actions.pasteChat(
    link("Bob", friends) + link("Old", run(0, { mode: "quest", date: "2027-03-02" })),
  );
  assert.equal(noteOf(app), "Added 1 run. Left out 1 run of another game.");
  app.actions.openScreen();
  crash(app);
  assert.equal(app.model.result.standing.of, 2);
});

test("with no table on show, a chat makes one for the game that most of it is of", async () => {
  const app = openApp();
  click(app, "Menu", "Top five", "Friends’ table");
  const stray = link("Cat", run(3, { seed: 9 }));
  await app.actions.pasteChat(`${stray} ${link("Ann", run(1))} ${link("Bob", run(2))}`);
  assert.deepEqual([app.model.screen.start, rowsOf(app)], [START, ["1 Bob 20", "2 Ann 10"]]);
  await app.actions.pasteChat(stray);
  assert.equal(noteOf(app), "Left out 1 run of another game.");
  click(app, "Open that game’s table");
  await until(() => app.model.screen.start !== START);
  assert.match(shown(app, ".runs"), /^1 Cat 30$/);
});

test("on a shared device, each name keeps its own run", async () => {
  const app = visit(link("Ann", run(1)));
  click(app, /^Race it/);
  for (const [name, meals] of [
    ["Bob", 3],
    ["Cat", 4],
    ["Dan", 2],
  ]) {
    const { code, id } = play(app, meals);
    await app.actions.share(code);
    for (const typed of [name[0], name]) {
      app.actions.rename(id, typed);
      app.actions.sign(code);
    }
    app.actions.openScreen();
  }
  assert.deepEqual(rowsOf(app), ["1 Cat 40", "2 Bob 30", "3 Dan 20", "4 Ann 10"]);
});

test("a chat past a limit is refused whole, and says which", async () => {
  const app = openTable();
  const many = Array.from({ length: MOST_RUNS + 1 }, (_, at) => link(`${at}`, run(0))).join(" ");
  for (const text of [link("Ann", run(1)).padEnd(LONGEST_CHAT + 1), many]) {
    await app.actions.pasteChat(text);
    assert.match(noteOf(app), /^That is over 2,000,000 characters or 2,000 runs/);
    assert.deepEqual(rowsOf(app), []);
  }
});

test("in a spreadsheet, a name stays text", async () => {
  const app = openTable();
  const names = ["=1+1", "＠SUM(A1)", "007", "May 5", "a;=1", 'Ann, "the" best', "小明"];
  await app.actions.pasteChat(names.map((name, at) => link(name, run(9 - at))).join(" "));
  const [head, ...lines] = csvParseRows(csvOf(app.model, tableFor(app.model, START).rows));
  assert.deepEqual(head.slice(0, 3), ["Place", "Name", "Score"]);
  assert.deepEqual(
    lines.map(([, name]) => name),
    ["'=1+1", "'＠SUM(A1)", "'007", "'May 5", "a;'=1", 'Ann, "the" best', "小明"],
  );
  assert.deepEqual([lines[0][0], lines[0][2], lines[0][3]], ["1", "90", "9"]);
});

test("tables are in an export, removals included", async () => {
  const app = openTable();
  await app.actions.pasteChat(`${link("Ann", run(1))} ${link("Bob", run(2))}`);
  click(app, /Bob/, "Remove");
  const text = await exportText();
  freshStorage();
  assert.equal((await importText(text)).unreadable, 0);
  assert.deepEqual(rowsOf(openApp()), ["1 Ann 10"]);
});

test("a released code and a new race against it are of one game", () => {
  const old = ["codes.json", "codes-2.json"].flatMap((name) => JSON.parse(fixture(name)));
  const solo = old.filter(
    ({ code }) => recordedIn(code)?.game.players === 1 && recordedIn(code).game.mode !== "duel",
  );
  assert.ok(solo.length > 20);
  for (const { code } of solo) {
    const app = openApp({}, { challenge: code });
    app.actions.perform("confirm");
    assert.equal(recordedIn(app.model.match.save()).start, recordedIn(code).start);
  }
});

test("a stored table keeps its name from release to release", async () => {
  await importText(fixture("export-runs.json"));
  assert.deepEqual(rowsOf(openApp()), ["1 小明 30", "2 Ann 10"]);
});

test("of two people with the very same run, the one who was chosen is raced", async () => {
  const app = await follow(`${link("Ann", run(1))}&vs=Cy:${run(3)}&vs=Di:${run(3)}`, 3);
  for (const name of ["Di", "Cy"]) {
    app.actions.openScreen({ name: "friends", start: START });
    click(app, new RegExp(name), "Race it");
    crash(app);
    assert.match(await sharedText(app, app.model.result.code), new RegExp(`I lost to ${name} `));
  }
});

test("a run that is the same as a friend's does not take their name, nor a name their run", async () => {
  const app = visit(link("Ann", run(2)));
  click(app, /^Race it/);
  const { code } = play(app, 2);
  assert.equal(code, run(2));
  assert.match(await sharedText(app, code), /I tied Ann\.\n.*#replay=[\w-]+&vs=Ann:/);
  freshStorage();
  const other = visit(link("Ann", run(4)));
  other.actions.rename(undefined, "ann");
  click(other, /^Race it/);
  assert.equal(play(other, 1).standing, undefined);
  assert.deepEqual(
    tableFor(other.model, START).rows.map(({ isOwn }) => isOwn),
    [false],
  );
});

test("a title stays with its own game", async () => {
  const app = openTag({ label: "Pond", replay: `Ann:${run(1)}` });
  app.actions.openScreen({ name: "friends" });
  const other = run(2, { ...GAME, seed: 9 });
  await app.actions.pasteChat(link("Bob", other).replace("#", "?label=The%20hill#"));
  assert.equal(shown(app, ".friends h3 bdi"), "The hill");
  assert.match(await sharedText(app, other), /“The hill”/);
  assert.match(await sharedText(app, run(1)), /“Pond”/);
});
