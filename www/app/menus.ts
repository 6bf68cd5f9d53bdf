// The sheets, and the settings that leave the game as it is.
import { rebind } from "../storage/bindings.ts";
import { profile } from "../storage/profile.ts";
import { rebindSeat } from "../storage/seat-keys.ts";
import type { Values } from "../storage/setting-records.ts";
import { announcePosition } from "./announcements.ts";
import { send } from "./match.ts";
import type { Model, SheetName } from "./model.ts";
import { abandonOpening } from "./opening.ts";
import { isOwnCode } from "./provenance.ts";
import { findBest } from "./records.ts";
import { storeSetting } from "./storing.ts";

/** Opens a sheet over the game, or with none closes it. */
export function openSheet(model: Model, sheet: SheetName | undefined): void {
  const giveUp = abandonOpening(model);
  if (sheet) {
    send(model, "pause");
    profile.collect();
  }
  const isClosing = model.sheet && !sheet;
  model.sheet = sheet;
  model.rebinding = model.renaming = model.dataNote = model.exportText = undefined;
  model.twistPick = model.browsedTable = undefined;
  model.monthsBack = model.morePages = 0;
  if (isClosing) announcePosition(model);
  giveUp?.(model);
}

export function showMore(model: Model): void {
  model.morePages++;
}

export function browseTable(model: Model, table: string): void {
  model.browsedTable = table;
  model.renaming = undefined;
}

/** Brings the match into line with the settings and the profile. */
export function applySettings(model: Model): void {
  model.match?.choose(model.chosenOptions);
  send(model, { turnByTurn: model.settings.get("turnByTurn") });
  findBest(model);
  if (model.code !== undefined) model.isOwnCode = isOwnCode(model, model.code);
  if (profile.hasRefused) model.warning.raise();
}

export function changeSetting<Name extends keyof Values>(
  model: Model,
  name: Name,
  value: Values[Name],
): void {
  storeSetting(model, name, value);
  applySettings(model);
}

/** Waits for the key to give to an action or a seat, or with none stops waiting. */
export function waitForKey(model: Model, action: Model["rebinding"]): void {
  model.rebinding = action;
}

export function bindKey(model: Model, code: string): void {
  const { rebinding, settings } = model;
  if (typeof rebinding === "number") {
    storeSetting(model, "seatKeys", rebindSeat(settings.get("seatKeys"), rebinding, code));
  } else if (rebinding) {
    storeSetting(model, "keys", rebind(settings.get("keys"), rebinding, code));
  }
  model.rebinding = undefined;
}
