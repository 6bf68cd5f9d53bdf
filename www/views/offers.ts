// The part of the front door that suggests what to do next.
import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import { type Offer, offersFor } from "../app/offers.ts";
import { stageToPlay } from "../app/progress.ts";
import { duelLine } from "../app/seats.ts";
import { journeyLine, questLine } from "../app/stage-words.ts";
import type { Mode } from "../public/engine";
import { opens, toBoard } from "./panels.ts";
import { picture } from "./pictures.ts";
import type { View } from "./view.ts";

const card = (image: unknown, title: string, line: string, act: (event: Event) => void) =>
  html`<button class="offer" part="button" title=${line} @click=${act}>
    ${image}<span><b>${title}</b><small>${line}</small></span>
  </button>`;

function offerCard(view: View, offer: Offer) {
  const { model, actions } = view;
  const { texts } = model;
  const { offers, modes } = texts;
  const pictureOf = (mode: Mode) => picture({ mode }, model.styleFor(mode));
  switch (offer.kind) {
    case "unfinished": {
      const { game } = offer.saved;
      const { mode, score } = game;
      const line = `${modes[mode][0]} · ${mode === "duel" ? duelLine(texts, game) : texts.points(score)}`;
      const resume = toBoard(view, () => actions.resume(offer.saved));
      return card(pictureOf(mode), offers.continue, line, resume);
    }
    case "today": {
      const play = toBoard(view, () => actions.playQuest());
      return card(pictureOf("quest"), texts.quest.today, questLine(texts), play);
    }
    case "journey": {
      const image = picture({ stage: stageToPlay() }, model.styleFor("journey"));
      const play = toBoard(view, () => actions.playStage());
      return card(image, modes.journey[0], journeyLine(texts), play);
    }
    case "arena": {
      const play = toBoard(view, actions.playArena);
      return card(pictureOf("arena"), modes.arena[0], offers.arenaLine, play);
    }
    case "twists": {
      const image = picture({ twist: "portals" }, model.styleFor("classic"));
      return card(image, offers.twists, offers.twistsLine, opens(view, "twists"));
    }
  }
}

export function offers(view: View) {
  const { model } = view;
  const { status, measures } = model;
  // The rules of new twists need their room.
  if (!status || !measures.offers || model.explainedTwists.length) return "";
  // One who is on the journey or in a race knows what to do next.
  if (model.menu === "journey" || status.race || model.isFixed) return "";
  const list = () =>
    html`<nav class="offers ${measures.offers}" aria-label=${model.texts.offers.heading}>
      ${offersFor(model).map((offer) => offerCard(view, offer))}
    </nav>`;
  // Finding them reads the storage, which a running game has no time for.
  const whileRunning = JSON.stringify([model.language, model.style, measures, status.game.mode]);
  return guard([status.isTicking ? whileRunning : {}], list);
}
