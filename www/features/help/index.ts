// The rules and the keys of the game on the board.
import { addFeature } from "../../core/model/index.ts";
import { helpScreen } from "./screen.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    help: unknown;
  }
}

addFeature({
  screens: {
    help: { content: helpScreen, width: 36 },
  },
});
