import { clamp } from "../../lib/clamp.ts";
import { send } from "../actions/board.ts";
import { takeMeasures } from "../actions/page.ts";
import { type Surface, windowOf } from "../input/surface.ts";
import type { Model } from "../model/index.ts";
import { fillsFrame, hasStandings } from "../queries/board.ts";
import { arenaSize } from "./arena-size.ts";
import { type Arrangement, bestArrangement, LAYOUTS, type Needs, TRAITS } from "./arrangement.ts";
import { enlargementOf } from "./enlargement.ts";
import { readPageStyle } from "./page-style.ts";

const USUAL_TEXT = 15;
const LARGEST_CANVAS = 4096;
/** A picture that fills the frame is painted whole in each one, and moves too fast for more to show. */
const FINEST_FILLING = 2;

function needsOf(frame: HTMLElement, model: Model): Needs {
  const { status, hasPad, isFacing, device } = model;
  return {
    width: frame.clientWidth,
    height: frame.clientHeight,
    scale: Number.parseFloat(getComputedStyle(frame).fontSize) / USUAL_TEXT || 1,
    // A puzzle's picture is never wider than it is high.
    aspect: status && !status.puzzle ? status.game.cols / status.game.rows : 1,
    mayTurn: !!status?.showing.mayTurn,
    role: status?.role ?? "own",
    hasPad,
    hasStandings: hasStandings(model),
    isFacing,
    ownsScreen: device.ownsScreen,
  };
}

function arrange(frame: HTMLElement, needs: Needs): Arrangement {
  const arrangement = bestArrangement(needs);
  for (const name of LAYOUTS) frame.classList.toggle(name, name === arrangement.layout);
  for (const name of TRAITS) frame.classList.toggle(name, arrangement.traits.includes(name));
  frame.style.setProperty("--frame-height", `${needs.height}px`);
  frame.style.setProperty("--board", `${arrangement.board[0]}px`);
  frame.style.setProperty("--board-height", `${Math.floor(arrangement.board[1])}px`);
  frame.style.setProperty("--cross", `${Math.floor(arrangement.cross)}px`);
  return arrangement;
}

/** How many of the canvas's pixels go to one of the page's. */
function pixelRatioOf(frame: HTMLElement, model: Model): number {
  const { visualViewport, devicePixelRatio } = windowOf(frame);
  const pinch = Math.ceil((visualViewport?.scale ?? 1) - 0.05) || 1;
  const longest = Math.max(frame.clientWidth, frame.clientHeight);
  const most = fillsFrame(model) ? FINEST_FILLING : Number.POSITIVE_INFINITY;
  return Math.min(devicePixelRatio * pinch * enlargementOf(frame), LARGEST_CANVAS / longest, most);
}

const hasRoom = (frame: HTMLElement) => !!(frame.clientWidth && frame.clientHeight);

/** Tells the app what it finds, and returns whether that is news. */
export function measure({ root, frame, run }: Surface, model: Model): boolean {
  if (!hasRoom(frame)) return false;
  const needs = needsOf(frame, model);
  const [{ doors, cards, rules }, { tints, radius }] = [
    bestArrangement(needs),
    readPageStyle(root),
  ];
  const corner = Math.round(radius * pixelRatioOf(frame, model));
  const measures = {
    areTaken: true,
    tints,
    corner,
    doors,
    cards,
    rules,
    arena: arenaSize(needs),
  };
  const isNews = JSON.stringify(measures) !== JSON.stringify(model.measures);
  if (isNews) run(takeMeasures, measures);
  return isNews;
}

/** A board that gave up more of its height would show nothing. */
const MOST_COVERED = 0.5;

/** How much of the stage's height a card under it needs. */
function coveredBy(card: HTMLElement | null, stage: HTMLElement): number {
  const overlap = card ? stage.offsetTop + stage.offsetHeight - card.offsetTop : 0;
  return clamp(0, overlap, stage.offsetHeight * MOST_COVERED);
}

/** Gives the canvas exactly one pixel for each of the display's, and returns whether that wiped it. */
export function fitBoard({ frame, stage, canvas, run }: Surface, model: Model): boolean {
  const { isTurned } = arrange(frame, needsOf(frame, model));
  if (!hasRoom(frame) || !model.match) return false;
  const ratio = pixelRatioOf(frame, model);
  if (isTurned !== model.status?.showing.isTurned) run(send, { turned: isTurned });

  // A listener to what that caused may have taken the game away.
  const card = fillsFrame(model)
    ? null
    : frame.querySelector<HTMLElement>(".frame:not(.wide) .docked");
  const covered = coveredBy(card, stage);
  const height = stage.clientHeight - covered;
  const size = model.match?.fitCanvas(stage.clientWidth * ratio, height * ratio);
  if (!size) return false;
  stage.style.setProperty("--covered", `${covered}px`);
  stage.style.setProperty("--width", `${size.width / ratio}px`);
  stage.style.setProperty("--height", `${size.height / ratio}px`);
  if (canvas.width === size.width && canvas.height === size.height) return false;
  Object.assign(canvas, size);
  return true;
}

export function watchSize(frame: Element, fit: () => void, signal: AbortSignal): void {
  const view = windowOf(frame);
  const observer = new view.ResizeObserver(fit);
  observer.observe(frame);
  signal.addEventListener("abort", () => observer.disconnect());
  view.visualViewport?.addEventListener("resize", fit, { signal });
  // Moving to a display with another pixel ratio resizes nothing.
  const watchRatio = () => {
    const query = view.matchMedia(`(resolution:${view.devicePixelRatio}dppx)`);
    query.addEventListener("change", watchRatio, { signal, once: true });
    fit();
  };
  watchRatio();
}
