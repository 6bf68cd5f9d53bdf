// Gives the element its game, whichever script has brought that.

import { GameController } from "../../core/element/controller.ts";
import { defineElement, definition } from "../../core/element/tanchi-snake.ts";
import { isOwnPage } from "../../lib/own-page.ts";
import { preparePage } from "./page.ts";

/** Does nothing if another script has been quicker. */
export function startGame(): void {
  const known = definition();
  if (known && !known.takeGame) return;
  const startPage = isOwnPage() ? preparePage() : undefined;
  if (known) known.takeGame?.(GameController);
  else defineElement(GameController);
  startPage?.();
}
