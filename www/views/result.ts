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
import { button, type Figure, figures } from "./widgets.ts";

/** What the player has to be proud of, if anything. */
export function gloryOf({ role, assisted, phase, isRecord, race }: Result) {
  if (role !== "own" || assisted || race?.verdict === "lost") return undefined;
  if (phase === "won") return "victory";
  return isRecord || race?.verdict === "won" ? "record" : undefined;
}

/** What was achieved comes first, and how it ended goes under it. */
function heading(texts: Texts, result: Result) {
  const lines = [headline(texts, result), result.race && ending(texts, result)];
  if (result.isRecord)
    lines.splice(result.race || result.phase === "won" ? 1 : 0, 0, texts.newRecord);
  const [first, ...rest] = [...lines, steeringNote(texts, result)].filter(Boolean);
  const glory = gloryOf(result);
  return html`<div class="heading">
    ${glory ? html`<span class="medal">${icon(glory === "victory" ? "crown" : "scores")}</span>` : ""}
    <h2>${first}${rest.length ? html`<small>${rest.join(" · ")}</small>` : ""}</h2>
  </div>`;
}

/** The score, and beside it the rival's or the best. */
function figuresOf(texts: Texts, { race, score, length, elapsedMs, best, isRecord }: Result) {
  const time = clockTime(elapsedMs);
  if (race) {
    return figures([
      [texts.you, html`${score}<small>${time}</small>`, "score"],
      [
        texts.ghost,
        html`${race.rival.score}<small>${clockTime(race.rival.elapsedMs)}</small>`,
        "rival",
      ],
    ]);
  }
  const entries: Figure[] = [[texts.score, score, "score"]];
  if (best) entries.push([isRecord ? texts.oldBest : texts.best, best, "rival"]);
  return html`${figures(entries)}<small>${texts.length} ${length} · ${texts.time} ${time}</small>`;
}

export function resultOf(view: View, result: Result) {
  const { model, actions } = view;
  const { texts, notice } = model;
  const { code, id, role } = result;
  const playAgain = toBoard(view, () => actions.send("start"));
  const next =
    code && role === "replay"
      ? raceButton(view, code, "primary")
      : button(texts.again, playAgain, { look: "primary" });
  const entry = id && scores.get(id);
  const others = code && [
    button(
      texts.replay,
      toBoard(view, () => actions.watch(code)),
      { icon: "film", look: "stacked" },
    ),
    button(texts.share, shares(view, code), { icon: "share", look: "stacked" }),
  ];
  return html`${heading(texts, result)}
    <div>${figuresOf(texts, result)}</div>
    ${notice ? html`<small class="notice">${notice}</small>` : ""}
    ${entry ? nameField(view, { id, name: entry.name, label: texts.yourName }, view.focusBoard) : ""}
    <div class="row">${next}${others}</div>`;
}
