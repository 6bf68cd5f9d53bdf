// Where focus goes as panels open and close.
import type { SheetName } from "../app/model.ts";
import type { View } from "./view.ts";

/** Not every browser focuses a button that is clicked, and focus is to come back to this one. */
const fromButton = (act: () => unknown) => (event: Event) => {
  (event.currentTarget as HTMLElement).focus({ preventScroll: true });
  act();
};

export const opens = ({ actions }: View, sheet: SheetName) =>
  fromButton(() => actions.openSheet(sheet));

export const shares = ({ actions }: View, code: string) => fromButton(() => actions.share(code));

/** For a button that leads to a game, which then needs the keys. */
export const toBoard = (view: View, act: () => void) => () => {
  act();
  view.focusBoard();
};
