// The door of the classic game.
import { addFeature } from "../../core/model/index.ts";
import { classicScreen } from "./screen.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    classic: unknown;
  }
}

addFeature({
  screens: {
    classic: {
      title: ({ texts }) => texts.modes.classic,
      parent: () => "menu",
      content: classicScreen,
    },
  },
});
