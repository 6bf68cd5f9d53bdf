// Attributes are typed by people, so they are read generously. The engine judges the options.

import { kindOf, OPTION_NAMES, type OptionName } from "../../engine/index.ts";
import { LOOK_CHOICES, THEMES } from "../../storage/records/choices.ts";
import type { PageRequest } from "../model/index.ts";
import { languageOf } from "../text/index.ts";
import { codeIn } from "./address.ts";
import { readFlag, readWord, type Tagged } from "./read-word.ts";

/** People put all sorts of signs between names, and paste lists with their brackets and quotes. */
const BETWEEN_NAMES = /[\s,;+|/\u3001[\]"'\u2018-\u201d]+/;

const namesIn = (word: string) => [...new Set(word.split(BETWEEN_NAMES))].filter(Boolean).sort();

function readOption(host: Tagged, name: OptionName): unknown {
  const kind = kindOf(name);
  if (kind === "flag") return readFlag(host, name);
  const word = readWord(host, name);
  if (!word) return undefined;
  if (kind === "map") return host.getAttribute(name);
  if (kind === "twists") return word === "none" ? [] : namesIn(word);
  if (kind === "date") {
    const [, year, ...rest] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(word) ?? [];
    return year ? [year, ...rest.map((part) => part.padStart(2, "0"))].join("-") : word;
  }
  return /^\d+$/.test(word) ? Number(word) : word;
}

/** The game page for shared links: undefined if none is named, false if it is no web address. */
export function readShareAddress(host: Tagged): URL | false | undefined {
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

function readCode(host: Tagged, name: string): string | undefined {
  return codeIn(host.getAttribute(name) ?? "").trim() || undefined;
}

/** The attributes that say which game it is, whatever its mode makes of them. */
export function readOptionWords(host: Tagged): Record<string, string | true> {
  // Either is the whole game, and no pack is spelled like a code.
  const challenge = readCode(host, "pack") ?? readCode(host, "challenge");
  if (challenge) return { challenge };
  const present = OPTION_NAMES.filter((name) => host.hasAttribute(name));
  const wordOf = (name: OptionName) => {
    const word = readWord(host, name);
    return word && name === "twists" ? namesIn(word).join() : word;
  };
  const words = Object.fromEntries(present.map((name) => [name, wordOf(name) ?? (true as const)]));
  return readFlag(host, "locked") === true ? { ...words, locked: true } : words;
}

export function readRequest(host: Tagged): PageRequest {
  const options = OPTION_NAMES.map((name) => [name, readOption(host, name)]);
  const [themeWord, lang] = [readWord(host, "theme"), readWord(host, "lang")];
  const theme = THEMES.find((known) => known === themeWord);
  const lookWord = readWord(host, "look");
  const look = LOOK_CHOICES.find((known) => known === lookWord);
  const [muted, autopilot] = [readFlag(host, "muted"), readFlag(host, "autopilot")];
  const [locked, compact] = [readFlag(host, "locked"), readFlag(host, "compact")];
  const replies = host.getAttribute("replies")?.trim() || undefined;
  const makesSense = {
    theme: theme === themeWord,
    look: look === lookWord,
    "share-url": readShareAddress(host) !== false,
    muted: typeof muted !== "string",
    autopilot: typeof autopilot !== "string",
    locked: typeof locked !== "string",
    compact: typeof compact !== "string",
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
    replay: readCode(host, "replay"),
    challenge: readCode(host, "challenge"),
    pack: readCode(host, "pack"),
    room: readWord(host, "room"),
    // A table needs every reader to get the same game, whatever their device and their choices.
    locked: locked === true || !!replies,
    label: host.getAttribute("label") ?? undefined,
    replies,
    compact: compact === true,
    nonsense: Object.entries(makesSense).find(([, does]) => !does)?.[0],
  };
}
