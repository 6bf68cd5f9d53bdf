// What a screen reader says in turn-by-turn play, beyond what it says in any game.
import { addFeature } from "../../core/model/index.ts";
import { explainedTwists, playersEvents } from "../../core/queries/board.ts";
import { hasEnded, hasPart } from "../../engine/index.ts";
import { ruleOf, wordOf } from "../twists/names.ts";
import { describeSurroundings } from "./survey.ts";
import { wordsFor } from "./words.ts";

addFeature({
  /** What the twists did in a step, each thing once. */
  narrate({ texts }, change) {
    const sentences = playersEvents(change).map((event) => {
      if (event.kind === "caught") return wordsFor(texts).caught(event.points);
      if (event.kind === "cue" && event.cue === "unbarred") return wordsFor(texts).exitOpens;
      return event.kind === "cue" && wordOf(texts, "cues", event.cue);
    });
    return change.status.isTurnByTurn ? [...new Set(sentences)] : [];
  },

  /** The position that the next move is made from. */
  describeBoard(model) {
    const { texts, match, status } = model;
    if (!match?.survey || !status?.isTurnByTurn || hasEnded(status.game)) return undefined;
    if (!hasPart("rest") || status.game.cause || status.scoreboard?.isRoundOver) return undefined;
    const survey = match.survey();
    if (!survey) return undefined;
    const rules = status.game.steps ? [] : explainedTwists(model);
    const position = describeSurroundings(texts, survey, status);
    return [...rules.map((twist) => ruleOf(texts, twist)), position].join(" ");
  },
});
