// The rules and the keys of the game on the board.
import type { Feature } from "../../core/model/index.ts";
import { helpScreen } from "./screen.ts";
import { wordsFor } from "./words.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    help: unknown;
  }
}

export const help: Feature = {
  screens: { help: { title: (model) => wordsFor(model).title, content: helpScreen, icon: "help" } },
};
