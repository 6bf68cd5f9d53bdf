import { html } from "lit/html.js";
import type { ReadonlyModel } from "../app/model.ts";
import { clockTime } from "../text/clock.ts";
import { icon } from "./icons.ts";
import { opens } from "./panels.ts";
import type { View } from "./view.ts";
import { figures, tool } from "./widgets.ts";

function scoreboard({ status, texts, best }: ReadonlyModel) {
  if (!status) return "";
  const { mode, score, eaten, stage, elapsedMs, assisted } = status.game;
  const entries: [string, unknown][] = [[texts.score, score]];
  if (mode === "frogs") entries.push([texts.frogs, eaten]);
  if (stage) entries.push([texts.stage, stage]);
  entries.push([texts.length, status.length], [texts.time, clockTime(elapsedMs)]);
  if (status.race) {
    const { gap } = status.race;
    return figures([
      ...entries,
      [texts.gap, gap > 0 ? html`<em>+${gap}</em>` : `${gap}`.replace("-", "−")],
    ]);
  }
  const counts = status.role === "own" && eaten && !assisted;
  return figures([
    ...entries,
    [texts.best, counts && score > best ? html`<em>${score}</em>` : best],
  ]);
}

function muteButton({ model, actions }: View) {
  const isMuted = model.settings.get("muted");
  const toggle = () => actions.changeSetting("muted", !isMuted);
  return tool(isMuted ? "muted" : "sound", model.texts.mute, toggle, { isPressed: isMuted });
}

export function header(view: View) {
  const { model } = view;
  const { texts, status } = model;
  const opener = (name: "scores" | "settings" | "help") =>
    tool(name, texts.sheets[name], opens(view, name));
  const level = status?.game.level;
  return html`<div class="header" part="header">
    <button class="picker" part="button" title=${texts.sheets.modes} @click=${opens(view, "modes")}>
      <span>
        <b>${status ? texts.modes[status.game.mode][0] : texts.name}</b>
        ${level && html`<small>${texts.levelOf(level)}</small>`}
      </span>
      ${icon("down")}
    </button>
    ${scoreboard(model)}
    <div class="tools">
      ${opener("scores")}
      ${opener("settings")}
      ${opener("help")}
      ${model.device.hasSound ? muteButton(view) : ""}
    </div>
  </div>`;
}
