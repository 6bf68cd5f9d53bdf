// One browser through a player's life, and what the test knows of it without asking the app.
import { Game } from "../../../../www/engine/index.ts";
import { fixture } from "../../../support/fixtures.js";
import { towardsFood } from "../../../support/route.js";
import { step } from "../app.js";

/** Every kind but drafts, and those that only an earlier release writes. */
export const KINDS =
  "score save level game setting stage quest day puzzle pack feat mode run".split(" ");
const [{ code: FRIENDS_CODE }] = JSON.parse(fixture("codes.json"));
export const [{ text: PACK }] = JSON.parse(fixture("packs.json")).packs;

export const WAYS = ["up", "right", "down", "left"];
export const pick = (list) => list[Math.floor(Math.random() * list.length)];

/** A puzzle's loss is there to be undone. */
const hasEnded = ({ game: { phase }, puzzle }) => phase === "won" || (phase === "over" && !puzzle);

const asGiven = new Map();

/** A game that was saved in an older format, as the board would give it. */
export function rewritten(code) {
  if (!/^[12]/.test(code)) return code;
  if (!asGiven.has(code)) asGiven.set(code, Game.load(code).save());
  return asGiven.get(code);
}

/** The code of the player's own unfinished game on a tab's board, if it has one. */
export function onBoard({ model: { status, match } }) {
  const { canUndo, canRedo, hints } = status.puzzle ?? {};
  const isBegun = status.game.steps || canUndo || canRedo || hints;
  return status.role === "own" && isBegun && !hasEnded(status) ? match.save() : undefined;
}

export class Life {
  tabs = [];
  files = ["export-1.json", "export-2969ce8.json"].map((name) => JSON.parse(fixture(name)));
  /** For the code of each position, the codes of those that were played on from it. */
  #sequels = new Map();
  /** The games that the present action has finished or dropped. */
  givenUp = new Set();
  everGivenUp = new Set();
  /** For each stored position that was ever given up, the id of its game. */
  gamesGivenUp = new Map();
  /** The level that the present action has changed. */
  edited;

  constructor(browser, clock) {
    Object.assign(this, { browser, storage: browser.storage, clock });
  }

  async open(place = this.tabs.length, request = {}) {
    const tab = await this.browser.open({}, request);
    this.tabs[place] = tab;
  }

  get hasNoRoom() {
    return this.browser.database === "full" && Number.isFinite(this.storage.quota);
  }

  /** What would outlast the visit. */
  async look() {
    await this.browser.settled();
    this.hasBeenFull ||= this.browser.database === "full";
    const found = await Promise.all(KINDS.map((kind) => this.browser.stored(kind)));
    this.stored = Object.fromEntries(KINDS.map((kind, index) => [kind, found[index]]));
    return { ...this.stored, onBoards: this.tabs.map(onBoard) };
  }

  /** Does something that carries the game on the board forward, perhaps to its end. */
  advance(tab, act) {
    const before = onBoard(tab);
    act();
    const after = onBoard(tab);
    if (!before || before === after) return;
    if (after) this.#sequels.set(before, [...(this.#sequels.get(before) ?? []), after]);
    else if (hasEnded(tab.model.status)) this.givenUp.add(before);
  }

  run(tab, steps, isSteering) {
    const { model, actions } = tab;
    if (model.status.role !== "own") actions.returnToPlay();
    const { puzzle, endless } = model.status;
    if (puzzle) return this.#think(tab, steps, isSteering);
    if (endless) return this.#roam(tab, isSteering ? steps : 2000);
    // Nothing ends a child's game.
    if (model.status.game.twists.includes("gentle")) steps = Math.min(steps, 8);
    this.advance(tab, () => actions.send("start"));
    for (let left = steps; left && model.status.game.phase === "running"; left--) {
      if (isSteering) this.advance(tab, () => actions.perform(towardsFood(model.match.state())));
      this.advance(tab, () => step(tab));
    }
  }

  /** Either some moves of any kind, or the way to the exit. */
  #think(tab, steps, isTinkering) {
    const send = (command) => this.advance(tab, () => tab.actions.send(command));
    const solution = () => Game.load(tab.model.match.save()).solve();
    if (isTinkering) {
      for (let left = steps; left; left--)
        send(pick([...WAYS, ...WAYS, "undo", "redo", "restart"]));
      return;
    }
    send("restart");
    for (const way of solution()) send(way);
  }

  /** A snapshot at every step would take too long, so it ends in a pause. */
  #roam(tab, steps) {
    this.advance(tab, () => {
      tab.actions.send("start");
      for (let left = steps; left && tab.model.status.isTicking; left--) {
        if (tab.model.match.tick(34)) tab.actions.followFrames();
      }
      tab.actions.send("stop");
    });
  }

  leadsTo(code, codes) {
    const queue = new Set([code]);
    for (const next of queue) for (const sequel of this.#sequels.get(next) ?? []) queue.add(sequel);
    return [...queue].some((next) => codes.has(next));
  }

  /** What has been refused may or may not be stored. */
  get isTrusted() {
    return !this.hasBeenRefused && !this.tabs.some(({ modules }) => modules.profile.hasRefused);
  }

  get someCode() {
    const codes = this.stored.score.map(([, { code }]) => code);
    return pick([FRIENDS_CODE, ...codes.filter(Boolean)]);
  }
}
