// Makes the browser's Back close a panel. The first panel adds one entry to the history, which
// later ones use again; with no panel open, Back passes through it and leaves.
import type { View } from "../../views/view.ts";

const entry = (): unknown => history.state?.tanchi;

/** Returns the function to call whenever the element has changed. */
export function closePanelsOnBack(): (view: View) => void {
  let latest: { view: View; entry: unknown; href: string } | undefined;

  addEventListener("popstate", () => {
    const before = latest;
    if (!before) return;
    latest = { ...before, entry: entry() };
    if (before.entry !== "panel" || entry() !== "game") return;
    // The address may have lost its replay since that entry was left.
    history.replaceState(history.state, "", before.href);
    if (before.view.model.sheet) before.view.actions.openSheet(undefined);
    else history.back();
  });

  return (view) => {
    if (view.model.sheet && entry() !== "panel") {
      history.replaceState({ tanchi: "game" }, "");
      history.pushState({ tanchi: "panel" }, "");
    }
    latest = { view, entry: entry(), href: location.href };
  };
}
