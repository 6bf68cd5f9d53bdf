// The list of levels, and the ways to begin another.

import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import { stageName, stageTitle } from "../../features/journey/names.ts";
import { ALL_STAGES } from "../../features/journey/progress.ts";
import { wordsFor as scoresWords } from "../../features/scores/words.ts";
import { wordsFor as settingsWords } from "../../features/settings/words.ts";
import type { Level } from "../../storage/profile.ts";
import { profile } from "../../storage/profile.ts";
import { copyText } from "../../ui/copy.ts";
import { download } from "../../ui/download.ts";
import { button } from "../../ui/widgets.ts";
import { openBox } from "../editor/fields.ts";
import { mapPicture, sizeOf } from "../editor/map-picture.ts";
import { glyph } from "./glyphs.ts";
import { levelFrom } from "./level.ts";
import { allLevels, DAYS_IN_THE_BIN } from "./stored-levels.ts";
import type { Workshop } from "./workshop.ts";

function levelRow(shop: Workshop, [id, level]: [string, Level]) {
  const { texts, gameTexts } = shop;
  const { label, map = "" } = level.tag;
  const name = label?.trim() || texts.untitled;
  const { cols, rows } = sizeOf(map);
  if (level.deletedAt) {
    return html`<li>${button(gameTexts.bringBack(name), () => shop.show(id, level.tag), { icon: "undo" })}</li>`;
  }
  const remove = ({ currentTarget }: Event) => {
    const list = (currentTarget as Element).closest("ul");
    const place = [...(list?.children ?? [])].findIndex((row) =>
      row.contains(currentTarget as Node),
    );
    shop.delete(id, level);
    list?.children[place]?.querySelector("button")?.focus();
  };
  return html`<li>
    <button aria-current=${id === shop.history.id} @click=${() => shop.show(id, level.tag)}>
      ${guard([map], () => mapPicture(map))}
      <span><bdi>${name}</bdi><small>${cols} × ${rows} · ${scoresWords(shop).date(new Date(level.at))}</small></span>
    </button>
    <button class="tool" title=${texts.remove(name)} @click=${remove}>${glyph("bin")}<span>${texts.remove(name)}</span></button>
  </li>`;
}

function exportBox(shop: Workshop) {
  const { texts, exported } = shop;
  const { dataNotes, export: exportLabel, copyAsText } = settingsWords(shop);
  const save = async () => {
    download(await profile.exportFile());
    shop.set({ exported: { note: dataNotes.exported } });
  };
  const copy = async () => {
    const text = await (await profile.exportFile()).text();
    if (await copyText(text, null)) return shop.set({ exported: { note: dataNotes.copied } });
    shop.set({ exported: { text, note: dataNotes.selected } });
    if (await copyText(text, document.querySelector("#export")))
      shop.set({ exported: { note: dataNotes.copied } });
  };
  return html`<div class="opening">
      <small role="status">${exported?.note ?? texts.exportNote}</small>
      ${button(exportLabel, save)}
    </div>
    ${exported ? button(copyAsText, copy) : ""}
    ${exported?.text ? html`<textarea id="export" readonly wrap="off" aria-label=${exportLabel} .value=${exported.text}></textarea>` : ""}`;
}

export function levelsPane(shop: Workshop) {
  const { texts, gameTexts, justDeleted } = shop;
  // One that has just been deleted keeps its place, so that the list stays still.
  const isListed = ([id, { deletedAt }]: [string, Level]) => !deletedAt || justDeleted.has(id);
  const all = allLevels();
  const [listed, binned] = [all.filter(isListed), all.filter((entry) => !isListed(entry))];
  const bin = html`<details>
    <summary>${texts.bin(DAYS_IN_THE_BIN)}</summary>
    <ul class="levels">${binned.map((entry) => levelRow(shop, entry))}</ul>
  </details>`;
  const stages = ALL_STAGES.map((stage) => [stage, stageTitle(gameTexts, stage)] as const);
  const copyStage = () => {
    const stage = document.querySelector<HTMLSelectElement>(".stages select")?.value;
    shop.create(
      levelFrom({
        mode: "journey",
        stage,
        locked: "true",
        label: stageName(gameTexts, Number(stage)),
      }),
    );
  };
  return html`${button(texts.create, () => shop.create(), { look: "primary" })}
    <div class="opening stages">
      <select aria-label=${texts.fromStage}>${stages.map(([stage, title]) => html`<option value=${stage}>${title}</option>`)}</select>
      ${button(texts.copyStage, copyStage)}
    </div>
    ${openBox(shop)}
    <h3 id="levels">${texts.yourLevels}</h3>
    ${listed.length ? html`<ul class="levels" aria-labelledby="levels">${listed.map((entry) => levelRow(shop, entry))}</ul>` : html`<p>${texts.noLevels}</p>`}
    ${binned.length ? bin : ""}
    ${exportBox(shop)}`;
}
