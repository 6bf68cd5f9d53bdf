import { gamesOnOffer } from "../../core/actions/saved-games.ts";
import { ask, features, type PlainScreen, type View } from "../../core/model/index.ts";
import { doorButton } from "../../core/views/doors.ts";
import { opens } from "../../core/views/panels.ts";
import { button, html } from "../../ui/index.ts";
import { awaitedGames } from "./unfinished.ts";
import { wordsFor } from "./words.ts";

/** The screens that belong to no door. */
export function otherScreens(view: View) {
  const buttons = features()
    .flatMap(({ screens = {} }) => Object.entries(screens))
    .map(
      ([name, { icon, title }]) =>
        icon &&
        button(title(view.model), opens(view, name as PlainScreen), { icon, look: "stacked" }),
    );
  return html`<div class="other-screens row">${buttons}</div>`;
}

export function menu(view: View) {
  const { model } = view;
  if (!model.status) return "";
  const all = ask("door", model);
  const doors = (areMinor: boolean) =>
    all.filter(({ isMinor = false }) => isMinor === areMinor).map((door) => doorButton(view, door));
  const awaited = awaitedGames(model);
  const [unfinished = awaited[0]] = gamesOnOffer(model, model.dropped);
  const toUnfinished = button(wordsFor(model).unfinished, opens(view, "unfinished"), {
    icon: "play",
  });
  return html`<div class="body menu">
    <div class="doors in-a-grid">${doors(false)}</div>
    <div class="doors minor-doors">${doors(true)}<slot name="maker"></slot></div>
    ${unfinished ? toUnfinished : ""}
    ${otherScreens(view)}
    <slot name="menu"></slot>
  </div>`;
}
