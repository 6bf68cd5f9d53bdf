import { openScreen } from "../../core/actions/screens.ts";
import type { Model, ReadonlyModel, View } from "../../core/model/index.ts";
import { joined, sentences } from "../../core/text/index.ts";
import { hasFailed, partForCode, recordedIn, requestPart } from "../../engine/index.ts";
import { button, fieldOf, html } from "../../ui/index.ts";
import { gameLine } from "../replays/captions.ts";
import { shares } from "../replays/result-buttons.ts";
import { pasteChat } from "./chat.ts";
import { csvFile, csvOf } from "./csv.ts";
import { restore } from "./entering.ts";
import { LONGEST_CHAT, MOST_RUNS } from "./reading.ts";
import { rowLists } from "./rows.ts";
import { amend, type Friends } from "./state.ts";
import { allTables, isProvable, type Row, tableFor } from "./table.ts";
import { wordsFor } from "./words.ts";

/** A chat can bring hundreds of rows, and years hundreds of tables, so the lists grow as they are asked to. */
const PAGE = 40;

function noteOf(model: ReadonlyModel, { outcome, work }: Friends): string {
  const words = wordsFor(model);
  if (outcome === "reading") return words.reading;
  if (outcome === "tooLarge")
    return words.tooLarge(LONGEST_CHAT.toLocaleString("en"), MOST_RUNS.toLocaleString("en"));
  if (!outcome) return work ? words.work[work] : "";
  const counts = Object.entries(words.report).map(([name, line]) => {
    const runs = outcome[name as keyof typeof outcome];
    return runs && line(runs);
  });
  return (
    sentences(model, [...counts, model.warning.isShowing && model.texts.cannotSave]) ||
    words.noLinks
  );
}

function field(view: View, { start, work }: Friends, rows: Row[]) {
  const words = wordsFor(view.model);
  if (work === "csv")
    return html`<textarea readonly rows="2" wrap="off" aria-label=${words.csv} .value=${csvOf(view.model, rows)} @focus=${(event: Event) => fieldOf(event).select()}></textarea>`;
  if (!work) return "";
  const onPaste = (event: ClipboardEvent) => {
    // Laying out a long chat would take longer than reading it.
    event.preventDefault();
    pasteChat(view, event.clipboardData?.getData("text") ?? "", start);
  };
  return html`<textarea rows="2" aria-label=${words.work.pasting} @paste=${onPaste}></textarea>`;
}

function saveCsv(model: Model, rows: Row[]): void {
  model.device.download(csvFile(csvOf(model, rows)));
  amend(model, { work: "csv", outcome: undefined });
}

function buttons(view: View, { start, work, elsewhere }: Friends, rows: Row[]) {
  const [words, { run }] = [wordsFor(view.model), view];
  const cancel = button(view.model.texts.cancel, () =>
    run(amend, { work: undefined, outcome: undefined, elsewhere: undefined }),
  );
  // A phone's keyboard can put the clipboard's text in without pasting it.
  const addTyped = ({ target }: Event) =>
    pasteChat(
      view,
      (target as Element).closest(".bottom")?.querySelector("textarea")?.value ?? "",
      start,
    );
  if (work === "pasting") return [cancel, button(words.add, addTyped, { look: "primary" })];
  if (elsewhere)
    return [cancel, button(words.elsewhere, () => pasteChat(view, elsewhere), { look: "primary" })];
  const sent = rows.find(({ isOwn }) => isOwn) ?? rows[0];
  return [
    button(words.paste, () => run(amend, { work: "pasting", outcome: undefined }), {
      look: sent ? "" : "primary",
    }),
    sent && button(words.csv, () => run(saveCsv, rows)),
    sent && button(words.passOn, shares(view, sent.code), { look: "primary" }),
  ];
}

function heading({ texts }: ReadonlyModel, start: string, title: string, more?: string) {
  const [recorded, part] = [recordedIn(start), partForCode(start)];
  // A table may be of a puzzle, whose part comes only when it is wanted.
  if (!hasFailed(part)) requestPart(part);
  const [mode, ...rules] = recorded ? gameLine(texts, recorded).split(" · ") : [];
  return html`<bdi>${title || mode}</bdi><small>${joined([title && mode, ...rules, more])}</small>`;
}

function otherTables({ model, run }: View, tables: ReturnType<typeof allTables>, hasOwn: boolean) {
  const words = wordsFor(model);
  const items = tables.map(([start, entries]) => {
    const names = [...new Set(entries.map(([, { name }]) => name))].filter(Boolean).slice(0, 3);
    const title = entries.find(([, run]) => run.title)?.[1].title ?? "";
    const day = words.date(new Date(entries[0]?.[1].at ?? 0));
    return html`<button @click=${() => run(openScreen, { name: "friends", start, from: model.screen })}>
      <span>${heading(model, start, title, joined([day, ...names]))}</span>
    </button>`;
  });
  return items.length
    ? html`<h3>${hasOwn ? words.otherTables : words.tables}</h3><div class="tables">${items}</div>`
    : "";
}

export function friendsScreen(view: View, screen: Friends) {
  const { model, run } = view;
  const [words, { start, chosen, most = PAGE }] = [wordsFor(model), screen];
  const { rows = [], removed = [], title = "" } = start ? tableFor(model, start) : {};
  const others = allTables(model).filter(([other]) => other !== start);
  const showMore = (list: unknown[]) =>
    list.length > most
      ? html`<div class="row">${button(words.showMore, () => run(amend, { most: most + PAGE }))}</div>`
      : "";
  return html`<div class="body friends">
      ${start ? html`<h3>${heading(model, start, title)}</h3>` : ""}
      ${rowLists(view, rows.slice(0, most), chosen)}
      ${showMore(rows)}
      ${removed.length ? html`<div class="row">${button(words.restore(removed.length), () => run(restore, removed), { icon: "undo", look: "link restore" })}</div>` : ""}
      ${rows.length > 1 ? "" : html`<p>${words.howTo}</p>`}
      <p><small>${isProvable(start && recordedIn(start)?.game.mode) ? words.proof : words.noProof}</small></p>
      ${otherTables(view, others.slice(0, most), !!start)}
      ${showMore(others)}
    </div>
    <div class="bottom friends">
      <p aria-live="polite">${noteOf(model, screen)}</p>
      ${field(view, screen, rows)}
      <div class="row">${buttons(view, screen, rows)}</div>
    </div>`;
}
