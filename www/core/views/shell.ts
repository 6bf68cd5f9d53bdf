import { ifDefined } from "lit/directives/if-defined.js";
import { isGarden } from "../../engine/index.ts";
import { html, icon } from "../../ui/index.ts";
import { perform } from "../actions/commands.ts";
import { ask, familyOf, type ReadonlyModel, type View } from "../model/index.ts";
import { explainedTwists, fillsFrame } from "../queries/board.ts";
import { boardHint, boardLabel } from "../queries/hints.ts";
import { awaitsPart } from "../queries/needs.ts";
import { tagOfLanguage } from "../text/index.ts";
import { caption } from "./caption.ts";
import { doorsOf, hasDoorsUnderCard } from "./doors.ts";
import { sheet } from "./sheet.ts";

function onBoardClick({ model: { status }, run }: View): void {
  const phase = status?.game.phase;
  if (phase === "ready" || (phase === "paused" && !status?.countdown)) run(perform, "confirm");
}

/** The hint and the countdown lie next to the snake, where the player is looking, if they hide nothing there. */
function hint(model: ReadonlyModel) {
  const [text, { status }] = [boardHint(model), model];
  if (!status || !(text || status.countdown)) return "";
  const { hintDepth, headDepth } = status.showing;
  const isForKeys = model.hasFocus && !model.device.isTouch;
  return html`<div class="over" .style=${`--depth:${hintDepth ?? Number(headDepth < 0.5)}`}>
    ${
      text
        ? html`<p class="hint">${icon(isForKeys ? "keys" : "tap")}<span>${text}</span></p>`
        : html`<p class="countdown" aria-hidden="true">${status.countdown}</p>`
    }
  </div>`;
}

/** The shell takes its colour from what is on the board. */
function sceneryOf(model: ReadonlyModel): string {
  const [{ look }, game] = [model.style(), model.status?.game];
  return (isGarden(look) && game && familyOf(game.mode).scenery?.(game)) || `look-${look}`;
}

const classesOf = (traits: Record<string, unknown>) =>
  Object.keys(traits)
    .filter((name) => traits[name])
    .join(" ");

/**
 * The board comes first, so that focusing the element focuses it. A disabled fieldset takes all
 * the controls under a sheet out of reach, as `inert` would.
 */
export function shell(view: View) {
  const { model } = view;
  const { status } = model;
  const { label, expectsChallenge, expectsPack, replies, isFolded } = model.embedding;
  const isMeasured = model.measures.areTaken && model.hasWords;
  const isCovered = !!(model.screen || model.fault);
  const isStarting = isCovered ? !status && awaitsPart(model) : !model.hasEngine;
  const isWatching = !!status && status.role !== "own";
  const traits = {
    covered: isCovered,
    loading: !status,
    explaining: !!explainedTwists(model).length,
    "on-stage":
      !!(status?.rating ?? status?.game.par) && !status?.recorded && !status?.game.assisted,
    "with-doors": !!doorsOf(model),
    "doors-under-card": hasDoorsUnderCard(model),
    engaged: model.attention.isEngaged,
    watching: isWatching,
    facing: model.isFacing,
    padded: model.hasPad && !model.isFacing && !isWatching,
    "left-handed": model.settings.get("hand") === "left",
  };
  const ofShell = {
    steering: model.isSteering,
    filled: fillsFrame(model),
    captioned: label || expectsChallenge || expectsPack,
    listed: replies,
    folded: isFolded && !model.fault,
  };
  return html`<div
    class="shell ${model.theme} ${sceneryOf(model)} ${classesOf(ofShell)}"
    part="shell"
    translate="no"
    lang=${tagOfLanguage(model.language)}
  >
    ${ask("caption", model)[0] ?? caption(model)}
    <div class="frame">
      <fieldset role="none" ?disabled=${isCovered}>
        <div class="game ${classesOf(traits)}" aria-hidden=${isCovered}>
          <div class="stage">
            <canvas
              part="board"
              role="application"
              tabindex=${ifDefined(isCovered ? undefined : 0)}
              aria-label=${isMeasured ? boardLabel(model) : model.texts.name}
              @click=${() => onBoardClick(view)}
            ></canvas>
            <div class="ring"></div>
            ${isMeasured ? hint(model) : ""}
          </div>
          ${model.attention.isNear ? ask("dashboard", view) : ""}
        </div>
      </fieldset>
      ${sheet(view)}
      ${isStarting ? html`<slot name="loading"></slot>` : ""}
      <div class="unseen" role="status">${model.announcement}</div>
      <div class="probes unseen"><i class="probe-field"></i><i class="probe-snake"></i><i class="probe-food"></i></div>
    </div>
    ${model.attention.isNear ? ask("around", view) : ""}
  </div>`;
}
