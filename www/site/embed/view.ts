import { html } from "lit/html.js";
import { speedName } from "../../app/rule-names.ts";
import { modes, takes } from "../../engine/index.ts";
import type { Mode } from "../../public/engine";
import { FOOD_COUNTS, LEVELS, LOOKS } from "../../storage/settings.ts";
import { LANGUAGES } from "../../text/index.ts";
import { button, fieldOf, numbered, options, select, toggle } from "../../views/widgets.ts";
import { type Form, GAME_PAGE, IS_LOCAL } from "./form.ts";
import { mapEditor } from "./map-editor.ts";
import { frame, link, scriptAndTag } from "./snippets.ts";

const SIDES = Array.from({ length: 61 }, (_, index) => index + 4);

function choices(form: Form) {
  const { texts, mode } = form;
  const { game } = texts;
  const number = (label: string, name: "cols" | "rows" | "foods", range: number[]) =>
    select(label, options(numbered(range), form[name]), (value) =>
      form.change({ [name]: Number(value) }),
    );
  const word = (
    label: string,
    name: "level" | "theme" | "look" | "lang",
    entries: (readonly [string, unknown])[],
  ) => select(label, options(entries, form[name]), (value) => form.change({ [name]: value }));
  const flag = (label: string, name: "wrap" | "muted" | "hasMap") =>
    toggle(label, form[name], (isOn) => form.change({ [name]: isOn }));
  const names = modes().map((name) => [name, game.modes[name][0]] as const);
  return [
    select(texts.mode, options(names, mode), (name) => form.change({ mode: name as Mode })),
    takes(mode, "level") &&
      word(game.speed, "level", [
        ["", texts.usual],
        ...LEVELS.map((level) => [`${level}`, speedName(game, level)] as const),
      ]),
    word(game.theme, "theme", Object.entries(game.themes)),
    word(game.look, "look", [
      ["", texts.usual],
      ...LOOKS.map((look) => [look, game.looks[look]] as const),
    ]),
    word(game.language, "lang", [["", texts.readers], ...LANGUAGES]),
    flag(texts.muted, "muted"),
    takes(mode, "map") && [
      number(game.foods, "foods", FOOD_COUNTS),
      number(texts.cols, "cols", SIDES),
      number(texts.rows, "rows", SIDES),
      flag(game.wrap, "wrap"),
      flag(texts.drawMap, "hasMap"),
    ],
  ].map((field) => field || "");
}

function snippet(form: Form, way: "script" | "iframe" | "link", text: string) {
  const { texts, copied } = form;
  const copy = async () => {
    document.querySelector<HTMLTextAreaElement>(`#${way}`)?.select();
    try {
      await navigator.clipboard.writeText(text);
      form.change({ copied: [way, texts.copied] });
    } catch {
      form.change({ copied: [way, texts.selected] });
    }
  };
  return html`<div class="field">
      <label for=${way}>${texts.ways[way]}</label>
      <span role="status">${copied?.[0] === way ? copied[1] : ""}</span>
      ${button(texts.copy, copy, { look: way === "script" ? "primary" : "" })}
    </div>
    <textarea id=${way} readonly rows=${way === "link" ? 2 : 4} .value=${text}></textarea>`;
}

/** A browser's own download goes round the service worker, and so would fail offline. */
async function download(event: Event): Promise<void> {
  if (!navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const { href, download } = event.currentTarget as HTMLAnchorElement;
  const file = URL.createObjectURL(await (await fetch(href)).blob());
  Object.assign(document.createElement("a"), { href: file, download }).click();
}

export function embedScreen(form: Form, preview: Element) {
  const { texts, attributes } = form;
  const address = link(GAME_PAGE, attributes);
  const script = document.querySelector<HTMLScriptElement>("script[src^='tanchi.js']")?.src;
  return html`<header>
      <h1>${texts.title}</h1>
      <a href="index.html">${texts.back}</a>
    </header>
    <section>
      <h2>${texts.choose}</h2>
      <div class="choices">${choices(form)}</div>
      ${form.hasMap && takes(form.mode, "map") ? mapEditor(form) : ""}
    </section>
    <section>
      <h2>${texts.preview}</h2>
      ${preview}
    </section>
    <section>
      <h2>${texts.take}</h2>
      ${snippet(form, "script", scriptAndTag(form.script, attributes))}
      <p><a href=${script} download="tanchi.js" @click=${download}>${texts.download}</a><small>${texts.downloadNote}</small></p>
      <label>
        <small>${texts.scriptAddress}</small>
        <input type="text" .value=${form.script} @input=${(event: Event) => form.change({ script: fieldOf(event).value })}>
      </label>
      ${snippet(form, "iframe", frame(address, texts.game.name))}
      ${snippet(form, "link", address)}
      ${IS_LOCAL ? html`<small>${texts.localNote}</small>` : ""}
    </section>`;
}
