import { announce } from "../../core/actions/announcements.ts";
import { adoptOptions, passOnChoice, play } from "../../core/actions/games.ts";
import { openScreen } from "../../core/actions/screens.ts";
import { storeRecords } from "../../core/actions/storing.ts";
import type { Model } from "../../core/model/index.ts";
import { ask } from "../../core/model/index.ts";
import { joined } from "../../core/text/index.ts";
import type { Change } from "../../engine/index.ts";
import { keepSwipes } from "../puzzles/progress.ts";
import { hasJustFinished, nextPlace, type PackInPlay, storedProgress } from "./progress.ts";
import { openPack } from "./reading.ts";
import { placeLine } from "./words.ts";

/** Makes a member the page's game, which no choice of the reader's changes. */
function adopt(model: Model, pack: PackInPlay, place: number): void {
  adoptOptions(model, pack.members[place]?.options ?? {}, true);
  model.embedding.pack = pack;
  pack.place = place;
}

/** `place` is where a later visit begins, unless it has an unfinished game to come back to. */
function store(model: Model, pack: PackInPlay, place: number): void {
  // The latest whatever the clock says, which may have been put back.
  const at = Math.max(Date.now(), (storedProgress(model, pack)?.at ?? 0) + 1);
  storeRecords(model, [model.profile.packs.write(pack.id, { done: pack.done, place, at })]);
}

export function adoptPack(model: Model, text: string): void {
  const pack = { ...openPack(text), place: 0, done: 0 };
  adopt(model, pack, (storedProgress(model, pack)?.place ?? 0) % pack.members.length);
}

/** It goes on from where it was left, if it was. */
export function playMember(model: Model, pack: PackInPlay, place: number): void {
  adopt(model, pack, place);
  store(model, pack, place);
  play(model);
  keepSwipes(model);
  const { texts } = model;
  announce(model, joined([placeLine(texts, pack), ...ask("describeBoard", model)], texts.stop));
}

/** To the next member, or else to the closing message. */
export function goOn(model: Model, pack: PackInPlay): void {
  const place = nextPlace(model, pack);
  if (place === undefined) openScreen(model, "pack");
  else playMember(model, pack, place);
}

export function followMember(model: Model, { phaseBefore, hostEvents }: Change): void {
  const { pack } = model.embedding;
  if (!pack) return;
  if (!phaseBefore) {
    // The saved game that has come back may be of another member, which another tab was at.
    const onBoard = JSON.stringify(model.match?.options());
    const place = pack.members.findIndex(({ game }) => game === onBoard);
    if (place >= 0 && pack.members[pack.place]?.game !== onBoard) {
      adopt(model, pack, place);
      passOnChoice(model);
    }
  }
  if (hostEvents.includes("end") && hasJustFinished(model)) {
    pack.done |= 1 << pack.place;
    store(model, pack, nextPlace(model, pack) ?? pack.place);
  }
}
