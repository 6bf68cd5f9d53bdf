import { readAddress } from "../../../www/core/address/address.ts";
import { readRequest } from "../../../www/core/address/attributes.ts";
import { slotOf } from "../../../www/storage/profile.ts";
import { towardsFood } from "../../support/route.js";
import { loadEngine } from "./engine.js";
import * as shell from "./shell.js";

await loadEngine();

export const { cardName, resultLine } = shell;

/** Unlike a mock, it keeps no record of millions of calls. */
function replace(t, object, name, method) {
  const original = object[name];
  object[name] = method;
  t.after(() => Object.assign(object, { [name]: original }));
}

/** Stops the test's clock and timers, and returns the function that moves them. */
export function stopClock(t, date = "2027-03-01T12:00:00") {
  let now = 0;
  replace(t, performance, "now", () => now);
  t.mock.timers.enable({ apis: ["setTimeout", "Date"], now: new Date(date) });
  return (ms) => {
    for (const end = now + ms; now < end; ) {
      now += 10;
      t.mock.timers.tick(10);
    }
  };
}

/** Makes `Math.random` and the engine's seeds repeatable, and returns the function that reseeds. */
export function fixChance(t) {
  let state = 1;
  replace(t, Math, "random", () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  });
  replace(t, crypto, "getRandomValues", (bytes) => bytes.set(bytes.map(() => Math.random() * 256)));
  return (seed) => {
    state = seed * 7919;
  };
}

export const DAY_MS = 864e5;

/** The real app and engine, in a made-up page. `log` has what was presented, played and told. */
export function openApp(options = {}, request = {}, modules = shell) {
  const log = [];
  const page = {
    request: { options, settings: {}, autopilot: false, ...request },
    language: "en",
    address: request.address ?? "https://example.com/",
    get saveSlot() {
      const { pack, options } = this.request;
      return slotOf(new URL(this.address), 0, pack ? { challenge: pack } : options);
    },
    typed: (name) => request.attributes?.[name] ?? "",
    linkTo: (code, sender) => `https://example.com/#replay=${sender && `${sender}:`}${code}`,
    forgetLink() {},
    replaceAddress(address) {
      this.address = address;
    },
  };
  const device = {
    isTouch: false,
    theme: "light",
    vibrate: () => log.push("vibrate"),
    get canShare() {
      return !!this.share;
    },
    typedBy() {},
    copy: async () => true,
    textOf: (file) => file.text(),
  };
  const { Model, Settings, Store, profile, chosenGameOf, bindActions } = modules;
  modules.paintWith(async (subject) => ({ file: subject }));
  const model = new Model(new Settings(), profile, page, device, chosenGameOf);
  const app = { model, page, device, log, onPresent() {}, onEvent() {} };
  app.run = new Store(model, {
    present(sounds) {
      log.push("present", ...sounds.map(({ name }) => `sound ${name}`));
      app.onPresent();
    },
    notifyHost(event) {
      log.push(event.name);
      app.onEvent(event);
    },
  }).run;
  app.actions = bindActions(app);
  for (const name of Object.keys(request.attributes ?? {})) app.actions.followAttribute(name);
  app.actions.engineLoaded();
  app.actions.arrive();
  model.attention.isNear = true;
  app.actions.takeMeasures({ ...model.measures, areTaken: true });
  app.actions.setSight("seen");
  app.actions.setFocus("board");
  app.actions.engage();
  log.length = 0;
  return app;
}

function requestOf(attributes) {
  const getAttribute = (name) => attributes[name] ?? null;
  return {
    ...readRequest({ getAttribute, hasAttribute: (name) => name in attributes }),
    attributes,
  };
}

/** The app of an element with these attributes, as they were typed. */
export const openTag = (attributes) => openApp({}, requestOf(attributes));

/** The app of the game's own page, with this after its address. */
export function visit(tail = "") {
  const { parameters, replay } = readAddress(new URL(tail, "https://example.com/").href);
  return openTag({ ...Object.fromEntries(parameters), ...(replay && { replay }) });
}

/** Sets an attribute, or with no value removes it. */
export function setAttribute({ page, actions }, name, value) {
  const { [name]: _, ...others } = page.request.attributes;
  page.request = requestOf(value === undefined ? others : { ...others, [name]: value });
  actions.followAttribute(name);
}

export const stateOf = ({ model }) => model.match?.state() ?? null;

/** Plays for so long, in frames, as the element does. `pass` is what `stopClock` returned. */
export function runFor({ model, actions }, pass, ms) {
  for (let left = ms; left > 0; left -= 20) {
    pass(20);
    for (let turn = 0; model.status.isTicking && turn < model.status.speed; turn++) {
      if (model.match.tick(20)) actions.followFrames();
    }
  }
}

/** As choosing it in the menu and pressing Play does. */
export function playMode({ actions }, mode) {
  actions.choose({ mode });
  actions.play();
}

export function step({ model, actions }) {
  if (!model.status.isTicking) throw new Error(`The game is ${model.status.game.phase}`);
  for (const before = model.status; model.status === before; actions.followFrames())
    model.match.tick(10);
}

export function eat(app, meals = 1) {
  const { model, actions } = app;
  if (model.status.game.phase === "paused") actions.send("start");
  for (const goal = model.status.game.eaten + meals; model.status.game.eaten < goal; step(app)) {
    if (model.status.game.phase === "over") throw new Error("The test's player died");
    actions.perform(towardsFood(model.match.state()));
  }
}

export function crash(app) {
  app.actions.send("start");
  for (let steps = 0; app.model.status.game.phase === "running"; steps++) {
    // A board that wraps may have nothing straight ahead.
    if (steps > 64 && app.model.status.role === "own") {
      app.actions.perform(["up", "left", "down", "right"][Math.floor(Math.random() * 4)]);
    }
    step(app);
  }
}

/** Plays a new game of so many meals, and returns its result. */
export function play(app, meals) {
  app.actions.send("reset");
  eat(app, meals);
  crash(app);
  return app.model.result;
}

export function reload({ actions, page }) {
  actions.leavePage();
  actions.leave();
  return openApp(page.request.options, page.request);
}

export const importFile = ({ actions }, data) =>
  actions.importData(new File([JSON.stringify({ tanchi: 1, ...data })], "tanchi.json"));
