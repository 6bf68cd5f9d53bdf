// A tab of a release without the database finds its saved game gone once that has moved there, and
// saves it again under another id. It cannot remove the first, so that is done here.

import { storeRecords } from "../../core/actions/storing.ts";
import type { Model } from "../../core/model/index.ts";
import { openCode, recordedIn, withPlaythrough } from "../../engine/index.ts";
import type { SavedGame } from "../../storage/profile.ts";
import { tableOf } from "../../storage/tables.ts";

const isOpen = (code: string) => openCode(code) && !!recordedIn(code);

const passesThrough = (later: string, earlier: string) =>
  isOpen(later) &&
  isOpen(earlier) &&
  withPlaythrough(later, (own) => withPlaythrough(earlier, (other) => own.passesThrough(other)));

/** The game's code in a top five, if it has been finished and is there. */
function finishedCodes({ profile }: Model, { save }: SavedGame): string[] {
  const { options, game } = recordedIn(save.code) ?? {};
  if (!options || !game) return [];
  const table = tableOf({ ...options, date: game.date ?? undefined }, game.turnByTurn);
  const code = profile.scores.get(`${table}|${save.game}`)?.code;
  return code ? [code] : [];
}

/** Only a position that another record of the same game leads through goes, so nothing is lost. */
export function removeOvertaken(model: Model): void {
  const { profile, embedding, status } = model;
  if (status?.isTicking) return;
  const left = new Set(profile.saves.onOffer(embedding.saveSlot));
  // The oldest first, so that of two alike the later stays.
  for (const saved of [...left].reverse().filter(({ save }) => !save.v)) {
    const others = [...left].filter(
      ({ id, save }) => id !== saved.id && save.game === saved.save.game,
    );
    const codes = [...others.map(({ save }) => save.code), ...finishedCodes(model, saved)];
    // While the other may last only for this visit, this one is all that is safe.
    if (profile.hasRefused || !codes.some((code) => passesThrough(code, saved.save.code))) continue;
    left.delete(saved);
    storeRecords(model, [profile.saves.removal(saved.id)]);
  }
}
