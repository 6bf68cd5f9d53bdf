// What lies over the field: the top ten, the map, and notices of who got whom.

import type { ReadonlyModel } from "../../core/model/index.ts";
import { said } from "../../core/text/index.ts";
import type { Contender, EndlessStatus, Status } from "../../engine/index.ts";
import { html } from "../../ui/index.ts";
import { nameOf, noticeOf, PLAYER, shownName } from "./names.ts";
import { wordsFor } from "./words.ts";

const colorOf = ({ color }: Contender) => `#${color.toString(16).padStart(8, "0")}`;

/** A player who is further down has a row under them. */
function topTen(model: ReadonlyModel, { game }: Status, { ranking, place }: EndlessStatus) {
  const row = (each: Contender, index: number) => {
    const isOwn = each.seat === PLAYER;
    return html`<li class=${isOwn ? "own" : ""}><i .style=${`color:${colorOf(each)}`}></i><small>${isOwn ? place : index + 1}</small><span>${shownName(model, game, each.seat)}</span><b>${each.score}</b></li>`;
  };
  return html`<ul class="top-ten ${game.steps ? "" : "waiting"}" aria-label=${wordsFor(model).topTen}>${ranking.map(row)}</ul>`;
}

/** Each dot is a line of no length, so that a whole kind of them is one path. */
function map({ texts }: ReadonlyModel, { game }: Status, { ranking, heads }: EndlessStatus) {
  const dots = heads.map((cell) => (cell ? `M${cell}v0` : ""));
  return html`<svg class="field-map ${game.steps ? "" : "waiting"}" viewBox="0 0 ${game.cols} ${game.rows}" role="img" aria-label=${wordsFor(texts).map}>
    <path d=${dots.join("")} />
    <path class="leader" d=${dots[ranking[0]?.seat ?? PLAYER]} />
    <path class="own" d=${dots[PLAYER]} />
  </svg>`;
}

/** The latest that concerns the player, and the latest that does not. A screen reader hears of the first apart. */
function notices({ texts }: ReadonlyModel, { game, role }: Status, own: EndlessStatus) {
  const words = wordsFor(texts);
  const latest = game.phase === "running" ? [...own.falls].reverse() : [];
  const kill = latest.find(({ killer }) => killer === PLAYER);
  const other = latest.find(({ seat, killer }) => seat !== PLAYER && killer !== PLAYER);
  const death = game.phase === "running" && own.ownFall;
  const lines = said([
    role === "replay" && game.steps && game.phase === "running" && words.bestMoment,
    death
      ? noticeOf(texts, game, death)
      : kill && words.kill(nameOf(texts, game, kill.seat), own.kills),
    death && words.comingBack,
  ]);
  return html`<div class="notices" aria-hidden="true">
    ${lines.map((line) => html`<p class="own">${line}</p>`)}
    ${other ? html`<p>${noticeOf(texts, game, other)}</p>` : ""}
  </div>`;
}

export const overlay = (model: ReadonlyModel, status: Status) =>
  status.endless &&
  [topTen, map, notices].map((part) => part(model, status, status.endless as EndlessStatus));
