// The page around the element: its address, its title and its focus.
import { ATTRIBUTES } from "../../element/attribute-names.ts";
import type { State } from "../../public/engine";
import type { TanchiSnakeElement } from "../../public/tanchi";
import { clockTime } from "../../text/clock.ts";
import { PAGE_TEXTS } from "./texts.ts";

const game = document.querySelector("tanchi-snake") as TanchiSnakeElement;
const embedLink = game.querySelector("a") as HTMLAnchorElement;
const page = document.documentElement;
let state: State | undefined;

function showTitle(): void {
  const isChinese = game.language === "zh";
  const { name, title, score, paused, embed } = PAGE_TEXTS[isChinese ? "zh" : "en"];
  const tag = isChinese ? "zh-Hans" : "en";
  if (embedLink.text !== embed) {
    page.lang = tag;
    embedLink.text = embed;
    embedLink.search = `lang=${game.language}`;
  }
  if (!state || (state.phase === "ready" && !state.steps)) document.title = title;
  else if (state.phase === "paused") document.title = `${paused} · ${name}`;
  else document.title = `${clockTime(state.elapsedMs)} · ${score} ${state.score} · ${name}`;
}

// The element follows the page's language, and this page has none of its own.
page.lang = navigator.language;
for (const [typedName, value] of new URLSearchParams(location.search)) {
  const name = typedName.trim().toLowerCase();
  if (ATTRIBUTES.includes(name)) game.setAttribute(name, value);
}

if (location.protocol.startsWith("http") && !game.hasAttribute("share-url")) {
  game.setAttribute("share-url", location.origin + location.pathname);
}

function followHash(): void {
  const code = new URLSearchParams(location.hash.slice(1)).get("replay");
  if (code === null) return;
  // An empty attribute would count as absent, but this is a link that was cut short.
  game.setAttribute("replay", code || "-");
}
followHash();
addEventListener("hashchange", followHash);

game.addEventListener("snake-language", showTitle);
game.addEventListener("snake-change", (event) => {
  state = event.detail;
  showTitle();
});

// A frame must leave focus and scrolling to the page around it.
const isFramed = top !== self;
if (!isFramed) page.style.overscrollBehavior = "none";
if (isFramed) embedLink.target = "_blank";

async function begin(): Promise<void> {
  await customElements.whenDefined("tanchi-snake");
  showTitle();
  if (isFramed) return;
  game.focus();
  await game.ready;
  await navigator.serviceWorker.register("sw.js");
}
// From a file or over plain http there is no service worker, and the game plays without one.
begin().catch(() => {});
