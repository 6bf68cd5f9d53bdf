import { Game } from "../../../www/engine/index.ts";
import { routeOf } from "../../support/route.js";
import { step } from "./app.js";

/**
 * Plays the stage or quest on the board as the player, by the autopilot's moves: to its end, or
 * `until` so many foods. A gentle snake can `dawdle` for some steps at its first corner.
 */
export function clear(app, { until = Number.POSITIVE_INFINITY, dawdle = 0 } = {}) {
  const { model, actions } = app;
  const [guide, game] = [0, 1].map(() => Game.load(model.match.save()));
  guide.setAutopilot(true);
  actions.send("start");
  for (const way of routeOf(guide, game)) {
    if (model.status.game.eaten >= until) break;
    for (; way && dawdle; dawdle--) step(app);
    if (way) actions.perform(way);
    step(app);
  }
  return model.result;
}
