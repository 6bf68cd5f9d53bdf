import { ifDefined } from "lit/directives/if-defined.js";
import { html, icon } from "../../ui/index.ts";
import { perform } from "../actions/commands.ts";
import { familyOf, type ReadonlyModel, type View } from "../model/index.ts";
import { explainedTwists, isOnCourse } from "../queries/board.ts";
import { boardHint, boardLabel } from "../queries/hints.ts";
import { awaitsPart } from "../queries/needs.ts";
import { tagOfLanguage } from "../text/index.ts";
import { caption } from "./caption.ts";
import { card } from "./cards.ts";
import { controls } from "./controls.ts";
import { header } from "./header.ts";
import { offers } from "./offers.ts";
import { sheet } from "./sheet.ts";
import { statusLine } from "./status.ts";

function onBoardClick({ model: { status }, run }: View): void {
  const phase = status?.game.phase;
  if (phase === "ready" || (phase === "paused" && !status?.countdown)) run(perform, "confirm");
}

/** Next to the snake, where the player is looking. */
function hint(model: ReadonlyModel) {
  const text = boardHint(model);
  if (!text || !model.status) return "";
  const isForKeys = model.hasFocus && !model.device.isTouch;
  const place = `--depth:${model.status.showing.hintDepth ?? 0}`;
  return html`<div class="over">
    <p class="hint" .style=${place}>${icon(isForKeys ? "keys" : "tap")}<span>${text}</span></p>
  </div>`;
}

const beside = (model: ReadonlyModel) =>
  model.status && familyOf(model.status.game.mode).beside?.(model, model.status);

const aroundTheBoard = (view: View) =>
  html`${card(view)}
    ${header(view)}
    ${beside(view.model)}
    <div class="status" part="status">${statusLine(view)}</div>
    ${controls(view)}
    ${offers(view)}`;

/**
 * The board comes first, so that focusing the element focuses it. A disabled fieldset takes all
 * the controls under a sheet out of reach, as `inert` would.
 */
export function shell(view: View) {
  const { model } = view;
  const { label, expectsChallenge } = model.embedding;
  const isCovered = !!(model.screen || model.fault);
  const isStarting = isCovered ? !model.status && awaitsPart(model) : !model.hasEngine;
  const traits = {
    covered: isCovered,
    loading: !model.status,
    explaining: !!explainedTwists(model).length,
    "on-stage": isOnCourse(model),
    engaged: model.attention.isEngaged,
    facing: model.isFacing,
    padded: model.hasPad && !model.isFacing && (model.status?.role ?? "own") === "own",
    "left-handed": model.settings.get("hand") === "left",
  };
  const classes = Object.entries(traits).flatMap(([name, holds]) => (holds ? [name] : []));
  return html`<div
    class="shell ${model.theme} ${model.isSteering ? "steering" : ""} ${label || expectsChallenge ? "captioned" : ""}"
    part="shell"
    translate="no"
    lang=${tagOfLanguage(model.language)}
  >
    ${caption(model)}
    <div class="frame">
      <fieldset role="none" ?disabled=${isCovered}>
        <div class="game ${classes.join(" ")}" aria-hidden=${isCovered}>
          <div class="stage">
            <canvas
              part="board"
              role="application"
              tabindex=${ifDefined(isCovered ? undefined : 0)}
              aria-label=${model.measures.areTaken ? boardLabel(model) : model.texts.name}
              @click=${() => onBoardClick(view)}
            ></canvas>
            <div class="ring"></div>
            ${model.measures.areTaken ? hint(model) : ""}
          </div>
          ${model.attention.isNear ? aroundTheBoard(view) : ""}
        </div>
      </fieldset>
      ${sheet(view)}
      ${isStarting ? html`<slot name="loading"></slot>` : ""}
      <div class="unseen" role="status">${model.announcement}</div>
      <div class="probes unseen"><i class="probe-field"></i><i class="probe-snake"></i><i class="probe-food"></i></div>
    </div>
  </div>`;
}
