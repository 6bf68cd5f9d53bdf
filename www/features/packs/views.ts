import { send } from "../../core/actions/board.ts";
import { openScreen } from "../../core/actions/screens.ts";
import type { Next, ReadonlyModel, View } from "../../core/model/index.ts";
import { opens, toBoard } from "../../core/views/panels.ts";
import { hasEnded } from "../../engine/index.ts";
import { button, html, icon } from "../../ui/index.ts";
import { shares } from "../replays/result-buttons.ts";
import { goOn, playMember } from "./actions.ts";
import { hasJustFinished, isDone, nextPlace, type PackInPlay } from "./progress.ts";
import { placeLine, wordsFor } from "./words.ts";

export const titleOf = (model: ReadonlyModel) =>
  model.embedding.label || model.embedding.pack?.title || wordsFor(model).pack;

export function caption(model: ReadonlyModel) {
  const { pack } = model.embedding;
  return (
    pack &&
    html`<div class="caption pack"><b dir="auto">${titleOf(model)}</b><p>${placeLine(model.texts, pack)}</p></div>`
  );
}

const onwardLabel = (model: ReadonlyModel, pack: PackInPlay) =>
  wordsFor(model)[nextPlace(model, pack) === undefined ? "finish" : "next"];

/** A result lasts until another game runs, but one that waits to begin needs its own Start. */
export function onward(model: ReadonlyModel): Next | undefined {
  const [{ pack }, { status, texts }] = [model.embedding, model];
  if (!pack || !status || !hasEnded(status.game) || !hasJustFinished(model)) return undefined;
  return {
    label: onwardLabel(model, pack),
    hint: (key, confirms) => (confirms ? wordsFor(model).hint : texts.hints.newGame)(key),
    action: (current) => goOn(current, pack),
  };
}

export function onwardButtons(view: View) {
  const { model } = view;
  const [{ pack }, isFinished] = [model.embedding, hasJustFinished(model)];
  if (!pack || model.result?.role !== "own") return undefined;
  const [again, { code }] = [toBoard(view, send, "playOn"), model.result];
  // Focus goes first, since the way on may lead to a screen.
  const next = () => {
    view.focusBoard();
    view.run(goOn, pack);
  };
  return [
    isFinished ? button(onwardLabel(model, pack), next, { look: "primary" }) : "",
    button(
      model.texts.again,
      again,
      isFinished ? { icon: "renew", look: "stacked" } : { look: "primary" },
    ),
    button(wordsFor(model).list, opens(view, "pack"), { icon: "map", look: "stacked" }),
    code && !model.page.isTrial
      ? button(model.texts.share, shares(view, code), { icon: "share", look: "stacked" })
      : "",
  ];
}

export function packScreen(view: View) {
  const { model } = view;
  const [{ pack }, words] = [model.embedding, wordsFor(model)];
  if (!pack) return "";
  const rows = pack.members.map(({ name, options }, place) => {
    const isFinished = isDone(model, pack, place);
    return html`<li><button aria-current=${place === pack.place} @click=${toBoard(view, playMember, pack, place)}>
      ${place + 1}. <bdi>${name || model.texts.modes[options.mode ?? "classic"]}</bdi>
      ${isFinished ? html`${icon("tick")}<span class="unseen">${words.done}</span>` : ""}
    </button></li>`;
  });
  const ending = html`<div class="centred">
    <span class="medal">${icon("crown")}</span><h3>${words.finished}</h3>
    <p dir="auto">${pack.message}</p>
  </div>`;
  return html`<div class="body pack">
      ${nextPlace(model, pack) === undefined ? ending : ""}
      <ol>${rows}</ol>
      <slot name="menu"></slot>
    </div>
    <div class="bottom row">
      ${button(model.texts.backToGame, toBoard(view, openScreen), { look: "primary" })}
      ${button(words.rules, opens(view, "briefing"))}
    </div>`;
}
