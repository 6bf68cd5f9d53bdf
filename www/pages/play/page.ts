// The page around the element: its address, its title, its history and its focus.

import { readAddress, withoutReplay } from "../../core/address/address.ts";
import { ATTRIBUTES, COLORS, cssColor } from "../../core/address/attribute-names.ts";
import { queryOf, signed } from "../../core/address/link-writer.ts";
import { onlookers } from "../../core/element/controller.ts";
import { familyOf, type ReadonlyModel } from "../../core/model/index.ts";
import { hasLeftLink } from "../../core/queries/board.ts";
import { standingOf } from "../../core/queries/figures.ts";
import { clockTime, tagOfLanguage } from "../../core/text/index.ts";
import { isUnplayed, loadPart } from "../../engine/index.ts";
import type { TanchiSnakeElement } from "../../public/tanchi";
import { closePanelsOnBack } from "./back-button.ts";
import { PAGE_TEXTS } from "./texts.ts";
import { workOffline } from "./work-offline.ts";

function titleOf({ status, language, texts, embedding: { label } }: ReadonlyModel): string {
  const game = status?.game;
  if (!game || isUnplayed(game)) {
    return label ? `${label} · ${texts.name}` : PAGE_TEXTS[language].title;
  }
  if (game.phase === "paused") return `${texts.paused} · ${texts.name}`;
  // Each new title wakes the browser, which a picture that moves all over has no time for.
  if (game.phase === "running" && familyOf(game.mode).fillsFrame)
    return `${texts.modes[game.mode]} · ${texts.name}`;
  const tally = standingOf(texts, game) ?? `${texts.score} ${game.score}`;
  return `${clockTime(game.elapsedMs)} · ${tally} · ${texts.name}`;
}

function followHash(game: Element): void {
  const { replay } = readAddress(location.href);
  // An empty attribute would count as absent, but this is a link that was cut short.
  if (replay !== undefined) game.setAttribute("replay", replay.trim() || "-");
}

function followAddress(game: HTMLElement): void {
  const { parameters } = readAddress(location.href);
  for (const [name, value] of parameters) {
    // This page has no comments, and a link has no business naming parts of it, or a server.
    if (ATTRIBUTES.includes(name) && name !== "replies" && name !== "server")
      game.setAttribute(name, value);
  }
  for (const [name, property] of Object.entries(COLORS)) {
    game.style.setProperty(property, cssColor(parameters.get(name) ?? ""));
  }
  if (location.protocol.startsWith("http") && !game.hasAttribute("share-url")) {
    game.setAttribute("share-url", location.origin + location.pathname);
  }
  followHash(game);
  addEventListener("hashchange", () => followHash(game));
}

/** A title that came alone with a replay was that game's, and goes with it. */
function forgetLink(game: Element): void {
  const rest = withoutReplay(location.href, true);
  const untitled = rest.replace(/\?label=[^&]*$/, "");
  history.replaceState(history.state, "", untitled);
  if (untitled !== rest) game.removeAttribute("label");
}

/** The menu's links. The maker and the Embed screen open on the game that the player came from. */
function updateLinks(game: Element, model: ReadonlyModel): void {
  const { language, embedding, chosen, settings } = model;
  const { label, challenge, isFixed } = embedding;
  const { parameters } = readAddress(location.href);
  const looks = ["theme", "muted", ...Object.keys(COLORS)].map((name) => [
    name,
    parameters.get(name),
  ]);
  const rules = challenge
    ? { challenge: signed(challenge.code, challenge.sender) }
    : chosen.options;
  const look = settings.get("look");
  const query = queryOf({ label, ...Object.fromEntries(looks), look, locked: isFixed, ...rules });
  const isDrawn = challenge ? model.status?.game.mode === "classic" : !!chosen.page?.map;
  const links = {
    maker: `maker.html?lang=${language}${isDrawn ? `#${query}` : ""}`,
    embed: `embed.html?lang=${language}#${query}`,
    home: "index.html",
  };
  const words = PAGE_TEXTS[language];
  const names = { ...words, maker: isDrawn ? words.remake : words.maker };
  for (const [name, href] of Object.entries(links)) {
    const link = game.querySelector(`#${name}`) as HTMLAnchorElement;
    (link.lastChild as Node).textContent = names[name as keyof typeof links];
    link.href = href;
    link.hidden = name === "home" && !isFixed;
  }
}

/** Asks the browser not to evict our storage. Firefox asks the player, so this waits for a lull. */
function protectStorage(game: TanchiSnakeElement): void {
  const once = new AbortController();
  const ask = ({ detail }: GlobalEventHandlersEventMap["snake-change"]) => {
    if (!detail.eaten || detail.phase === "running" || detail.phase === "ready") return;
    once.abort();
    navigator.storage?.persist?.().catch(() => {});
  };
  game.addEventListener("snake-change", ask, { signal: once.signal });
}

/** Call before the element is defined, and what this returns after. */
export function preparePage(): () => void {
  const game = document.querySelector("tanchi-snake") as TanchiSnakeElement;
  const page = document.documentElement;
  // A frame must leave focus, scrolling and the history to the page around it.
  const isFramed = top !== self;
  const followPanels = isFramed ? undefined : closePanelsOnBack();
  let shown: { title?: string; language?: string; hasLeft?: boolean } = {};

  // The element follows the page's language, and this page has none of its own.
  page.lang = navigator.language;
  followAddress(game);
  onlookers.set(game, (view) => {
    const [{ language }, hasLeft] = [view.model, hasLeftLink(view.model)];
    const title = titleOf(view.model);
    if (title !== shown.title) document.title = title;
    if (language !== shown.language) page.lang = tagOfLanguage(language);
    if (view.model.screen && view.model.status) updateLinks(game, view.model);
    const hadLeft = shown.hasLeft;
    shown = { title, language, hasLeft };
    if (hasLeft && !hadLeft) forgetLink(game);
    followPanels?.(view);
  });

  return () => {
    if (isFramed) {
      for (const link of game.querySelectorAll("a")) link.target = "_blank";
      return;
    }
    page.style.overscrollBehavior = "none";
    // The game is all that there is, so a ring around it would tell nothing.
    game.focus({ focusVisible: false });
    protectStorage(game);
    // After the parts, so that the service worker finds them in the browser's cache.
    game.ready.then(
      () =>
        loadPart("rest")
          .catch(() => {})
          .then(workOffline),
      () => {},
    );
  };
}
