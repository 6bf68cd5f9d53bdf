import type { Model, ReadonlyModel, View } from "../../core/model/index.ts";
import { taskLine } from "../../core/queries/challenges.ts";
import { bringIntoView, rootOf } from "../../core/views/panels.ts";
import { isUnplayed, recordedIn, type Status } from "../../engine/index.ts";
import { button, html } from "../../ui/index.ts";
import { wordsFor as menuWords } from "../menu/words.ts";
import { credit } from "../replays/captions.ts";
import { wordsFor as replayWords } from "../replays/words.ts";

function unfold(model: Model): void {
  model.embedding.isFolded = false;
}

function sentence(model: ReadonlyModel, { game, role }: Status): string {
  const { texts, embedding, code } = model;
  const watched = role === "replay" && code && recordedIn(code)?.game;
  if (watched) return credit(texts, watched, embedding.link?.sender ?? "", false);
  return taskLine(model) ?? menuWords(texts).lines[game.mode];
}

function buttonLabel({ texts, embedding }: ReadonlyModel, { game, role }: Status): string {
  if (role === "own" && !isUnplayed(game)) return texts.doors.continue;
  return embedding.challenge ? replayWords(texts).take : texts.play;
}

export function figure(view: View) {
  const { model } = view;
  const { texts, embedding, status, fault, screen } = model;
  if (!embedding.isFolded || !status || fault || screen) return "";
  const open = (event: Event) => {
    const root = rootOf(event);
    view.run(unfold);
    view.focusBoard();
    bringIntoView(root);
  };
  return html`<div class="around figure" part="figure">
    <div class="loop" @click=${open}><canvas aria-hidden="true"></canvas></div>
    <div class="task">
      <b dir="auto">${embedding.label || embedding.pack?.title || texts.gameName(texts.name, [texts.modes[status.game.mode]])}</b>
      <p>${sentence(model, status)}</p>
      ${button(buttonLabel(model, status), open, { look: "primary" })}
    </div>
  </div>`;
}
