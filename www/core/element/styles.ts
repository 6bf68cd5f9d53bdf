import {
  adoptStyles,
  type CSSResult,
  supportsAdoptingStyleSheets,
  unsafeCSS,
} from "@lit/reactive-element/css-tag.js";
import forcedColors from "../../ui/forced-colors.css";
import theme from "../../ui/theme.css";
import widgets from "../../ui/widgets.css";
import { features } from "../model/index.ts";
import caption from "../views/caption.css";
import layout from "../views/layout.css";
import sheets from "../views/sheets.css";
import place from "./place.css";

const parsed = new Map<string, CSSResult>();

/** Constructed sheets are shared by every element, and need nothing of a content security policy. */
const shared = (texts: string[]) =>
  texts.map(
    (text) => parsed.get(text) ?? (parsed.set(text, unsafeCSS(text)).get(text) as CSSResult),
  );

/** Those of the parts that have come. */
const allStyles = () => [
  ...[theme, widgets, place, layout, sheets],
  ...features().flatMap(({ styles = [] }) => styles),
  ...[caption, forcedColors],
];

/** Where each root has its styles, if it cannot adopt the shared sheets. */
const ownStyles = new WeakMap<ShadowRoot, (text: string) => void>();

/** Enough for the empty frame and its height. Parsing the rest would hold up a page's loading. */
export function applyFrameStyles(root: ShadowRoot): void {
  const texts = [theme, widgets, place, layout, caption];
  adoptStyles(root, shared(supportsAdoptingStyleSheets ? texts : [texts.join("")]));
  const node = root.querySelector("style")?.firstChild;
  if (node) ownStyles.set(root, (data) => Object.assign(node, { data }));
}

/** Keeps the sheets that others have added, such as a browser's extensions. */
export function completeStyles(root: ShadowRoot): void {
  const write = ownStyles.get(root);
  if (write) {
    write(allStyles().join(""));
    return;
  }
  const sheets = shared(allStyles()).flatMap(({ styleSheet }) => styleSheet ?? []);
  root.adoptedStyleSheets = [...new Set([...sheets, ...root.adoptedStyleSheets])];
}

/** A constructed sheet belongs to one document, and is dropped as its element moves to another. */
export function restoreStyles(root: ShadowRoot, view: typeof globalThis): void {
  if (!supportsAdoptingStyleSheets || root.adoptedStyleSheets.length) return;
  const sheet = new view.CSSStyleSheet();
  ownStyles.set(root, (text) => sheet.replaceSync(text));
  completeStyles(root);
  root.adoptedStyleSheets = [sheet];
}
