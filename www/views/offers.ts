// The part of the front door that suggests what to do next.
import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import { type Offer, offersFor, otherModes } from "../app/offers.ts";
import { journeyLine, questLine } from "../app/outing-words.ts";
import { stageToPlay } from "../app/progress.ts";
import { duelLine } from "../app/seats.ts";
import type { Mode } from "../public/engine";
import { opens, toBoard } from "./panels.ts";
import { closeUp, picture } from "./pictures.ts";
import type { View } from "./view.ts";

type Shape = (image: unknown, title: string, line: string, act: (event: Event) => void) => unknown;

const wideCard: Shape = (image, title, line, act) =>
  html`<button class="offer" part="button" @click=${act}>
    ${image}<span><b>${title}</b><small>${line}</small></span>
  </button>`;

const chip: Shape = (image, title, line, act) =>
  html`<button class="chip" part="button" title=${line} @click=${act}>${image}<b>${title}</b></button>`;

function offerAs(card: Shape, view: View, offer: Offer) {
  const { model, actions } = view;
  const { texts } = model;
  const { offers } = texts;
  const pictureOf = (mode: Mode) => picture({ mode }, model.styleFor(mode));
  switch (offer.kind) {
    case "unfinished": {
      const { game } = offer.saved;
      const { mode, score } = game;
      const line = `${texts.modes[mode][0]} · ${mode === "duel" ? duelLine(texts, game) : texts.points(score)}`;
      return card(
        pictureOf(mode),
        offers.continue,
        line,
        toBoard(view, () => actions.resume(offer.saved)),
      );
    }
    case "today":
      return card(
        pictureOf("quest"),
        card === chip ? texts.modes.quest[0] : texts.quest.today,
        questLine(texts),
        toBoard(view, () => actions.playQuest()),
      );
    case "journey":
      return card(
        picture({ stage: stageToPlay() }, model.styleFor("journey")),
        texts.modes.journey[0],
        journeyLine(texts),
        toBoard(view, () => actions.playStage()),
      );
    case "arena":
      return card(
        pictureOf("arena"),
        texts.modes.arena[0],
        offers.arenaLine,
        toBoard(view, actions.playArena),
      );
    case "twists": {
      const image = picture({ twist: "portals" }, model.styleFor("classic"));
      return card(image, offers.twists, offers.twistsLine, opens(view, "twists"));
    }
    case "gentle": {
      const image = picture({ twist: "gentle" }, model.styleFor("classic"));
      return card(image, offers.gentle, offers.gentleLine, toBoard(view, actions.playGently));
    }
    case "wardrobe": {
      const skin = model.style.skin === "tiger" ? "blossom" : "tiger";
      const image = closeUp("snake", { ...model.style, skin });
      return card(image, offers.wardrobe, offers.wardrobeLine, opens(view, "settings"));
    }
    case "modes":
      return card(pictureOf("digits"), offers.modes, offers.modesLine, opens(view, "modes"));
  }
}

function modeTile(view: View, mode: Mode) {
  const { model, actions } = view;
  const [name, line] = model.texts.modes[mode];
  return html`<button class="tile" part="button" title=${line} @click=${toBoard(view, () => actions.playMode(mode))}>
    ${picture({ mode }, model.styleFor(mode))}<small>${name}</small>
  </button>`;
}

export function offers(view: View) {
  const { model } = view;
  // The rules of new twists need their room.
  if (!model.status || !model.measures.offers.cards || model.explainedTwists.length) return "";
  // One who is on the journey knows what to do next.
  if (model.menu === "journey" || model.isFixed) return "";
  const list = () => {
    const { cards, chips } = offersFor(model);
    return html`<nav class="offers" aria-label=${model.texts.offers.heading}>
      ${cards.map((offer) => offerAs(wideCard, view, offer))}
      ${chips.map((offer) => offerAs(chip, view, offer))}
      ${otherModes(model).map((mode) => modeTile(view, mode))}
    </nav>`;
  };
  // Finding them reads the storage, which a running game has no time for.
  const whileRunning = JSON.stringify([
    model.language,
    model.style,
    model.measures,
    model.status.game.mode,
  ]);
  return guard([model.status.isTicking ? whileRunning : {}], list);
}
