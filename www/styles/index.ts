import { unsafeCSS } from "@lit/reactive-element/css-tag.js";
import controls from "./controls.css";
import layout from "./layout.css";
import lists from "./lists.css";
import screens from "./screens.css";
import theme from "./theme.css";
import widgets from "./widgets.css";

/** Constructed sheets are shared by every element, and need nothing of a content security policy. */
export const styles = [theme, widgets, controls, layout, screens, lists].map(unsafeCSS);
