// Duels and the arena.
import { addFeature } from "../../core/model/index.ts";
import { hasFailed, requestPart } from "../../engine/index.ts";
import { multiplayerCard } from "./cards.ts";
import facing from "./facing.css";
import { arenaFamily, duelFamily } from "./family.ts";
import { lobby } from "./lobby.ts";
import { nameSeats } from "./names.ts";
import { battleScreen } from "./screen.ts";
import seats from "./seats.css";
import standings from "./standings.css";
import { wordsFor } from "./words.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    /** Why no room was made. */
    battle: { note?: string };
    lobby: unknown;
  }
}

addFeature({
  styles: [standings, seats, facing],
  families: { duel: duelFamily, arena: arenaFamily },
  screens: {
    battle: {
      title: ({ texts }) => texts.first.battle.name,
      parent: () => "menu",
      content: battleScreen,
      rendered(sheet, { note }) {
        if (!hasFailed("endless")) requestPart("endless");
        if (note) sheet.querySelector(".no-room")?.scrollIntoView({ block: "nearest" });
      },
    },
    lobby: {
      title: (model) => wordsFor(model).lobby,
      parent: ({ embedding }) => (embedding.isFixed ? "briefing" : "battle"),
      content: lobby,
      width: 40,
    },
  },
  card: multiplayerCard,
  follow: nameSeats,
});
