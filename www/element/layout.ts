import type { Model } from "../app/model.ts";
import type { Surface } from "../input/surface.ts";

// What surrounds the board, in CSS pixels; the style sheets have the same figures.
const PADDING = 12;
const TOOLS = 44;
const CONTROL_ROW = 48;
/** The figures from here to `ROOMY_WIDTH` are for text of this size, and grow with it. */
const USUAL_TEXT = 15;
const PANEL_WIDTH = 252;
const FIGURES = 38;
const HEADER_ROW = 48;
const STATUS = 34;
/** From this width the header fits in one row. */
const ROOMY_WIDTH = 600;
/** The result needs this much, even over a low board. */
const CARD_ROOM = 300;
const LARGEST_CANVAS = 4096;

/** Puts the controls below or beside the board, whichever leaves it larger. */
function arrange(frame: HTMLElement, { status, hasPad }: Model): void {
  const width = frame.clientWidth - PADDING;
  const height = frame.clientHeight - PADDING;
  const aspect = status ? status.game.cols / status.game.rows : 1;
  const scale = Number.parseFloat(getComputedStyle(frame).fontSize) / USUAL_TEXT || 1;
  const isRoomy = width >= ROOMY_WIDTH * scale;
  const controlRows = { own: hasPad ? 2 : 1, replay: 2, autopilot: 1 }[status?.role ?? "own"];
  const header = isRoomy ? HEADER_ROW * scale : TOOLS + FIGURES * scale;
  const chrome = header + STATUS * scale + CONTROL_ROW * controlRows;
  const isWide =
    Math.min(width - PANEL_WIDTH * scale, height * aspect) >
    Math.min(width, (height - chrome) * aspect);
  const extent = isWide ? height * aspect : width / aspect;
  frame.dataset.layout = isWide ? "wide" : isRoomy ? "roomy" : "tall";
  frame.dataset.size = isWide && height >= 520 * scale && width >= 860 * scale ? "large" : "small";
  frame.style.setProperty("--board", `${Math.max(extent, CARD_ROOM)}px`);
}

/** Gives the canvas exactly one pixel for each of the display's, and returns whether that wiped it. */
export function fitBoard({ frame, stage, canvas }: Surface, model: Model): boolean {
  arrange(frame, model);
  const { match } = model;
  if (!match || !stage.clientWidth || !stage.clientHeight) return false;
  const pinch = Math.ceil((visualViewport?.scale ?? 1) - 0.05) || 1;
  const longest = Math.max(stage.clientWidth, stage.clientHeight);
  const ratio = Math.min(devicePixelRatio * pinch, LARGEST_CANVAS / longest);
  const { width, height } = match.fitCanvas(stage.clientWidth * ratio, stage.clientHeight * ratio);
  canvas.style.width = `${width / ratio}px`;
  canvas.style.height = `${height / ratio}px`;
  if (canvas.width === width && canvas.height === height) return false;
  Object.assign(canvas, { width, height });
  return true;
}

export function watchSize(frame: Element, fit: () => void, signal: AbortSignal): void {
  const observer = new ResizeObserver(fit);
  observer.observe(frame);
  signal.addEventListener("abort", () => observer.disconnect());
  visualViewport?.addEventListener("resize", fit, { signal });
  // Moving to a display with another pixel ratio resizes nothing.
  const watchRatio = () => {
    const query = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchRatio, { signal, once: true });
    fit();
  };
  watchRatio();
}
