// The ways from other screens to a table.

import { openScreen } from "../../core/actions/screens.ts";
import type { ReadonlyModel, View } from "../../core/model/index.ts";
import { outcomeOf } from "../../core/queries/figures.ts";
import type { Line } from "../../core/text/index.ts";
import { fromButton } from "../../core/views/panels.ts";
import { button } from "../../ui/index.ts";
import { wordsFor as nameWords } from "../name/words.ts";
import { type Row, tableFor } from "./table.ts";
import { wordsFor } from "./words.ts";

export const nameOf = (model: ReadonlyModel, { name, isOwn }: Row) =>
  name || (isOwn ? model.texts.you : nameWords(model).nameless);

/** A link that was being shared may lack runs by the time the player is back, so none leads there. */
export const opensTable = ({ model, run }: View, start?: string) =>
  fromButton(() => {
    const from = model.screen?.name === "share" ? undefined : model.screen;
    run(openScreen, { name: "friends", start, from });
  });

export function tableButton(view: View, start?: string, look = "") {
  const people = start ? tableFor(view.model, start).rows.length : 0;
  const { title, counted } = wordsFor(view.model);
  return button(people > 1 ? counted(people) : title, opensTable(view, start), {
    icon: "people",
    look,
  });
}

/** Who leads, once there are two or more. */
export function tableLine(model: ReadonlyModel, start: string): Line {
  const { rows } = tableFor(model, start);
  const [first, second] = rows;
  return (
    first && second && wordsFor(model).led(rows.length, nameOf(model, first), outcomeOf(first.game))
  );
}
