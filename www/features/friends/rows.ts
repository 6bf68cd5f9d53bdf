// A table's rows, in its screen.

import { race, watch } from "../../core/actions/codes.ts";
import type { Model, ReadonlyModel, View } from "../../core/model/index.ts";
import { mayRace } from "../../core/queries/challenges.ts";
import { outcomeOf, timeTaken } from "../../core/queries/figures.ts";
import { toBoard } from "../../core/views/panels.ts";
import { button, html } from "../../ui/index.ts";
import { nameOf } from "./buttons.ts";
import { keep, remove } from "./entering.ts";
import { amend } from "./state.ts";
import { type Row, STYLES } from "./table.ts";
import { wordsFor } from "./words.ts";

/** Its place, its name and its result. */
export function cells(model: ReadonlyModel, row: Row) {
  const { place, style, isOwn, name, game } = row;
  const isPlain = style === "plain";
  return html`<i class=${isPlain ? `place-${place}` : ""}>${place}</i>
    <bdi>${nameOf(model, row)}</bdi>
    <small>${isOwn && name ? model.texts.you : ""}</small>
    <b>${outcomeOf(game)}</b>`;
}

/** A run from a comment is kept first, so that its name is still known after a reload. */
function open(model: Model, { code, entries, name, isOwn }: Row, action: typeof race): void {
  model.embedding.picked = isOwn ? undefined : { code, sender: name };
  keep(model, entries.slice(0, 1));
  action(model, code);
}

function rowButtons(view: View, row: Row) {
  const { model, run } = view;
  const [{ texts }, words] = [model, wordsFor(model)];
  const removeIt = ({ target }: Event) => {
    const body = (target as Element).closest(".body");
    run(remove, row.entries);
    body?.querySelector<HTMLElement>(".restore")?.focus();
  };
  return html`<div class="row">
    ${mayRace(model, row.code) ? button(texts.race, toBoard(view, open, row, race), { icon: "flag", look: "primary" }) : ""}
    ${button(texts.first.replays.replay, toBoard(view, open, row, watch), { icon: "film", look: "stacked" })}
    ${button(words.remove, removeIt, { icon: "bin", look: "stacked" })}
  </div>
  <small>${words.particulars(row.game.eaten, timeTaken(row.game), row.entries.length)}</small>`;
}

function item(view: View, row: Row, isChosen: boolean) {
  const choose = () => view.run(amend, { chosen: isChosen ? undefined : row.id });
  return html`<li class=${row.isOwn ? "own" : ""}>
    <button class="entry" aria-expanded=${isChosen} @click=${choose}>${cells(view.model, row)}</button>
    ${isChosen ? rowButtons(view, row) : ""}
  </li>`;
}

/** Those that were not played by hand and in real time come after, under headings of their own. */
export const rowLists = (view: View, rows: Row[], chosen: string | undefined) =>
  STYLES.map((style) => {
    const alike = rows.filter((row) => row.style === style);
    const { apart, styles } = wordsFor(view.model);
    if (!alike.length) return "";
    return html`${style === "plain" ? "" : html`<h3>${styles[style]}<small>${apart}</small></h3>`}
      <ul class="runs">${alike.map((row) => item(view, row, row.id === chosen))}</ul>`;
  });
