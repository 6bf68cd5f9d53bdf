import { languageOf } from "../text/language.ts";

/** The language of the page around an element. */
export function pageLanguage(host: Element) {
  const tag = host.closest("[lang]:not([lang=''])")?.getAttribute("lang");
  return languageOf(tag || document.documentElement.lang || navigator.language);
}
