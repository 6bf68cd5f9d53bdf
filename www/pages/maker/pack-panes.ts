// A pack's levels in order, those that can be added, and its closing message.

import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { sentences } from "../../core/text/index.ts";
import type { Level } from "../../storage/profile.ts";
import { button, fieldOf, html, tool } from "../../ui/index.ts";
import { mapPicture } from "../editor/map-picture.ts";
import type { Tag } from "../editor/tag.ts";
import { isPuzzle } from "./kinds.ts";
import type { Maker } from "./maker.ts";
import {
  cleanMessage,
  LONGEST_MESSAGE,
  MOST_MEMBERS,
  type Place,
  placesOf,
  withMembers,
} from "./pack.ts";
import { verdictWords } from "./puzzle-panes.ts";
import { isPack, memberIds, storedLevels } from "./stored-levels.ts";

const pictureOf = ({ map = "", mode }: Tag) => guard([map, mode], () => mapPicture(map, mode));

const isUnsolvable = ({ solver }: Maker, { level, member }: Place) =>
  !!member && isPuzzle(level ?? {}) && solver.verdictOf(level?.map ?? "").kind === "unsolvable";

function noteOn(maker: Maker, { level, fault }: Place): string {
  const { texts, solver } = maker;
  if (!level) return texts.packs.gone;
  if (fault) return texts.packs.unplayable;
  if (isPuzzle(level)) return verdictWords(maker, solver.verdictOf(level.map ?? ""));
  return level.goal ? texts.packs.withGoal(Number(level.goal)) : texts.packs.withoutGoal;
}

/** Rows are used again for other levels, so focus is put on the first of these that there is. */
function arrange(maker: Maker, ids: string[], news: string, ...places: string[]): void {
  maker.announcement = news;
  maker.replace(withMembers(maker.tag, ids));
  const found = places.map((place) => document.querySelector<HTMLElement>(place));
  found.find(Boolean)?.focus();
}

function memberRow(maker: Maker, place: Place, index: number) {
  const { packs } = maker.texts;
  const [ids, { id, level }] = [memberIds(maker.tag), place];
  const name = maker.nameOf(level ?? {});
  const others = ids.filter((_, other) => other !== index);
  const inRow = (row: number, look: string) => `.members li:nth-child(${row + 1}) .${look}`;
  const mover = (way: "up" | "down", to: number) => {
    const isIdle = to < 0 || to === ids.length;
    const moved = [...others.slice(0, to), id, ...others.slice(to)];
    const move = () => isIdle || arrange(maker, moved, packs.placed(name, to + 1), inRow(to, way));
    return tool(way, packs[way](name), move, { look: `tool ${way}`, isIdle });
  };
  const next = [inRow(index, "out"), inRow(index - 1, "out"), ".addable button"];
  const remove = () => arrange(maker, others, packs.removed(name), ...next);
  const isWrong = !place.member || isUnsolvable(maker, place);
  return html`<li>
    <button title=${packs.edit(name)} aria-disabled=${!level} @click=${() => level && maker.show(id, level)}>
      ${level ? pictureOf(level) : ""}
      <span>${index + 1}. <bdi>${name}</bdi><small class=${isWrong ? "problem" : ""}>${noteOn(maker, place)}</small></span>
    </button>
    ${mover("up", index - 1)}${mover("down", index + 1)}
    ${tool("close", packs.remove(name), remove, { look: "tool out" })}
  </li>`;
}

function addableRow(maker: Maker, [id, { tag }]: [string, Level], index: number) {
  const [{ packs }, ids, name] = [maker.texts, memberIds(maker.tag), maker.nameOf(tag)];
  const inRow = (row: number) => `.addable li:nth-child(${row + 1}) button`;
  const next = [inRow(index), inRow(index - 1), ".members li:last-child button"];
  const add = () => arrange(maker, [...ids, id], packs.placed(name, ids.length + 1), ...next);
  return html`<li><button aria-label=${packs.add(name)} @click=${add}>
    ${pictureOf(tag)}
    <span><bdi>${name}</bdi><small>${maker.aboutLevel(tag)}</small></span>
    <b aria-hidden="true">+</b>
  </button></li>`;
}

function addable(maker: Maker) {
  const [{ packs }, ids] = [maker.texts, memberIds(maker.tag)];
  if (ids.length >= MOST_MEMBERS) return html`<p>${packs.full(MOST_MEMBERS)}</p>`;
  const levels = storedLevels().filter(([id, { tag }]) => !isPack(tag) && !ids.includes(id));
  if (!levels.length) {
    return html`<p>${packs.noneLeft}</p>
      ${button(packs.drawMore, () => maker.set({ pane: "levels" }))}`;
  }
  // The oldest first, which is the likeliest order for a pack.
  const rows = levels.reverse().map((entry, index) => addableRow(maker, entry, index));
  return html`<ul class="levels addable" aria-labelledby="addable">${rows}</ul>`;
}

export function arrangePane(maker: Maker) {
  const [{ packs }, places] = [maker.texts, placesOf(maker.tag)];
  const rows = places.map((place, index) => memberRow(maker, place, index));
  return html`<div class="stack arranging">
    <h2 class="unseen">${packs.tabs.draw}</h2>
    <h3 id="members">${packs.members(places.length, MOST_MEMBERS)}</h3>
    ${rows.length ? html`<ol class="levels members" aria-labelledby="members">${rows}</ol>` : html`<p>${packs.howTo}</p>`}
    <h3 id="addable">${packs.addable}</h3>
    ${addable(maker)}
    <p class="unseen" role="status">${maker.announcement}</p>
  </div>`;
}

export function messagePane(maker: Maker) {
  const [{ packs }, { message = "" }] = [maker.texts, maker.tag];
  const isTooLong = [...cleanMessage(message, 2 * LONGEST_MESSAGE)].length > LONGEST_MESSAGE;
  const onInput = (event: Event) =>
    maker.change({ message: fieldOf(event).value.slice(0, 4 * LONGEST_MESSAGE) }, "message");
  return html`<h3><label for="message">${packs.message}</label></h3>
    <textarea id="message" rows="6" dir="auto" placeholder=${packs.messagePrompt} .value=${live(message)} @input=${onInput}></textarea>
    <p class="problem" role="status">${isTooLong ? packs.longMessage(LONGEST_MESSAGE) : ""}</p>
    <small>${packs.messageNote(LONGEST_MESSAGE)}</small>`;
}

/** What stands above its link. */
export function packNote(maker: Maker) {
  const [{ texts }, places] = [maker, placesOf(maker.tag)];
  const warnings = places.map(
    (place, index) =>
      isUnsolvable(maker, place) &&
      texts.packs.unsolvable(index + 1, maker.nameOf(place.level ?? {})),
  );
  return html`<div class="proof">
      <p><b>${maker.aboutLevel(maker.tag)}</b><small>${texts.packs.sharedNote}</small></p>
    </div>
    <p class="problem" role="status">${sentences(maker, warnings)}</p>`;
}
