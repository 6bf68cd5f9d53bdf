// The facts that go with a game wherever it is shown or sent: whose it is, what the level is called,
// and how it was played. Its day is in its code.
import { plainOptions, type Recorded, recordedIn, type Summary } from "../engine/index.ts";
import type { Entry } from "../storage/scores.ts";
import { tableOf } from "../storage/tables.ts";
import { entriesOf } from "../storage/top-five.ts";
import type { Texts } from "../text/index.ts";
import type { Model, ReadonlyModel } from "./model.ts";

export interface Provenance {
  isOwn: boolean;
  /** Each may be empty. */
  name: string;
  title: string;
}

/** What sets a game apart from play in real time, or else nothing. */
export const paceOf = (texts: Texts, { turnByTurn }: Summary) =>
  turnByTurn ? texts.switches.turnByTurn : "";

/** Whether two games can be ranked against each other. */
export const isSamePace = (one: Summary, other: Summary) => one.turnByTurn === other.turnByTurn;

export const withPace = (texts: Texts, game: Summary, line: string) =>
  [line, paceOf(texts, game)].filter(Boolean).join(" · ");

function entryFor(code: string): Entry | undefined {
  const { game, options } = recordedIn(code) ?? {};
  if (!game) return undefined;
  // The first release's daily scores are in a table with no date.
  const tables = [game.date ?? undefined, undefined].map((date) =>
    tableOf({ ...options, date }, game.turnByTurn),
  );
  return tables.flatMap(entriesOf).find(([, score]) => score.code === code);
}

/** Whether a code is known to be of a game that was played in this browser. */
export function isOwnCode(model: Model, code: string): boolean {
  const isLastResult = model.result?.code === code && model.result.role !== "replay";
  return isLastResult || (code === model.code && model.isOwnCode) || !!entryFor(code);
}

/** The page's title is that of the page's game, and not of any other that was played there. */
function titleOf({ label, page, challenge, pageOptions }: ReadonlyModel, { options }: Recorded) {
  const titled = challenge
    ? recordedIn(challenge.code)?.options
    : pageOptions && plainOptions(pageOptions);
  const isOther =
    titled && tableOf({ ...titled, level: 1 }, false) !== tableOf({ ...options, level: 1 }, false);
  return isOther ? "" : label || page.trialTitle;
}

export function provenanceOf(model: Model, code: string): Provenance {
  const [isOwn, recorded] = [isOwnCode(model, code), recordedIn(code)];
  const { link, sender, challenge, settings } = model;
  const given = code === challenge?.code ? challenge.sender : code === link ? sender : "";
  const name = entryFor(code)?.[1].name || (isOwn && settings.get("name")) || given;
  return { isOwn, name, title: (recorded && titleOf(model, recorded)) ?? "" };
}
