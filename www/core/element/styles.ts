import {
  adoptStyles,
  type CSSResult,
  supportsAdoptingStyleSheets,
  unsafeCSS,
} from "@lit/reactive-element/css-tag.js";
import choices from "../../ui/choices.css";
import forcedColors from "../../ui/forced-colors.css";
import theme from "../../ui/theme.css";
import widgets from "../../ui/widgets.css";
import { features } from "../model/index.ts";
import caption from "../views/caption.css";
import cards from "../views/cards.css";
import controls from "../views/controls.css";
import header from "../views/header.css";
import layout from "../views/layout.css";
import offers from "../views/offers.css";
import sheets from "../views/sheets.css";

const parsed = new Map<string, CSSResult>();

/** Constructed sheets are shared by every element, and need nothing of a content security policy. */
const shared = (texts: string[]) =>
  texts.map(
    (text) => parsed.get(text) ?? (parsed.set(text, unsafeCSS(text)).get(text) as CSSResult),
  );

const allStyles = () =>
  shared([
    ...[theme, widgets, layout, header, controls, offers, cards, sheets, choices],
    ...features.flatMap(({ styles = [] }) => styles),
    ...[caption, forcedColors],
  ]);

/** Enough for the empty frame and its height. Parsing the rest would hold up a page's loading. */
export const applyFrameStyles = (root: ShadowRoot) =>
  adoptStyles(
    root,
    supportsAdoptingStyleSheets ? shared([theme, widgets, layout, caption]) : allStyles(),
  );

/** Keeps the sheets that others have added, such as a browser's extensions. */
export function completeStyles(root: ShadowRoot): void {
  if (!supportsAdoptingStyleSheets) return;
  const sheets = allStyles().flatMap(({ styleSheet }) => styleSheet ?? []);
  const present = root.adoptedStyleSheets;
  // With none of ours it has moved to another document, where `restoreStyles` gives it all.
  if (!sheets.some((sheet) => present.includes(sheet))) return;
  root.adoptedStyleSheets = [...new Set([...sheets, ...present])];
}

/** A constructed sheet belongs to one document, and is dropped as its element moves to another. */
export function restoreStyles(root: ShadowRoot, view: typeof globalThis): void {
  if (!supportsAdoptingStyleSheets || root.adoptedStyleSheets.length) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(allStyles().join(""));
  root.adoptedStyleSheets = [sheet];
}
