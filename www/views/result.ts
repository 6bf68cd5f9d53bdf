import { html } from "lit/html.js";
import type { Result } from "../app/model.ts";
import { ending, headline, steeringNote } from "../app/verdicts.ts";
import { scores } from "../storage/records.ts";
import { clockTime } from "../text/clock.ts";
import type { Texts } from "../text/index.ts";
import { icon } from "./icons.ts";
import { nameField } from "./name-field.ts";
import { shares, toBoard } from "./panels.ts";
import type { View } from "./view.ts";
import { raceButton } from "./watching.ts";
import { button, fieldOf, figures, tool } from "./widgets.ts";

function figuresOf(texts: Texts, result: Result) {
  const { race, score, length, elapsedMs } = result;
  if (!race) {
    return figures([
      [texts.score, score],
      [texts.length, length],
      [texts.time, clockTime(elapsedMs)],
    ]);
  }
  const sides = { [texts.you]: result, [texts.ghost]: race.rival };
  return figures(
    Object.entries(sides).map(([side, game]) => [
      side,
      html`${game.score}<small>${clockTime(game.elapsedMs)}</small>`,
    ]),
  );
}

export function resultOf(view: View, result: Result) {
  const { model, actions } = view;
  const { texts } = model;
  const { code, id, role, race } = result;
  const playAgain = toBoard(view, () => actions.send("start"));
  const next =
    code && role === "replay"
      ? raceButton(view, code)
      : button(texts.again, playAgain, { look: "primary" });
  const note = steeringNote(texts, result) ?? (race && ending(texts, result));
  const entry = id && scores.get(id);
  return html`<h2>${headline(texts, result)}${note && html`<small>${note}</small>`}</h2>
    ${result.isRecord ? html`<b class="record">${icon("scores")}${texts.newRecord}</b>` : ""}
    ${figuresOf(texts, result)}
    ${entry ? nameField(view, { id, name: entry.name, label: texts.yourName }, view.focusBoard) : ""}
    <div class="row">
      ${next}
      ${
        code &&
        tool(
          "film",
          texts.watch,
          toBoard(view, () => actions.watch(code)),
        )
      }
      ${code && tool("share", texts.share, shares(view, code))}
    </div>`;
}

export const sharedLink = ({ model: { texts, shared } }: View) =>
  html`<div class="body centred">
    <p aria-live="polite">${shared?.isCopied ? texts.copied : texts.copyThis}</p>
    <textarea
      readonly
      rows="5"
      aria-labelledby="title"
      .value=${shared?.text}
      @focus=${(event: Event) => fieldOf(event).select()}
    ></textarea>
  </div>`;
