// The facts that go with a game wherever it is shown or sent: whose it is, what the level is called,
// and how it was played. Its day is in its code.

import {
  codeToSend,
  type Options,
  plainOptions,
  type Recorded,
  recordedIn,
  type Summary,
} from "../../engine/index.ts";
import type { Entry, Run } from "../../storage/profile.ts";
import { tableOf } from "../../storage/tables.ts";
import type { ReadonlyModel } from "../model/index.ts";
import { joined, type Texts } from "../text/index.ts";

/** What sets a game apart from play in real time, or else nothing. */
export const paceOf = (texts: Texts, { turnByTurn }: Summary) =>
  turnByTurn ? texts.turnByTurn : "";

/** Whether two games can be ranked against each other. */
export const isSamePace = (one: Summary, other: Summary) => one.turnByTurn === other.turnByTurn;

export const withPace = (texts: Texts, game: Summary, line: string) =>
  joined([line, paceOf(texts, game)]);

export function entryFor({ profile }: ReadonlyModel, code: string): Entry | undefined {
  const { game, options } = recordedIn(code) ?? {};
  if (!game) return undefined;
  const table = tableOf({ ...options, date: game.date ?? undefined }, game.turnByTurn);
  return profile.scores.withCode(table, code);
}

/** Its records in a table of friends, under one name or more. */
function runsWith({ profile }: ReadonlyModel, code: string): Run[] {
  const [shelf] = profile.runs.shelves(`${recordedIn(code)?.start}|`);
  return [...(shelf?.values() ?? [])].filter((run) => run.code === codeToSend(code));
}

/** Whether a code is known to be of a game that was played in this browser. */
export function isOwnCode(model: ReadonlyModel, code: string): boolean {
  const { result, source } = model;
  const isLastResult = result?.code === code && result.role !== "replay";
  const isOnBoard = "code" in source && source.code === code && source.isOwn;
  return (
    isLastResult ||
    isOnBoard ||
    !!entryFor(model, code) ||
    runsWith(model, code).some(({ isOwn }) => isOwn)
  );
}

/** The page's title is that of the page's game, and not of any other that was played there. */
function titleOf({ embedding, chosen, page }: ReadonlyModel, { options, start }: Recorded): string {
  const [{ challenge, link, label }, given] = [embedding, chosen.page];
  const code = (challenge ?? (given ? undefined : link))?.code;
  const tableAtAnySpeed = (each: Options) => tableOf({ ...each, level: 1 }, false);
  const isOther = code
    ? recordedIn(code)?.start !== start
    : given && tableAtAnySpeed(plainOptions(given)) !== tableAtAnySpeed(options);
  return isOther ? "" : label || page.trialTitle;
}

/** The name and the title may be empty. */
export function provenanceOf(model: ReadonlyModel, code: string) {
  const [isOwn, recorded] = [isOwnCode(model, code), recordedIn(code)];
  const { picked, link, challenge } = model.embedding;
  // A friend may have played the very same run, whose name is not the player's.
  const run = runsWith(model, code).find((each) => each.isOwn === isOwn);
  const sender = [picked, challenge, link].find((each) => each?.code === code)?.sender;
  const known = isOwn ? entryFor(model, code)?.[1].name || model.settings.get("name") : sender;
  const name = known || run?.name || "";
  return { isOwn, name, title: (recorded && titleOf(model, recorded)) || run?.title || "" };
}

/** Whose ghost it is. The player may have played the very same run, which does not make it theirs. */
export function ghostOwner(model: ReadonlyModel, code: string): { name: string; isOwn: boolean } {
  const [{ picked, link, challenge }, known] = [model.embedding, provenanceOf(model, code)];
  const given = [picked, challenge].find((each) => each?.code === code);
  if (given) return { name: given.sender, isOwn: false };
  const sender = link?.code === code && link.sender;
  return sender && sender !== known.name ? { name: sender, isOwn: false } : known;
}
