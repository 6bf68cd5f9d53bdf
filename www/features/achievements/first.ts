import { storeRecords } from "../../core/actions/storing.ts";
import { addFirstFeature } from "../../core/model/index.ts";
import { hasPart } from "../../engine/index.ts";
import { keepUnjudged } from "../../storage/unjudged.ts";

addFirstFeature({
  /** Counts the game. */
  finish(model, { mode, phase, players, eaten, elapsedMs: ms, longest, twists, code }, { game }) {
    // Where people share a screen, the record cannot tell which of them it belongs to.
    const { source } = model;
    const isWon =
      source.kind === "room" ? source.credit === "won" : phase === "won" && players === 1;
    storeRecords(model, [
      model.profile.games.write(game, { mode, isWon, foods: eaten, ms }),
      model.profile.modes.write(mode, { longest, twists: eaten ? twists : [] }),
    ]);
    if (code && !hasPart("solo")) keepUnjudged(game, code);
    return {};
  },
});
