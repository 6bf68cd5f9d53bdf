// Which of a post's games a shared link is for, and getting that game before the reader's eyes.
import { isShown } from "../../ui/focus.ts";
import { TAG } from "./tanchi-snake.ts";

/** By then a post has settled, and what moves it is something else. */
const SETTLING_MS = 10_000;

const gamesBeside = (host: Element): Element[] => [...host.ownerDocument.querySelectorAll(TAG)];

const foldAround = (node: Element) => node.closest<HTMLDetailsElement>("details:not([open])");

const shows = (game: Element) => isShown(game) && !foldAround(game);

/** Its id, or else its place counted from 1. The only game of a post needs no name, nor a nameless first. */
export function nameInPost(host: Element): string {
  const games = gamesBeside(host);
  const index = games.indexOf(host);
  if (games.length < 2 || index < 0) return "";
  return host.id || (index ? `${index + 1}` : "");
}

/** The named game if it can be shown, and else the first that shows. */
export function isAddressee(host: Element, name: string | undefined): boolean {
  // The named game may be yet to come.
  if (host.ownerDocument.readyState === "loading") return false;
  const games = gamesBeside(host);
  const named = games.find(({ id }) => id === name) ?? games[Number(name) - 1];
  const canBeShown = named && (isShown(named) || foldAround(named));
  return (canBeShown ? named : (games.find(shows) ?? named ?? games[0] ?? host)) === host;
}

/** Images that load late push the game away, so it is held until the reader does anything. */
export function holdInView(host: Element, signal: AbortSignal): void {
  // As a browser does for a link to any other part of a page.
  for (let fold = foldAround(host); fold; fold = foldAround(host)) fold.open = true;
  const since = performance.now();
  // With its table, a game may be higher than the screen.
  const block = host.hasAttribute("replies") ? "start" : "center";
  const scroll = () => host.scrollIntoView({ block, behavior: "instant" });
  const held = new AbortController();
  const release = () => {
    held.abort();
    observer.disconnect();
  };
  const hold = () => (performance.now() - since < SETTLING_MS ? scroll() : release());
  const observer = new ResizeObserver(hold);
  for (let box: Element | null = host; box; box = box.parentElement) observer.observe(box);
  const options = { signal: held.signal, capture: true, passive: true };
  for (const act of ["wheel", "pointerdown", "keydown"]) {
    host.ownerDocument.addEventListener(act, release, options);
  }
  host.ownerDocument.addEventListener("load", hold, options);
  signal.addEventListener("abort", release, { signal: held.signal });
  scroll();
}
