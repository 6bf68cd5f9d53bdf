// The element without its game, which it fetches when that is wanted.

import { defineElement } from "../../core/element/tanchi-snake.ts";
import type { Language } from "../../core/text/language.ts";
import type { Part } from "../../engine/needs.ts";
import { placeholderFor, takeGame } from "./placeholder.ts";

type Load = (language: Language, part: Part) => Promise<unknown>;

/**
 * Each loader ends by giving the element its game. The whole script serves where the parts cannot be
 * had: from a disk, from a host that allows no other origin, or after a deployment has replaced them.
 */
export function startLite(loadParts: Load, loadWhole: Load): void {
  let loading: Promise<void> | undefined;
  const forget = () => {
    loading = undefined;
  };
  const load = async (language: Language, part: Part) => {
    await loadParts(language, part).catch(() => loadWhole(language, part));
    // A host may answer for a missing script with a page.
    if (Element.takeGame) throw new Error("the script has no game");
  };
  const Element = defineElement(
    placeholderFor((language, part, isAgain) => {
      if (isAgain || !loading) loading = load(language, part);
      loading.catch(forget);
      return loading;
    }),
  );
  Element.takeGame = (Game) => {
    Element.takeGame = undefined;
    takeGame(Game);
  };
}
