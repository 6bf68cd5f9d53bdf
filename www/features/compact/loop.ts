// The figure's picture. It has a match of its own, so it makes no sound and tells the page of nothing.

import { type App, familyOf, type ReadonlyModel } from "../../core/model/index.ts";
import { openMatch, recordedIn, Shim } from "../../engine/index.ts";
import { clamp } from "../../lib/clamp.ts";

/** The end stays for so long before the run begins again. */
const REST_MS = 1500;
/** A longer run goes faster, as far as the eye can follow. */
const LONGEST_LOOP_MS = 30_000;
const TOP_SPEED = 3;

/** Without a code it shows the board, and to a reader who wants no motion the end of the run. */
function show(
  model: ReadonlyModel,
  canvas: HTMLCanvasElement,
  code: string | undefined,
  signal: AbortSignal,
) {
  const match = openMatch(
    code ? { kind: "replay", code } : { kind: "live", options: model.chosen.options },
  );
  const { steps: all = 0, elapsedMs = 0, mode } = (code && recordedIn(code)?.game) || {};
  const steps = mode && familyOf(mode).spoiler ? 0 : all;
  const speed = clamp(1, Math.ceil(elapsedMs / LONGEST_LOOP_MS), TOP_SPEED);
  const isStill = !steps || model.device.prefersReducedMotion;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const shim = new Shim(canvas, (hasChanges) => {
    if (!hasChanges || !match.takeChanges().pop()?.status.hasRunOut) return;
    shim.speed = 0;
    timer = setTimeout(begin, REST_MS);
  });
  const begin = () => {
    if (steps) match.send({ seek: isStill ? steps : 0 });
    if (!isStill) match.send("start");
    match.takeChanges();
    shim.speed = isStill ? 0 : speed;
    shim.wake();
  };
  const box = canvas.parentElement as HTMLElement;
  const fit = () => {
    const size = match.fitCanvas(
      box.clientWidth * devicePixelRatio,
      box.clientHeight * devicePixelRatio,
    );
    Object.assign(canvas, size).style.width = `${size.width / devicePixelRatio}px`;
    shim.repaint();
  };
  match.setStyle({ ...model.style(mode), corner: Math.round(10 * devicePixelRatio) });
  shim.match = match;
  begin();
  const observers = [
    new ResizeObserver(fit),
    new IntersectionObserver((entries) => shim.setVisible(!!entries.pop()?.isIntersecting)),
  ];
  for (const observer of observers) observer.observe(box);
  signal.addEventListener("abort", () => {
    for (const observer of observers) observer.disconnect();
    clearTimeout(timer);
    shim.setVisible(false);
    match.free();
  });
}

const loops = new WeakMap<AbortSignal, { inputs: unknown[]; control: AbortController }>();

export function followFigure({ model }: App, root: ShadowRoot, signal: AbortSignal): void {
  const before = loops.get(signal);
  if (!model.embedding.isFolded && !before) return;
  const canvas = root.querySelector<HTMLCanvasElement>(".loop canvas");
  const inputs = [canvas, model.match, JSON.stringify(model.style())];
  if (before?.inputs.every((input, at) => input === inputs[at])) return;
  before?.control.abort();
  loops.delete(signal);
  if (!canvas) return;
  const control = new AbortController();
  loops.set(signal, { inputs, control });
  signal.addEventListener("abort", () => control.abort(), { signal: control.signal });
  show(model, canvas, model.code, control.signal);
}
