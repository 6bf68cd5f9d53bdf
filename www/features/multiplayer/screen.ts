// What is behind the Battle door.

import type { View } from "../../core/model/index.ts";
import { button, html } from "../../ui/index.ts";
import { doorButtons, inDoor, modeButtons, speedChoice } from "../menu/door.ts";
import { openLobby, startChosen } from "./actions.ts";
import { seatChoices } from "./lobby.ts";
import { wordsFor } from "./words.ts";

export const battleScreen = (view: View) =>
  html`<div class="body behind-door">
      ${modeButtons(view, ["arena", "duel"])}
      <div class="choices">${seatChoices(view)}</div>
      ${speedChoice(view)}
      ${button(wordsFor(view.model).lobby, () => view.run(inDoor(openLobby)), { icon: "people" })}
    </div>
    ${doorButtons(view, startChosen)}`;
