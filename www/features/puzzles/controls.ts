// Undo, redo, restart and hints, by button and by key.

import { send } from "../../core/actions/board.ts";
import { openScreen } from "../../core/actions/screens.ts";
import type { Family, Model, View } from "../../core/model/index.ts";
import type { Texts } from "../../core/text/index.ts";
import { fullScreenButton, pad } from "../../core/views/controls.ts";
import { opens } from "../../core/views/panels.ts";
import type { Command, Status } from "../../engine/index.ts";
import { button, html, type Icon } from "../../ui/index.ts";
import { wordsFor } from "./words.ts";

const [undo, redo] = [(model: Model) => send(model, "undo"), (model: Model) => send(model, "redo")];

const once = (command: Command) => (model: Model, isHeld: boolean) => {
  if (!isHeld) send(model, command);
};

export const KEYS: NonNullable<Family["keys"]> = {
  z: undo,
  u: undo,
  backspace: undo,
  "ctrl+z": undo,
  y: redo,
  "ctrl+y": redo,
  "ctrl+shift+z": redo,
  r: once("restart"),
  h: once("hint"),
  m: (model) => openScreen(model, "cells"),
};

/** The button takes the solver's last answer further. */
function hintLabel(texts: Texts, { puzzle }: Status): string {
  const [words, advice] = [wordsFor(texts), puzzle?.advice];
  if (advice === "searching") return texts.cancel;
  if (advice === "winnable") return words.showMove;
  return advice && typeof advice === "object" && "back" in advice ? words.goBack : words.hint;
}

export function controls(view: View, status: Status) {
  const [{ model, run }, { puzzle, game }] = [view, status];
  if (!puzzle) return undefined;
  const [{ texts, device, hasPad }, words] = [model, wordsFor(model)];
  const hint = hintLabel(texts, status);
  const sends = (
    command: Command & string,
    label: string,
    icon: Icon,
    can: unknown,
    isUrged?: unknown,
  ) =>
    button(label, () => run(send, command), {
      icon,
      look: `stacked to-${command} ${isUrged ? "primary" : ""}`,
      isIdle: !can,
    });
  return html`<div class="controls" part="controls">
    <div class="puzzle-buttons">
      ${sends("restart", words.restart, "renew", game.steps)}
      ${sends("hint", hint, "help", game.phase !== "won", hint !== words.hint)}
      ${sends("undo", words.undo, "undo", puzzle.canUndo, game.cause && !puzzle.advice)}
      ${sends("redo", words.redo, "undo", puzzle.canRedo)}
      ${device.canFillScreen && (!hasPad || device.isFullScreen) ? fullScreenButton(view) : ""}
      ${button(words.cells, opens(view, "cells"), { look: "to-cells" })}
    </div>
    ${hasPad ? pad(view) : ""}
  </div>`;
}
