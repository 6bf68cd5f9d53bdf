// What is behind the Battle door.

import type { Screen, View } from "../../core/model/index.ts";
import { button, html } from "../../ui/index.ts";
import { fieldChoices } from "../endless/choices.ts";
import { fieldPicture } from "../endless/picture.ts";
import { doorButtons, inDoor, modeButtons, shownChoices, speedChoice } from "../menu/door.ts";
import { friendsButton } from "../rooms/door.ts";
import { openLobby, startChosen } from "./actions.ts";
import { seatChoices } from "./lobby.ts";
import { wordsFor } from "./words.ts";

const onTheGrid = (view: View) =>
  html`<div class="choices">${seatChoices(view)}</div>
    ${speedChoice(view)}
    ${button(wordsFor(view.model).lobby, () => view.run(inDoor(openLobby)), { icon: "people" })}`;

export function battleScreen(view: View, { note }: Screen<"battle">) {
  const isField = shownChoices(view.model).mode === "endless";
  return html`<div class="body behind-door">
      ${modeButtons(view, ["endless", "arena", "duel"], { endless: fieldPicture })}
      ${isField ? fieldChoices(view) : onTheGrid(view)}
      ${friendsButton(view, shownChoices(view.model).options, note)}
    </div>
    ${isField ? doorButtons(view) : doorButtons(view, startChosen)}`;
}
