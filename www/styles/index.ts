import {
  adoptStyles,
  supportsAdoptingStyleSheets,
  unsafeCSS,
} from "@lit/reactive-element/css-tag.js";
import briefing from "./briefing.css";
import cards from "./cards.css";
import choosers from "./choosers.css";
import controls from "./controls.css";
import facing from "./facing.css";
import forcedColors from "./forced-colors.css";
import header from "./header.css";
import layout from "./layout.css";
import lists from "./lists.css";
import offers from "./offers.css";
import record from "./record.css";
import seats from "./seats.css";
import sheets from "./sheets.css";
import stages from "./stages.css";
import standings from "./standings.css";
import theme from "./theme.css";
import twists from "./twists.css";
import widgets from "./widgets.css";

/** Constructed sheets are shared by every element, and need nothing of a content security policy. */
const styles = [
  theme,
  widgets,
  layout,
  header,
  controls,
  offers,
  cards,
  sheets,
  choosers,
  lists,
  twists,
  stages,
  record,
  standings,
  seats,
  facing,
  briefing,
  forcedColors,
].map(unsafeCSS);

/** Enough for the empty frame and its height. Parsing the rest would hold up a page's loading. */
const frameStyles = styles.filter(({ cssText }) =>
  [theme, widgets, layout, briefing].includes(cssText),
);

export const applyFrameStyles = (root: ShadowRoot) =>
  adoptStyles(root, supportsAdoptingStyleSheets ? frameStyles : styles);

/** Keeps the sheets that others have added, such as a browser's extensions. */
export function completeStyles(root: ShadowRoot): void {
  if (!supportsAdoptingStyleSheets) return;
  const sheets = styles.flatMap(({ styleSheet }) => styleSheet ?? []);
  const present = root.adoptedStyleSheets;
  // With none of ours it has moved to another document, where `restoreStyles` gives it all.
  if (!sheets.some((sheet) => present.includes(sheet))) return;
  root.adoptedStyleSheets = [...new Set([...sheets, ...present])];
}

/** A constructed sheet belongs to one document, and is dropped as its element moves to another. */
export function restoreStyles(root: ShadowRoot, view: typeof globalThis): void {
  if (!supportsAdoptingStyleSheets || root.adoptedStyleSheets.length) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(styles.join(""));
  root.adoptedStyleSheets = [sheet];
}
