// Asking for the poster and the clip, which are made in the last part's script.

import { type App, ask, type Model, type ReadonlyModel } from "../../core/model/index.ts";
import { provenanceOf } from "../../core/queries/provenance.ts";
import { joined } from "../../core/text/index.ts";
import { recordedIn } from "../../engine/index.ts";
import type { Picture, Subject } from "../posters/subject.ts";
import { particulars } from "../replays/captions.ts";
import { linkTo } from "./links.ts";
import { amend, type PictureKind, sharedOn } from "./state.ts";

/** The picture that each element is making. */
const underWay = new WeakMap<ReadonlyModel, AbortController>();

function subjectOf(model: ReadonlyModel, code: string): Subject | undefined {
  const [{ texts }, recorded] = [model, recordedIn(code)];
  if (!recorded) return undefined;
  const [{ game }, { name, title }] = [recorded, provenanceOf(model, code)];
  const details = joined([particulars(texts, recorded), game.assisted && texts.withAutopilot]);
  const [style, link] = [model.style(game.mode), linkTo(model, code)];
  return { texts, recorded, style, name, title, details, link };
}

export async function paint({ model, run }: App, code: string, kind: PictureKind): Promise<void> {
  stopPainting(model);
  const [subject, making] = [subjectOf(model, code), new AbortController()];
  underWay.set(model, making);
  const picture = subject && (await ask(kind, subject, making.signal)[0]);
  if (!making.signal.aborted) run(amend, code, { [kind]: picture ?? null });
}

/** Shows one of the pictures, and makes it unless it is there. */
export async function showPicture(app: App, code: string, kind: PictureKind): Promise<void> {
  app.run(amend, code, { shown: kind });
  if (sharedOn(app.model)?.[kind] === undefined) await paint(app, code, kind);
}

export const stopPainting = (model: ReadonlyModel) => underWay.get(model)?.abort();

export function savePicture(model: Model, code: string, { file }: Picture): void {
  model.device.download(file);
  // A frame or an app may have refused that, and no page is told.
  amend(model, code, { hasTriedSaving: true });
}
