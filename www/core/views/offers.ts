// The part of the front door that suggests what to play next.

import type { Status } from "../../engine/index.ts";
import { html, latePicture } from "../../ui/index.ts";
import { resume } from "../actions/games.ts";
import { unfinishedGames } from "../actions/saved-games.ts";
import { refresh } from "../actions/store.ts";
import { ask, MOST_OFFERS, type Offer, type View } from "../model/index.ts";
import { explainedTwists, isOnCourse } from "../queries/board.ts";
import { standingOf } from "../queries/figures.ts";
import { toBoard } from "./panels.ts";

function unfinishedOffer(view: View): Offer | undefined {
  const { model } = view;
  const { texts } = model;
  for (const saved of unfinishedGames(model)) {
    if (saved.id === model.currentSave?.id) continue;
    const { mode, score } = saved.game;
    return {
      subject: { mode },
      mode,
      title: texts.offers.continue,
      line: `${texts.modes[mode][0]} · ${standingOf(texts, saved.game) ?? texts.points(score)}`,
      act: toBoard(view, resume, saved),
    };
  }
  return undefined;
}

/** The most pressing first. None is what the board shows already. */
export const offersFor = (view: View, status: Status | undefined) =>
  [unfinishedOffer(view) ?? [], ...ask("offer", view, status?.game)].flat().slice(0, MOST_OFFERS);

function offerButton({ model, run }: View, { subject, mode, title, line, act }: Offer) {
  const image = latePicture(subject, model.style(mode), {
    mayDraw: () => !model.isSteering,
    onDrawn: () => run(refresh),
  });
  return html`<button class="offer" part="button" title=${line} @click=${act}>
    ${image}<span><b>${title}</b><small>${line}</small></span>
  </button>`;
}

/** For each view, those that it found when its game was last at rest. */
const found = new WeakMap<View, { key: string; offers: Offer[] }>();

/** Finding them reads the profile, which a running game has no time for. */
function currentOffers(view: View, status: Status | undefined): Offer[] {
  const [key, known] = [`${view.model.language} ${status?.game.mode}`, found.get(view)];
  const offers = status?.isTicking && known?.key === key ? known.offers : offersFor(view, status);
  found.set(view, { key, offers });
  return offers;
}

export function offers(view: View) {
  const { model } = view;
  const { status, measures } = model;
  // The rules of new twists need their room.
  if (!measures.offers || explainedTwists(model).length) return "";
  // One who is on a course or in a race knows what to do next.
  if (isOnCourse(model) || status?.race || model.embedding.isFixed) return "";
  return html`<nav class="offers ${measures.offers}" aria-label=${model.texts.offers.heading}>
    ${currentOffers(view, status).map((offer) => offerButton(view, offer))}
  </nav>`;
}
