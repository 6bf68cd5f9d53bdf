// The entry of the maker and the Embed screen, which are one more part beside the game's.

import { readAddress } from "../core/address/address.ts";
import { systemTheme } from "../core/element/preferences.ts";
import "../core/text/both.ts";
import { languageOf, TEXTS, tagOfLanguage } from "../core/text/index.ts";
import { followOpenings, loadPart } from "../engine/index.ts";
import { loadMaker } from "../engine/maker.ts";
import "../features/index.ts";
import "../features/rest.ts";
import "../features/puzzle-part.ts";
import "../features/endless-part.ts";
import { profile } from "../storage/profile.ts";
import { Settings } from "../storage/settings.ts";
import { button, html } from "../ui/index.ts";
import { guardPresses } from "../ui/presses.ts";
import { rendererFor } from "../ui/renderer.ts";
import type { Editor } from "./editor/editor.ts";
import { USUAL_LANGUAGE } from "./editor/site.ts";
import { startEmbedScreen } from "./embed/start.ts";
import { startMaker } from "./maker/start.ts";
import { fetchFile } from "./parts/download.ts";
import { startGame } from "./parts/game.ts";
import { workOffline } from "./play/work-offline.ts";

startGame();

const asked = readAddress(location.href).parameters.get("lang");
const language = asked ? languageOf(asked) : USUAL_LANGUAGE;
const page = document.documentElement;
page.lang = tagOfLanguage(language);

const screen = document.createElement("main");
const theme = new Settings().get("theme");
screen.className = `shell ${page.dataset.screen} ${theme === "auto" ? systemTheme() : theme}`;
const showScreen = () => document.querySelector(".waiting")?.replaceWith(screen);

/** A game comes in the fragment, and is taken out so that a reload does not undo what follows. */
function takeHandedGame(editor: Editor): void {
  const handed = location.hash.slice(1);
  if (!handed) return;
  history.replaceState(null, "", location.pathname + location.search);
  editor.open(`?${handed}`);
}

function onKeyDown(editor: Editor, event: KeyboardEvent): void {
  // As in other programs: by its letter on a Latin layout, and by its place on any other.
  const key = (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  const isTyping = (event.target as Element).matches("textarea,[type=text],tanchi-snake");
  if (isTyping || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) editor.redo();
  else editor.undo();
}

function failure() {
  const { failed, again } = TEXTS[language].parts;
  return html`<div class="waiting">
    <p role="alert"><b>${failed}</b></p>
    ${button(again, () => location.reload(), { look: "primary" })}
  </div>`;
}

const reading = profile
  .open()
  .then(() => profile.withTimeout(Promise.all([profile.levels.read(), profile.drafts.read()])));

const maker = loadMaker({ module_or_path: fetchFile(new URL("./maker.wasm", import.meta.url)) });

Promise.all([loadPart("puzzle"), loadPart("endless"), maker, reading]).then(
  () => {
    showScreen();
    const start = page.dataset.screen === "maker" ? startMaker : startEmbedScreen;
    const editor = start(language, rendererFor(screen));
    takeHandedGame(editor);
    addEventListener("hashchange", () => takeHandedGame(editor));
    addEventListener("keydown", (event) => onKeyDown(editor, event));
    const { signal } = new AbortController();
    guardPresses(document, signal);
    followOpenings(() => editor.followCodes(), signal);
    profile.follow(() => editor.catchUp(), signal);
    // A page that Back restores whole has missed what was stored meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && profile.reread());
    if (top === self) workOffline();
  },
  (error) => {
    showScreen();
    // A file has not come. For any other cause, the element explains why there is no engine.
    if (error instanceof TypeError) rendererFor(screen)(failure());
    else screen.append(document.createElement("tanchi-snake"));
  },
);
