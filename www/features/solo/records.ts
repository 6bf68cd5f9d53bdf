// The top five that a game competes in.

import { storeRecords } from "../../core/actions/storing.ts";
import {
  type Best,
  type CurrentSave,
  familyOf,
  type Model,
  type ReadonlyModel,
  type Result,
} from "../../core/model/index.ts";
import { tableOnBoard } from "../../core/queries/board.ts";
import { isRunWon } from "../../core/queries/figures.ts";
import { joined } from "../../core/text/index.ts";
import type { Mode } from "../../engine/index.ts";
import { meritOf } from "../../storage/profile.ts";
import { readTable } from "../../storage/tables.ts";

export function bestInTable(model: ReadonlyModel): Best {
  const first = model.profile.scores.topFive(tableOnBoard(model))[0]?.[1];
  return { score: first?.score ?? 0, fastest: first?.run?.isWon ? first : undefined };
}

/** Compares a result with the best so far and, if it `counts`, gives it any place that it has won. */
export function rank(
  model: Model,
  result: Result,
  currentSave: CurrentSave,
  counts = result.eaten > 0,
): Result {
  const { score, code, elapsedMs: ms, goal, eaten, splits, phase, merit } = result;
  const best = familyOf(result.mode).toBeat(model, result);
  if (!counts) return { ...result, best };
  const isWon = phase === "won";
  const { fastest } = best;
  const isRun = goal || isRunWon(result);
  const isRecord =
    isRun || fastest
      ? model.match?.isRecord(fastest ? meritOf(fastest) : 0, fastest?.ms ?? 0)
      : model.match?.isRecord(best.score, 0);
  const id = `${tableOnBoard(model)}|${currentSave.game}`;
  const name = model.settings.get("name") ?? "";
  const entry = {
    name,
    score,
    merit,
    ms,
    at: Date.now(),
    code,
    ...(isRun && { run: { eaten, isWon, splits } }),
  };
  const { scores } = model.profile;
  if (!scores.hasPlace(id, entry)) return { ...result, best, isRecord };
  storeRecords(model, [scores.write(id, entry)]);
  return { ...result, best, isRecord, id };
}

/** From the tables, which reach back further than the count of games. */
export function highestScore({ profile, texts }: ReadonlyModel, mode: Mode): string {
  const own = profile.scores.playedTables().filter(({ table }) => table.startsWith(`${mode},`));
  const highestOf = (isTurnByTurn: boolean) =>
    own.reduce(
      (best, { table, highest }) =>
        highest > best && readTable(table).turnByTurn === isTurnByTurn ? highest : best,
      0,
    );
  const [timed, byTurns] = [highestOf(false), highestOf(true)];
  return joined([timed && `${timed}`, byTurns && texts.gameName(`${byTurns}`, [texts.turnByTurn])]);
}
