// The settings that leave the game as it is.

import { rebind, rebindSeat } from "../../storage/records/keys.ts";
import type { Values } from "../../storage/records/settings.ts";
import { ask, type Model } from "../model/index.ts";
import { keyLabel } from "../queries/keys.ts";
import { isOwnCode } from "../queries/provenance.ts";
import { send } from "./board.ts";
import { passOnChoice } from "./games.ts";
import { findBest } from "./results.ts";
import { waitForKey } from "./screens.ts";
import { storeSettings } from "./storing.ts";

/** Brings the match into line with the settings and the profile. */
export function applySettings(model: Model): void {
  const { source, profile } = model;
  ask("followRecords", model);
  passOnChoice(model);
  send(model, { turnByTurn: model.settings.get("turnByTurn") });
  findBest(model);
  if ("code" in source) source.isOwn = isOwnCode(model, source.code);
  if (profile.hasRefused) model.warning.raise();
}

export function changeSettings(model: Model, values: Partial<Values>): void {
  storeSettings(model, values);
  applySettings(model);
}

export function bindKey(model: Model, code: string): void {
  const { screen, settings } = model;
  const rebinding = screen?.rebinding;
  if (typeof rebinding === "number") {
    storeSettings(model, { seatKeys: rebindSeat(settings.get("seatKeys"), rebinding, code) });
  } else if (rebinding) {
    storeSettings(model, { keys: rebind(settings.get("keys"), rebinding, code) });
  }
  waitForKey(model);
}

/** Only some browsers tell the layout, so a key that is pressed shows its own label. */
export function learnKey(model: Model, code: string, typed: string): void {
  const isKnown = [typed, typed.toUpperCase()].includes(keyLabel(model, code));
  if (isKnown || !/^\S$/.test(typed) || code.startsWith("Numpad")) return;
  storeSettings(model, { keyLabels: { ...model.settings.get("keyLabels"), [code]: typed } });
}
