import type { ReadonlyModel } from "../../core/model/index.ts";
import type { Language } from "../../core/text/index.ts";
import { Preview } from "../editor/preview.ts";
import { omit, published, type Tag } from "../editor/tag.ts";
import { Canvas } from "./canvas.ts";
import { drawPane } from "./draw-pane.ts";
import { Maker, type Pane } from "./maker.ts";
import { arrangePane } from "./pack-panes.ts";
import { Pointers } from "./pointers.ts";
import { emptyOldBin, isPack } from "./stored-levels.ts";
import { makerScreen } from "./view.ts";

/** The level without a ghost, and without the title that the maker shows already. */
function trialOf({ tag, language, output = {} }: Maker): Tag {
  const left = ["challenge", "label", "autopilot", "replies", "compact"];
  const level = isPack(tag) ? omit(output, left) : published(omit(tag, left));
  return { lang: language, ...level };
}

function runCatcher(maker: Maker, preview: Preview) {
  let seen: string | undefined;
  return ({ result, status }: ReadonlyModel) => {
    // The next try must be of the seed that the level has taken, or it could not better that run.
    const [element, { seed }] = [document.querySelector("tanchi-snake"), maker.tag];
    if (seed && !result && status?.role === "own" && element && !element.hasAttribute("seed")) {
      element.setAttribute("seed", seed);
      if (status.game.phase === "running") element.start();
    }
    if (!result?.code || result.code === seen || result.role !== "own") return;
    const { code } = result;
    seen = code;
    // A level with no seed takes the run's, which must not sweep the result away.
    preview.keepThrough(() => maker.offerRun(code));
  };
}

/** Where the board is a pane like the others, the browser's Back leads to it before it leaves. */
function returnOnBack(maker: Maker): () => void {
  addEventListener("popstate", () => {
    if (history.state?.isAway || location.hash) return;
    if (maker.pane === "draw") history.back();
    else maker.set({ pane: "draw" });
  });
  return () => {
    const isBoardHidden = maker.pane !== "draw" && !document.querySelector(".drawing")?.clientWidth;
    if (isBoardHidden && !history.state?.isAway) history.pushState({ isAway: true }, "");
  };
}

/** The board's room leaves the page while a pack is open, and another comes after it. */
function roomWatcher(canvas: Canvas): () => void {
  let room: Element | null = null;
  const observer = new ResizeObserver(() => {
    if (!room?.clientWidth) return;
    canvas.room = { width: room.clientWidth, height: room.clientHeight };
    canvas.maker.onChange();
  });
  return () => {
    if (room?.isConnected) return;
    observer.disconnect();
    room = document.querySelector(".room");
    if (room) observer.observe(room);
  };
}

export function startMaker(language: Language, render: (template: unknown) => void): Maker {
  emptyOldBin();
  let side: Pane = "rules";
  const show = () => {
    // The board is always on show where there is a side, so the side stays as it was.
    if (maker.pane !== "draw") side = maker.pane;
    const trial =
      side === "try" && maker.output
        ? preview.elementFor(trialOf(maker), maker.output.label)
        : undefined;
    if (!trial) preview.discard();
    maker.solver.want(maker.puzzles);
    const drawing = isPack(maker.tag) ? arrangePane(maker) : drawPane(canvas, pointers);
    render(makerScreen(maker, drawing, side, trial));
    followRoom();
    followPane();
  };
  const maker: Maker = new Maker(language, show);
  const followPane = returnOnBack(maker);
  const canvas = new Canvas(maker);
  const followRoom = roomWatcher(canvas);
  const pointers = new Pointers(canvas);
  const preview: Preview = new Preview(() => runCatcher(maker, preview));
  document.title = `${maker.texts.title} · ${maker.gameTexts.name}`;
  show();
  return maker;
}
