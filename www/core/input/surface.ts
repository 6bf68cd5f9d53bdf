import type { View } from "../model/index.ts";

/** A page may move the element into a frame or a floating window. */
export const windowOf = (node: Node) => node.ownerDocument?.defaultView ?? window;

/** What input listens on, and what it can read and do. */
export interface Surface extends View {
  readonly root: ShadowRoot;
  readonly frame: HTMLElement;
  readonly stage: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  /** Focus that moves meanwhile is not the player's doing. */
  readonly isRendering: boolean;
  /** Call on every act of the player: which of them lets sound begin is up to the browser. */
  unlockSound(): void;
  repaint(): void;
}
