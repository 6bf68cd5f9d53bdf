// The list of levels, and the ways to begin another.

import { guard } from "lit/directives/guard.js";
import { stageName, stageTitle } from "../../features/journey/names.ts";
import { ALL_STAGES } from "../../features/journey/progress.ts";
import { wordsFor as scoresWords } from "../../features/scores/words.ts";
import { wordsFor as settingsWords } from "../../features/settings/words.ts";
import { type Level, profile } from "../../storage/profile.ts";
import { exportFile } from "../../storage/transfer.ts";
import { copyText } from "../../ui/copy.ts";
import { download } from "../../ui/download.ts";
import { button, html } from "../../ui/index.ts";
import { openBox } from "../editor/fields.ts";
import { mapPicture } from "../editor/map-picture.ts";
import type { Tag } from "../editor/tag.ts";
import { glyph } from "./glyphs.ts";
import { blankPuzzle, levelFrom } from "./level.ts";
import type { Maker } from "./maker.ts";
import { blankPack } from "./pack.ts";
import { allLevels, DAYS_IN_THE_BIN, isPack, memberIds } from "./stored-levels.ts";

/** A pack's is its first level's, on a pile. */
function pictureOf(tag: Tag) {
  const [first = ""] = memberIds(tag);
  const { map, mode } = isPack(tag) ? (profile.levels.get(first)?.tag ?? {}) : tag;
  const picture = guard([map, mode], () => map && mapPicture(map, mode));
  return isPack(tag) ? html`<i class="pile">${picture}</i>` : picture;
}

function levelRow(maker: Maker, [id, level]: [string, Level]) {
  const { texts, gameTexts } = maker;
  const name = maker.nameOf(level.tag);
  if (level.deletedAt) {
    return html`<li>${button(gameTexts.bringBack(name), () => maker.show(id, level.tag), { icon: "undo" })}</li>`;
  }
  const remove = ({ currentTarget }: Event) => {
    const list = (currentTarget as Element).closest("ul");
    const place = [...(list?.children ?? [])].findIndex((row) =>
      row.contains(currentTarget as Node),
    );
    maker.delete(id, level);
    list?.children[place]?.querySelector("button")?.focus();
  };
  return html`<li>
    <button aria-current=${id === maker.history.id} @click=${() => maker.show(id, level.tag)}>
      ${pictureOf(level.tag)}
      <span><bdi>${name}</bdi><small>${maker.aboutLevel(level.tag)} · ${scoresWords(maker).date(new Date(level.at))}</small></span>
    </button>
    <button class="tool" title=${texts.remove(name)} @click=${remove}>${glyph("bin")}<span>${texts.remove(name)}</span></button>
  </li>`;
}

function exportBox(maker: Maker) {
  const { texts, exported } = maker;
  const { dataNotes, export: exportLabel, copyAsText } = settingsWords(maker);
  const save = async () => {
    download(await exportFile(profile));
    maker.set({ exported: { note: dataNotes.exported } });
  };
  const copy = async () => {
    const text = await (await exportFile(profile)).text();
    if (await copyText(text, null)) return maker.set({ exported: { note: dataNotes.copied } });
    maker.set({ exported: { text, note: dataNotes.selected } });
    if (await copyText(text, document.querySelector("#export")))
      maker.set({ exported: { note: dataNotes.copied } });
  };
  return html`<div class="opening">
      <small role="status">${exported?.note ?? texts.exportNote}</small>
      ${button(exportLabel, save)}
    </div>
    ${exported ? button(copyAsText, copy) : ""}
    ${exported?.text ? html`<textarea id="export" readonly wrap="off" aria-label=${exportLabel} .value=${exported.text}></textarea>` : ""}`;
}

export function levelsPane(maker: Maker) {
  const { texts, gameTexts, justDeleted } = maker;
  // One that has just been deleted keeps its place, so that the list stays still.
  const isListed = ([id, { deletedAt }]: [string, Level]) => !deletedAt || justDeleted.has(id);
  const all = allLevels();
  const [listed, binned] = [all.filter(isListed), all.filter((entry) => !isListed(entry))];
  const bin = html`<details>
    <summary>${texts.bin(DAYS_IN_THE_BIN)}</summary>
    <ul class="levels">${binned.map((entry) => levelRow(maker, entry))}</ul>
  </details>`;
  const stages = ALL_STAGES.map((stage) => [stage, stageTitle(gameTexts, stage)] as const);
  const copyStage = () => {
    const stage = document.querySelector<HTMLSelectElement>(".stages select")?.value;
    const label = stageName(gameTexts, Number(stage));
    maker.create(levelFrom({ mode: "journey", stage, locked: "true", label }));
  };
  return html`<div class="creating">
      ${button(texts.create, () => maker.create(), { look: "primary" })}
      ${button(texts.puzzles.create, () => maker.create(blankPuzzle()), { look: "primary" })}
      ${button(texts.packs.create, () => maker.create(blankPack()), { look: "primary" })}
    </div>
    <div class="opening stages">
      <select aria-label=${texts.fromStage}>${stages.map(([stage, title]) => html`<option value=${stage}>${title}</option>`)}</select>
      ${button(texts.copyStage, copyStage)}
    </div>
    ${openBox(maker)}
    <h3 id="levels">${texts.yourLevels}</h3>
    ${listed.length ? html`<ul class="levels" aria-labelledby="levels">${listed.map((entry) => levelRow(maker, entry))}</ul>` : html`<p>${texts.noLevels}</p>`}
    ${binned.length ? bin : ""}
    ${exportBox(maker)}`;
}
