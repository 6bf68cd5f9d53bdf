// Makes the browser's Back close a panel. An open panel has an entry in the history, and takes it
// out again as it closes, so that the next Back leaves the page.

import { openScreen } from "../../core/actions/screens.ts";
import type { View } from "../../core/model/index.ts";

const entry = (): unknown => history.state?.tanchi;

/** Returns the function to call whenever the element has changed. */
export function closePanelsOnBack(): (view: View) => void {
  let latest: { view: View; entry: unknown; href: string; hasPanel: boolean } | undefined;
  /** We have gone back ourselves, and the browser has yet to get there. */
  let isUnwinding = false;

  const follow = (view: View) => {
    // With no game under it, a panel is the page's own wait.
    const hasPanel = !!view.model.screen && !!view.model.status;
    if (!isUnwinding && hasPanel && entry() !== "panel") {
      history.replaceState({ tanchi: "game" }, "");
      history.pushState({ tanchi: "panel" }, "");
    } else if (!isUnwinding && !hasPanel && latest?.hasPanel && entry() === "panel") {
      isUnwinding = true;
      history.back();
    }
    latest = { view, entry: entry(), href: location.href, hasPanel };
  };

  addEventListener("popstate", () => {
    const [before, wasUnwinding] = [latest, isUnwinding];
    isUnwinding = false;
    if (!before) return;
    latest = { ...before, entry: entry() };
    if (before.entry !== "panel" || entry() !== "game") return;
    // The address may have lost its replay since that entry was left.
    history.replaceState(history.state, "", before.href);
    if (wasUnwinding) follow(before.view);
    else if (before.view.model.screen) before.view.run(openScreen);
    // A reload, or coming back from the maker, has left the entry without its panel.
    else history.back();
  });

  return follow;
}
