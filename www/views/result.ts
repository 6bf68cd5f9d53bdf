import { html } from "lit/html.js";
import type { Result } from "../app/model.ts";
import { LONGEST_NAME } from "../storage/records.ts";
import { clockTime } from "../text/clock.ts";
import { headline } from "../text/index.ts";
import { icon } from "./icons.ts";
import type { View } from "./view.ts";
import { raceButton } from "./watching.ts";
import { button, fieldOf, figures, tool } from "./widgets.ts";

export const nameField = ({ model: { texts, settings }, actions }: View) =>
  html`<input
    type="text"
    maxlength=${LONGEST_NAME}
    autocomplete="nickname"
    aria-label=${texts.yourName}
    placeholder=${texts.yourName}
    value=${settings.get("name") ?? ""}
    @input=${(event: Event) => actions.rename(fieldOf(event).value)}
  >`;

export function resultOf(view: View, result: Result) {
  const { model, actions, focusBoard } = view;
  const { texts, status } = model;
  const { code } = result;
  const playAgain = () => {
    focusBoard();
    actions.send("start");
  };
  const next =
    code && status?.role === "replay"
      ? raceButton(view, code)
      : button(texts.again, playAgain, { look: "primary" });
  return html`<h2>${headline(texts, result)}</h2>
    ${result.isRecord ? html`<b class="record">${icon("scores")}${texts.newRecord}</b>` : ""}
    ${figures([
      [texts.score, result.score],
      [texts.length, result.length],
      [texts.time, clockTime(result.elapsedMs)],
    ])}
    ${result.asksName ? nameField(view) : ""}
    <div class="row">
      ${next}
      ${code && tool("film", texts.watch, () => actions.watch(code))}
      ${code && tool("share", texts.share, () => actions.share(code, result))}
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
