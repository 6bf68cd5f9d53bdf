import { html } from "lit/html.js";
import type { Fault } from "../app/model.ts";
import { catalogue, clashOf, modes } from "../engine/index.ts";
import { LOOKS, THEMES } from "../storage/choices.ts";
import type { Texts } from "../text/index.ts";
import type { View } from "./view.ts";
import { button } from "./widgets.ts";

const LONGEST_QUOTE = 40;

function allowed(texts: Texts, { option, min, max }: Fault): string {
  if (min !== undefined && max !== undefined) return texts.wholeNumber(min, max);
  if (option === "date") return texts.aDate;
  if (option === "share-url") return texts.anAddress;
  if (option === "challenge") return texts.challenge.aCode;
  if (option === "look") return texts.oneOf(LOOKS);
  if (option === "mode") return texts.oneOf(modes());
  return texts.oneOf(option === "theme" ? THEMES : ["true", "false"]);
}

const WHOLE_MAP_PROBLEMS = ["too-long", "no-head", "no-room-for-food"];

/** Where a map is wrong, if at any one place, and how. */
export function mapFaultWords(texts: Texts, fault: Fault): [place: string, problem: string] {
  const { problem = "", found, row = 1, column = 1 } = fault;
  const isTooSmall = problem === "size" && row === 1 && column === 1;
  const place =
    isTooSmall || WHOLE_MAP_PROBLEMS.includes(problem) ? "" : texts.mapPlace(row, column);
  const words = texts.mapProblems[problem as keyof Texts["mapProblems"]];
  return [place, found ? texts.strangeSign(found) : words];
}

function explainTwists(
  texts: Texts,
  { problem, mode = "duel", twists: [one = "", other = ""] = [] }: Fault,
) {
  const clash = clashOf(one, other);
  if (clash) return texts.conflict(one, other, texts.clashes[clash]);
  if (problem === "only-alone") return texts.onlyAlone(one, mode);
  if (problem === "needs-walls") return texts.needsWalls(one, other);
  if (problem === "no-room") return texts.noRoom(one);
  return texts.unknownTwist(one.slice(0, LONGEST_QUOTE), catalogue().twists);
}

/** Words a fault in the player's language. `typed` is the value that caused it. */
export function explain(texts: Texts, fault: Fault, typed: string): string {
  const { code, option = "", problem, mode = "duel", min = 0, max = 0 } = fault;
  if (code === "bad-map") return texts.badMap(...mapFaultWords(texts, fault));
  if (fault.twists) return explainTwists(texts, fault);
  if (code !== "bad-option") return texts.faults[code];
  if (problem === "seats") return texts.wrongSeats(mode, min, max);
  const wrong = texts.badOption(option, typed.slice(0, LONGEST_QUOTE), allowed(texts, fault));
  return problem === "side" ? texts.tooSmall(wrong) : wrong;
}

export function faultMessage({ model, actions }: View, fault: Fault) {
  const { texts } = model;
  const wayOut = model.status
    ? button(texts.backToGame, () => actions.openSheet(undefined), { look: "primary" })
    : button(texts.playDefault, () => actions.playDefault(), { look: "primary" });
  return html`<div class="body centred">
    <p role="alert">${explain(texts, fault, model.page.typed(fault.option ?? ""))}</p>
    ${model.hasEngine ? wayOut : ""}
  </div>`;
}
