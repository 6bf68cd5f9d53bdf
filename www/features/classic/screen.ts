import { chooseBoard } from "../../core/actions/choices.ts";
import type { View } from "../../core/model/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { BOARD_SIZES, isForKids } from "../../engine/index.ts";
import { html, icon, options, select } from "../../ui/index.ts";
import { doorButtons, doorField, inDoor, shownChoices, speedChoice } from "../menu/door.ts";
import { sizeChoices } from "../menu/option-fields.ts";
import { leaveKids, playForKids } from "./actions.ts";
import { wordsFor } from "./words.ts";

function boardChoice({ model, run }: View) {
  const [{ texts }, { board, hasGivenBoard, options: chosen }] = [model, shownChoices(model)];
  const words = wordsFor(texts);
  const layouts = texts.layouts.map((name, index) => [`${index + 1}`, name] as const);
  const isOpen = board === "given" && !chosen.map;
  const given = isOpen ? `${chosen.cols} × ${chosen.rows}` : texts.givenBoard;
  const boards = html`${options(hasGivenBoard ? [["given", given]] : [], board)}
    <optgroup label=${words.sizes}>${options(sizeChoices(BOARD_SIZES), board)}</optgroup>
    <optgroup label=${words.rockLayouts}>${options(layouts, board)}</optgroup>`;
  return select(texts.boardChoice, boards, (name) => run(inDoor(chooseBoard), name));
}

function kidsButton(view: View) {
  const { model, run } = view;
  const isPressed = isForKids(model.match?.options() ?? {});
  const act = isPressed ? () => run(leaveKids) : toBoard(view, playForKids);
  return html`<button class="mode for-kids" aria-pressed=${isPressed} @click=${act}>
    ${icon("heart")}<span><b>${model.texts.forKids}</b><small>${wordsFor(model).kidsLine}</small></span>
  </button>`;
}

export const classicScreen = (view: View) =>
  html`<div class="body behind-door">
      ${speedChoice(view)}
      <div class="choices">${boardChoice(view)}${doorField(view, "foods")}${doorField(view, "wrap")}</div>
      ${kidsButton(view)}
    </div>
    ${doorButtons(view)}`;
