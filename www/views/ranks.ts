// Stars and medals.
import { html } from "lit/html.js";
import type { Texts } from "../text/index.ts";
import { icon } from "./icons.ts";

export const starRow = (texts: Texts, stars: number) =>
  html`<span class="stars" role="img" aria-label=${texts.journey.stars(stars)}>
    ${[1, 2, 3].map((place) => html`<i class=${place <= stars ? "won" : ""}>${icon("star")}</i>`)}
  </span>`;

/** Its number is the place on a podium, so that the three differ without colour. */
export const medalDisc = (medal: number) =>
  html`<i class="disc medal-${medal}" aria-hidden="true">${4 - medal}</i>`;
