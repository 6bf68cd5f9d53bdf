import { LOOKS, MODES } from "../../engine/index.ts";
import { THEMES } from "../../storage/records/choices.ts";
import { ask, type Fault } from "../model/index.ts";
import type { Texts } from "../text/index.ts";

export const LONGEST_QUOTE = 40;

function allowed(texts: Texts, { option, min, max }: Fault): string {
  if (min !== undefined && max !== undefined) return texts.wholeNumber(min, max);
  if (option === "date") return texts.aDate;
  if (option === "share-url") return texts.anAddress;
  if (option === "challenge") return texts.challenge.aCode;
  if (option === "look") return texts.oneOf(LOOKS);
  if (option === "mode") return texts.oneOf(MODES);
  return texts.oneOf(option === "theme" ? THEMES : ["true", "false"]);
}

const WHOLE_MAP_PROBLEMS = ["too-long", "no-head", "no-room-for-food", "no-puzzle-head", "no-exit"];

/** Where a map is wrong, if at any one place, and how. */
export function mapFaultWords(texts: Texts, fault: Fault): [place: string, problem: string] {
  const { problem = "", found, row = 1, column = 1 } = fault;
  const isTooSmall = problem === "size" && row === 1 && column === 1;
  const place =
    isTooSmall || WHOLE_MAP_PROBLEMS.includes(problem) ? "" : texts.mapPlace(row, column);
  const [words = texts.mapProblems[problem as keyof Texts["mapProblems"]]] = ask(
    "nameMapProblem",
    texts,
    problem,
  );
  return [place, found ? texts.strangeSign(found) : words];
}

/** Words a fault in the player's language. `typed` is the value that caused it. */
export function explain(texts: Texts, fault: Fault, typed: string): string {
  const { code, option = "", problem, mode = "duel", min = 0, max = 0 } = fault;
  const [ofFeature] = ask("explainFault", texts, fault);
  if (ofFeature) return ofFeature;
  if (code === "bad-map") return texts.badMap(...mapFaultWords(texts, fault));
  if (code !== "bad-option") return texts.faults[code];
  if (problem === "seats") return texts.wrongSeats(mode, min, max);
  const wrong = texts.badOption(option, typed.slice(0, LONGEST_QUOTE), allowed(texts, fault));
  return problem === "side" ? texts.tooSmall(wrong) : wrong;
}
