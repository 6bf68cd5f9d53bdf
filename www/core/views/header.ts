import { figures, html, icon, speedPicture, tool, wordmark } from "../../ui/index.ts";
import { changeSettings } from "../actions/settings.ts";
import { familyOf, features, type PlainScreen, screenView, type View } from "../model/index.ts";
import { menuOf } from "../queries/board.ts";
import { NAMES } from "../text/index.ts";
import { opens } from "./panels.ts";

/** The figures say the same, so the bar is only for the eye. */
function meter({ share = 0, line = "" } = {}) {
  return html`<div class="meter ${line ? "" : "absent"} ${share === 1 ? "full" : ""}">
    <i .style=${`background-size:${share * 100}%`}></i><small>${line}</small>
  </div>`;
}

function muteButton({ model, run }: View) {
  const isMuted = model.settings.get("muted");
  const toggle = () => run(changeSettings, { muted: !isMuted });
  return tool(isMuted ? "muted" : "sound", model.texts.mute, toggle, { isPressed: isMuted });
}

const screenButtons = (view: View) =>
  features()
    .flatMap(({ screens = {} }) => Object.entries(screens))
    .map(
      ([name, { icon, title }]) =>
        icon && title && tool(icon, title(view.model), opens(view, name as PlainScreen)),
    );

export function header(view: View) {
  const { model } = view;
  const { texts, status } = model;
  const [game, menu] = [status?.game, menuOf(model)];
  const family = game && familyOf(game.mode);
  const subtitle = (game && family?.subtitle(model, game)) || "";
  return html`<div class="header ${game?.goal ? "run" : ""}" part="header">
    <div class="brand">${wordmark(NAMES.en)}<b lang="zh-Hans">${NAMES.zh}</b></div>
    <button class="picker" part="button" title=${screenView(menu).title(model)} @click=${opens(view, menu)}>
      ${game?.level && speedPicture(game.level)}
      <span>
        <b>${game ? texts.modes[game.mode][0] : texts.name}</b>
        ${subtitle && html`<small>${subtitle}</small>`}
      </span>
      ${icon("down")}
    </button>
    ${status && family && figures(family.figures(model, status))}
    <div class="tools">
      ${screenButtons(view)}
      ${model.device.hasSound ? muteButton(view) : ""}
    </div>
    ${meter(status && family?.meter(model, status))}
  </div>`;
}
