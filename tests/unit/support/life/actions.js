// What a player does with games, settings and files, and what befalls their browser.
import assert from "node:assert/strict";
import { queryOf } from "../../../../www/core/address/link-writer.ts";
import { DAY_MS, importFile, step } from "../app.js";
import { leaveRoom, record } from "../storage.js";
import { Browser, exportOf, nextTurn } from "../tabs.js";
import { assertKeeps } from "./checks.js";
import { onBoard, PACK, pick, rewritten } from "./life.js";

/** Each with what it is while it is not stored. */
const CHOICES_OF_GAME = Object.entries({
  mode: "classic",
  "level:classic": undefined,
  twists: [],
  goal: 0,
  seconds: 0,
  board: "16x16",
});

const offerIn = ({ modules, model }) => pick([...modules.gamesOnOffer(model, model.dropped)]);

export const ACTIONS = {
  play: (life, tab) => life.run(tab, pick([1, 8, 30]), true),
  finish: (life, tab) => life.run(tab, 100, false),
  pause: (life, tab) => life.advance(tab, () => tab.actions.send("stop")),
  race: (life, tab) => tab.actions.race(life.someCode),
  watch: (life, tab) => tab.actions.watch(life.someCode),
  takeOver(_, tab) {
    // The autopilot plays no puzzle.
    if (tab.model.status.puzzle || tab.model.chosen.mode === "puzzle") return;
    tab.actions.watchAutopilot();
    step(tab);
    tab.actions.send("takeOver");
  },
  changeMode(_, { actions }) {
    actions.openScreen("menu");
    if (pick([true, false]))
      actions.choose({ mode: pick(["classic", "classic", "maze", "daily"]) });
    else actions.chooseBoard(pick(["8x8", "16x16"]));
    if (pick([true, false])) actions.play();
    else actions.openScreen();
  },
  resume(_, tab) {
    const offer = offerIn(tab);
    if (offer) tab.actions.resume(offer);
  },
  drop(life, tab) {
    if (!tab.model.status.puzzle) life.givenUp.add(onBoard(tab));
    life.advance(tab, () => tab.actions.renew());
  },
  discard(life, tab) {
    ACTIONS.pause(life, tab);
    const offer = offerIn(tab);
    if (!offer) return;
    life.givenUp.add(rewritten(offer.save.code));
    tab.actions.discard(offer);
  },
  forKids(life, { actions, model }) {
    const choices = () => CHOICES_OF_GAME.map(([name, usual]) => model.settings.get(name) ?? usual);
    const before = choices();
    actions.openScreen("menu");
    if (model.settings.get("preset") === "kids") actions.leaveKids();
    else actions.playForKids();
    actions.openScreen();
    assert.deepEqual(choices(), before);
    life.seen.add("a child played");
  },
  chooseRules(_, { actions }) {
    actions.choose({ mode: "classic", level: pick([3, 7]) });
    actions.chooseRules({
      twists: pick([[], ["bonus"], ["order"], ["tide"]]),
      goal: pick([undefined, 20]),
    });
  },
  async maker(life, { modules }) {
    await modules.profile.levels.read();
    const maker = new modules.Maker("en", () => {});
    const [id, level] = pick(modules.allLevels()) ?? [];
    const act = id ? pick(["create", "edit", "delete", "openOldLink", "openPack"]) : "create";
    if (act === "create") maker.create(pick([undefined, modules.blankPuzzle()]));
    else if (act === "openPack") assert.ok(maker.open(`?pack=${PACK}`));
    else if (act === "delete") maker.delete(id, level);
    else if (act === "openOldLink" && level.tag.map)
      maker.open(`?${queryOf({ ...level.tag, challenge: "", look: "lcd" })}`);
    else maker.show(id, level.tag);
    if (act !== "edit") return;
    maker.change({ label: `${Math.random()}` });
    life.edited = id;
  },
  /** A tab of the last release, which knows nothing of the database. */
  oldTabScores({ storage }) {
    const score = { name: "", score: pick([10, 50]), ms: 1, at: Date.now() };
    storage[`tanchi:score:old,${Math.random()}|a`] = record(score);
    // These soon fill their table, so that a short run sees a score beaten too.
    for (const _ of [1, 2, 3])
      storage[`tanchi:score:old|${Math.random()}`] = record({
        ...score,
        score: pick([10, 50, 90]),
      });
  },
  /** It finds that its paused game has left `localStorage`, and saves it again. */
  oldTabSaves({ storage, stored, hasNoRoom }) {
    const [id, save] = pick(stored.save.filter(([, { v, game }]) => !v && game)) ?? [];
    if (id && !hasNoRoom)
      storage[`tanchi:save:${id.split("|")[0]}|${Math.random()}`] = record({
        ...save,
        at: Date.now(),
      });
  },
  async export(life, tab) {
    const file = await exportOf(tab);
    // A lifetime's more, at times.
    const more = Array.from({ length: pick([0, 0, 0, 3000]) }, (_, at) => [
      `${at}|a`,
      { name: "", score: 1, ms: 1, at },
    ]);
    life.files.push(file);
    const [larger, other] = [
      { ...file, score: { ...file.score, ...Object.fromEntries(more) } },
      new Browser().begin(),
    ];
    await other.modules.importText(JSON.stringify(larger));
    assert.deepEqual(await exportOf(other), larger);
    // A position that the tab has played on from may still be stored, and the file has the later one.
    const positions = new Set(Object.values(file.save).map(({ code }) => code));
    for (const kind of ["save", "level", "game"]) {
      const missing = life.stored[kind].filter(
        ([id, { code }]) =>
          !file[kind]?.[id] && !(kind === "save" && life.leadsTo(code, positions)),
      );
      if (!life.hasBeenRefused) assert.deepEqual(missing, []);
    }
    if (life.isTrusted) assertKeeps(life.stored, (kind) => Object.entries(file[kind] ?? {}));
  },
  async import(life, tab) {
    tab.actions.openScreen("settings");
    await importFile(tab, pick(life.files));
    tab.actions.openScreen();
  },
  async clear({ storage }, { actions }) {
    actions.openScreen("settings");
    await actions.clearData();
    actions.openScreen();
    assert.deepEqual(Object.keys(storage), []);
  },
  /** The page goes at any point of its writing, and perhaps the next at any point of its reading. */
  async reload(life, tab, request) {
    life.advance(tab, () => tab.actions.leavePage());
    life.hasBeenRefused ||= life.hasNoRoom || tab.modules.profile.hasRefused;
    for (let turns = pick([0, 1, 3, 6]); turns; turns--) await nextTurn();
    tab.close();
    const brief = life.browser.begin();
    brief.modules.profile.open();
    for (let turns = Math.floor(Math.random() * 30); turns; turns--) await nextTurn();
    brief.close();
    await life.open(life.tabs.indexOf(tab), request ?? tab.page.request);
  },
  secondTab: (life) => life.tabs.length < 3 && life.open(),
  newDay: (life) => life.clock.setTime(Date.now() + DAY_MS),
  blogFillsStorage: ({ storage }) => leaveRoom(storage, pick([0, 100, 400])),
  diskFills: ({ browser }) => Object.assign(browser, { database: "full" }),
  storageEmpties({ browser, storage }) {
    browser.database = "keeps";
    leaveRoom(storage, Number.POSITIVE_INFINITY);
  },
};
