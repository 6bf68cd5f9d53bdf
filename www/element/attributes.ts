// Attributes are typed by people, so they are read generously. The engine judges the options.
import type { PageRequest } from "../app/surroundings.ts";
import type { OptionName } from "../engine/index.ts";
import { LOOK_CHOICES, THEMES } from "../storage/settings.ts";
import { languageOf } from "../text/index.ts";
import { OPTIONS } from "./attribute-names.ts";

/** An attribute without its spaces, letter case and full-width forms; blank counts as absent. */
function readWord(host: Element, name: string): string | undefined {
  return host.getAttribute(name)?.normalize("NFKC").trim().toLowerCase() || undefined;
}

/** True, false, undefined if absent, or the text if it is no flag. */
function readFlag(host: Element, name: string): boolean | string | undefined {
  if (!host.hasAttribute(name)) return undefined;
  const word = readWord(host, name) ?? name;
  if ([name, "true", "1", "yes", "on"].includes(word)) return true;
  return ["false", "0", "no", "off"].includes(word) ? false : word;
}

/** People put all sorts of signs between names, and paste lists with their brackets and quotes. */
const BETWEEN_NAMES = /[\s,;+|/\u3001[\]"'\u2018-\u201d]+/;

const namesIn = (word: string) => [...new Set(word.split(BETWEEN_NAMES))].filter(Boolean).sort();

function readOption(host: Element, name: OptionName): unknown {
  if (name === "wrap") return readFlag(host, name);
  const word = readWord(host, name);
  if (!word) return undefined;
  if (name === "map") return host.getAttribute(name);
  if (name === "twists") return namesIn(word);
  if (name === "date") {
    const [, year, ...rest] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(word) ?? [];
    return year ? [year, ...rest.map((part) => part.padStart(2, "0"))].join("-") : word;
  }
  return /^\d+$/.test(word) ? Number(word) : word;
}

/** The game page for shared links: undefined if none is named, false if it is no web address. */
export function readShareAddress(host: Element): URL | false | undefined {
  const typed = host.getAttribute("share-url")?.trim();
  if (!typed) return undefined;
  try {
    // A path is allowed, but not any stray word, which would count as one.
    const address = new URL(typed, /^\.*\//.test(typed) ? document.baseURI : undefined);
    return /^https?:$/.test(address.protocol) && address;
  } catch {
    return false;
  }
}

/** The option attributes that are there, whatever their mode makes of them. */
export function readOptionWords(host: Element): Record<string, string | true> {
  const present = OPTIONS.filter((name) => host.hasAttribute(name));
  const wordOf = (name: OptionName) => {
    const word = readWord(host, name);
    return word && name === "twists" ? namesIn(word).join() : word;
  };
  return Object.fromEntries(present.map((name) => [name, wordOf(name) ?? true]));
}

export function readRequest(host: Element): PageRequest {
  const options = OPTIONS.map((name) => [name, readOption(host, name)]);
  const [themeWord, lang] = [readWord(host, "theme"), readWord(host, "lang")];
  const theme = THEMES.find((known) => known === themeWord);
  const lookWord = readWord(host, "look");
  const look = LOOK_CHOICES.find((known) => known === lookWord);
  const [muted, autopilot] = [readFlag(host, "muted"), readFlag(host, "autopilot")];
  const makesSense = {
    theme: theme === themeWord,
    look: look === lookWord,
    "share-url": readShareAddress(host) !== false,
    muted: typeof muted !== "string",
    autopilot: typeof autopilot !== "string",
  };
  return {
    options: Object.fromEntries(options.filter(([, value]) => value !== undefined)),
    settings: {
      theme,
      look,
      lang: lang ? languageOf(lang) : undefined,
      muted: typeof muted === "boolean" ? muted : undefined,
    },
    autopilot: autopilot === true,
    replay: host.getAttribute("replay")?.trim() || undefined,
    nonsense: Object.entries(makesSense).find(([, does]) => !does)?.[0],
  };
}
