import { App } from "../../../www/app/app.ts";
import { Model } from "../../../www/app/model.ts";
import { loadEngine } from "../../../www/engine/index.ts";
import { Settings } from "../../../www/storage/settings.ts";
import { slotOf } from "../../../www/storage/slots.ts";
import { towardsFood } from "../../browser/support/player.js";

await loadEngine();

/** Stops the test's clock and timers, and returns the function that moves them. */
export function stopClock(t) {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  return (ms) => {
    for (const end = now + ms; now < end; ) {
      now += 10;
      t.mock.timers.tick(10);
    }
  };
}

/** The real app and engine, in a made-up page. `log` has what was presented, played and told. */
export function openApp(options = {}, request = {}) {
  const log = [];
  const page = {
    request: { options, settings: {}, autopilot: false, ...request },
    language: "en",
    hasFocus: true,
    get saveSlot() {
      return slotOf(new URL("https://example.com/"), 0, this.request.options);
    },
    linkTo: (code) => `https://example.com/#replay=${code}`,
  };
  const device = { isTouch: false, theme: "light", vibrate: () => log.push("vibrate") };
  const model = new Model(new Settings(), page, device);
  const app = { model, page, device, log, onPresent() {}, onEvent() {} };
  app.actions = new App(model, {
    present(sounds) {
      log.push("present", ...sounds.map(({ name }) => `sound ${name}`));
      app.onPresent();
    },
    notifyHost(event) {
      log.push(event.name);
      app.onEvent(event);
    },
  }).actions;
  app.actions.engineLoaded();
  app.actions.arrive();
  log.length = 0;
  return app;
}

export function step({ model, actions }) {
  while (!model.match.tick(10));
  actions.catchUp();
}

export function eat(app) {
  const { model, actions } = app;
  for (const { eaten } = model.status.game; model.status.game.eaten === eaten; step(app)) {
    actions.perform(towardsFood(model.match.state()));
  }
}

export function crash(app) {
  app.actions.send("start");
  while (app.model.status.game.phase === "running") step(app);
}
