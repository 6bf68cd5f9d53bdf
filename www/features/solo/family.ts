import type { Family } from "../../core/model/index.ts";
import { timeOf } from "../../core/queries/figures.ts";
import { speedName } from "../../core/queries/rule-names.ts";
import { isForKids, RULE_OPTIONS } from "../../engine/index.ts";
import { comparison, counts, meterOf } from "./header.ts";
import { soloLines, soloNews } from "./hints.ts";
import { bestInTable, highestScore, rank } from "./records.ts";
import { endingOf, soloDetails, soloResultLine } from "./result.ts";
import { wordsFor } from "./words.ts";

export const soloFamily: Family = {
  rules: ["twists", ...RULE_OPTIONS],
  subtitle: ({ texts, match }, { level }) =>
    isForKids(match?.options() ?? {}) ? texts.forKids : level && speedName(texts, level),
  figures: (model, status) => [...counts(model.texts, status), comparison(model, status)],
  meter: meterOf,
  statusLines: (model, status) => soloLines(model, status),
  news: (model, change) => [soloNews(model, change)],
  ending: (texts, result) => [endingOf(texts, result)],
  resultLine: (texts, result) => soloResultLine(texts, result),
  details: soloDetails,
  shareText({ texts }, { game }, name) {
    const words = wordsFor(texts);
    return game.goal
      ? words.runResult(name, game.eaten, timeOf(game))
      : words.modeResult(name, game.score, timeOf(game));
  },
  toBeat: bestInTable,
  record: rank,
  allTimeBest: highestScore,
};
