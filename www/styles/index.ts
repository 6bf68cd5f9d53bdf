import { unsafeCSS } from "@lit/reactive-element/css-tag.js";
import cards from "./cards.css";
import choosers from "./choosers.css";
import controls from "./controls.css";
import facing from "./facing.css";
import header from "./header.css";
import layout from "./layout.css";
import lists from "./lists.css";
import offers from "./offers.css";
import outings from "./outings.css";
import record from "./record.css";
import seats from "./seats.css";
import sheets from "./sheets.css";
import standings from "./standings.css";
import theme from "./theme.css";
import twists from "./twists.css";
import widgets from "./widgets.css";

/** Constructed sheets are shared by every element, and need nothing of a content security policy. */
export const styles = [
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
  outings,
  record,
  standings,
  seats,
  facing,
].map(unsafeCSS);
