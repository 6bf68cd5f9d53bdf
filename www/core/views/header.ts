import { figures, html, icon, tool, wordmark } from "../../ui/index.ts";
import { changeSettings } from "../actions/settings.ts";
import { familyOf, type View } from "../model/index.ts";
import { menuOf } from "../queries/board.ts";
import { NAMES } from "../text/index.ts";
import { opens } from "./panels.ts";

function muteButton({ model, run }: View) {
  const isMuted = model.settings.get("muted");
  const toggle = () => run(changeSettings, { muted: !isMuted });
  return tool(isMuted ? "muted" : "sound", model.texts.mute, toggle, { isPressed: isMuted });
}

export function header(view: View) {
  const { model } = view;
  const { texts, status } = model;
  const game = status?.game;
  const family = game && familyOf(game.mode);
  const subtitle = (game && family?.subtitle(model, game)) || "";
  return html`<div class="header ${game?.goal ? "run" : ""}" part="header">
    <div class="brand">${wordmark(NAMES.en)}<b lang="zh-Hans">${NAMES.zh}</b></div>
    <button class="picker" part="button" title=${texts.menu} @click=${opens(view, menuOf(model))}>
      ${icon("menu")}
      <span>
        <b>${game ? texts.modes[game.mode] : texts.name}</b>
        ${subtitle && html`<small>${subtitle}</small>`}
      </span>
    </button>
    ${status && family && figures(family.figures(model, status))}
    <div class="tools">
      ${tool("settings", texts.settings, opens(view, "settings"))}
      ${model.device.hasSound ? muteButton(view) : ""}
    </div>
  </div>`;
}
