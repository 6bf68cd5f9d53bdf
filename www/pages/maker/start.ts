import type { ReadonlyModel } from "../../core/model/model.ts";
import type { Language } from "../../core/text/index.ts";
import { Preview } from "../editor/preview.ts";
import { omit, published, type Tag } from "../editor/tag.ts";
import { drawPane } from "./draw-pane.ts";
import { Pointers } from "./pointers.ts";
import { Renderer } from "./renderer.ts";
import { emptyOldBin } from "./stored-levels.ts";
import { makerScreen } from "./view.ts";
import { type Pane, Workshop } from "./workshop.ts";

/** The level without a ghost, and without the title that the maker shows already. */
function trialOf({ tag, language }: Workshop): Tag {
  const level = published(omit(tag, ["challenge", "label", "autopilot"]));
  return { lang: language, ...level };
}

function runCatcher(shop: Workshop, preview: Preview) {
  let seen: string | undefined;
  return ({ result, status }: ReadonlyModel) => {
    // The next try must be of the seed that the level has taken, or it could not better that run.
    const [element, { seed }] = [document.querySelector("tanchi-snake"), shop.tag];
    if (seed && !result && status?.role === "own" && element && !element.hasAttribute("seed")) {
      element.setAttribute("seed", seed);
      if (status.game.phase === "running") element.start();
    }
    if (!result?.code || result.code === seen || result.role !== "own") return;
    const { code } = result;
    seen = code;
    // A level with no seed takes the run's, which must not sweep the result away.
    preview.keepThrough(() => shop.offerRun(code));
  };
}

/** Where the board is a pane like the others, the browser's Back leads to it before it leaves. */
function returnOnBack(shop: Workshop): () => void {
  addEventListener("popstate", () => {
    if (history.state?.isAway || location.hash) return;
    if (shop.pane === "draw") history.back();
    else shop.set({ pane: "draw" });
  });
  return () => {
    const isBoardHidden = shop.pane !== "draw" && !document.querySelector(".room")?.clientWidth;
    if (isBoardHidden && !history.state?.isAway) history.pushState({ isAway: true }, "");
  };
}

export function startMaker(language: Language, render: (template: unknown) => void): Workshop {
  emptyOldBin();
  let side: Pane = "rules";
  const show = () => {
    // The board is always on show where there is a side, so the side stays as it was.
    if (shop.pane !== "draw") side = shop.pane;
    const trial =
      side === "try" && shop.output
        ? preview.elementFor(trialOf(shop), shop.output.label)
        : undefined;
    if (!trial) preview.discard();
    render(makerScreen(shop, drawPane(renderer, pointers), side, trial));
    followPane();
  };
  const shop: Workshop = new Workshop(language, show);
  const followPane = returnOnBack(shop);
  const renderer = new Renderer(shop);
  const pointers = new Pointers(renderer);
  const preview: Preview = new Preview(() => runCatcher(shop, preview));
  document.title = `${shop.texts.title} · ${shop.gameTexts.name}`;
  show();

  const room = document.querySelector(".room") as Element;
  new ResizeObserver(() => {
    if (!room.clientWidth) return;
    renderer.room = { width: room.clientWidth, height: room.clientHeight };
    show();
  }).observe(room);
  return shop;
}
