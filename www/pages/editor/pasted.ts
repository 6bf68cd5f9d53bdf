// Reads back whatever Tanchi has written: a snippet, a frame, a link, a code, a pack or a map.
import { decodeHTML } from "entities/decode";
import { Parser } from "htmlparser2";
import { readAddress, unescaped } from "../../core/address/address.ts";
import { ATTRIBUTES, COLORS } from "../../core/address/attribute-names.ts";
import { isForScore, recordedIn } from "../../engine/index.ts";
import { isLikelyPuzzle } from "../../engine/maker.ts";
import { normalised, rejoined } from "./mangled.ts";
import { codeOf, type Tag } from "./tag.ts";

const NAMES = [...ATTRIBUTES, ...Object.keys(COLORS)];
/** More than the longest code, with all that may stand around it. */
const MOST_CHARACTERS = 2_100_000;
const LINK = /(?:https?|file):\/\/.*|(?:\?|\.html#)[\w-]+(?:=|%3d).*|#(?:tanchi-)?replay.*/is;
const SHORTCODE = /\{\{<\s*tanchi\s(.*?)>\}\}/s;
/** A code begins with its version, and has none of a map's floor. */
const CODE = /^["“'\s]*(?:[^:/]{1,80}:)?[1-9][\w\s-]{8,}/;
/** A pack begins with its version, and with a length that is far from the greatest. */
const PACK = /^P[A-d][\w\s*\\-]{16,}/;

/** What any element may have. Another attribute is more likely one of ours that was mistyped or cut. */
const HARMLESS =
  /^(?:id|class|style|title|slot|part|role|dir|hidden|tabindex|width|height|on\w+|(?:data|aria|v)-.*|.*[:@].*)$/;

/** What was pasted is not whole, or not ours. */
export class Unreadable {
  /** `attribute` is one that the game does not have. */
  constructor(readonly attribute?: string) {}
}

const known = (pairs: Iterable<[string, string]>): Tag =>
  Object.fromEntries([...pairs].filter(([name]) => NAMES.includes(name)));

/** A run that can be raced is offered as a challenge, and any other to be watched. */
function fromCode(signed: string): Tag {
  const game = recordedIn(codeOf(signed))?.game;
  return game && !isForScore(game) ? { replay: signed } : { challenge: signed.trim() || "-" };
}

function fromLink(text: string): Tag {
  // The maker and the Embed screen are handed their game in the fragment.
  const tail = text.replace(/^[^?#]*\/(?:embed|maker)(?:\.html)?(?:\?[^#]*)?#/, "?");
  const href = tail.replace(/^[^?#]*/, "tanchi:");
  const { replay, postReplay } = readAddress(href);
  const code = replay ?? postReplay;
  if (code !== undefined) return fromCode(code);
  const { parameters } = readAddress(href);
  const [tag, script] = [known(parameters), parameters.get("script")];
  // Trackers add parameters of their own, but with plain names.
  const broken = [...parameters.keys()].find((name) => /[^\w.[\]-]/.test(name));
  if (broken) throw new Unreadable(broken);
  // The title comes first, so with nothing else the link has been cut.
  if (Object.keys(tag).every((name) => name === "label")) throw new Unreadable();
  return { ...tag, ...(script && { script }) };
}

/** An editor may have made one dash of the two before a property. */
function colorsIn(style = ""): Tag {
  const colors = Object.entries(COLORS).flatMap(([name, property]) => {
    const value = new RegExp(`${property.slice(2)}\\s*:\\s*#?([^;]+)`).exec(
      style.replaceAll("\n", ""),
    )?.[1];
    return value ? [[name, value.replace(/(\(.*\))|\s/g, "$1")]] : [];
  });
  return Object.fromEntries(colors);
}

/** Where slashes part a map's rows, a line break is the mail program's. */
const unbroken = ([name, value]: [string, string]): [string, string] => {
  if (name === "share-url") return [name, value.replace(/\s/g, "").replace(/&(?:amp;)+/g, "&")];
  const isBreakMeant =
    name === "label" || name === "twists" || (name === "map" && !value.includes("/"));
  return [name, isBreakMeant ? value : value.replace(/\n[ \t]*/g, "")];
};

function fromMarkup(text: string): Tag | undefined {
  const first = new Map<string, Record<string, string>>();
  const onopentag = (name: string, attributes: Record<string, string>) => {
    // A script under another name is ours if it is written as we write it.
    const isOurs =
      /tanchi/i.test(attributes.src ?? "") || ("defer" in attributes && "data-pjax" in attributes);
    if (!first.has(name) && (name !== "script" || isOurs)) first.set(name, attributes);
  };
  new Parser({ onopentag }).end(text);
  const [game, script] = [first.get("tanchi-snake"), first.get("script")?.src];
  if (game) {
    const strange = Object.keys(game).find((name) => !NAMES.includes(name) && !HARMLESS.test(name));
    if (strange) throw new Unreadable(strange);
    const attributes = known(Object.entries(game).map(unbroken));
    return { mode: "classic", ...attributes, ...colorsIn(game.style), ...(script && { script }) };
  }
  const address = first.get("iframe")?.src ?? first.get("a")?.href;
  return address === undefined
    ? undefined
    : fromLink(rejoined(address.replace(/\n[ \t]*/g, ""), 0));
}

/** Less the quotes or the Markdown fence that it was copied with. */
const unquoted = (text: string) =>
  text
    .trim()
    .replace(/^(?:```\w*\r?\n|["'`“„‘])(.*?)(?:```|["'`”“’])$/s, "$1")
    .trim();

/** A map as it stands in a snippet or a link. */
export const unwrappedMap = (text: string) => unescaped(decodeHTML(unquoted(text)));

/** Nothing, if it can only be meant as a map. Throws `Unreadable`. */
function readWrapped(pasted: string): Tag | undefined {
  const bare = unquoted(pasted.slice(0, MOST_CHARACTERS));
  const decoded = /^&lt;[a-z]{3}/.test(bare) ? decodeHTML(bare) : bare;
  const text = normalised(decoded).replace(SHORTCODE, "<tanchi-snake $1>");
  const tag = fromMarkup(/^[\w-]+\s*=\s*["']/.test(text) ? `<tanchi-snake ${text}>` : text);
  if (tag) return tag;
  if (/<\/?tanchi|snake>/i.test(text)) throw new Unreadable();
  if (/^[\w-]+=/.test(text)) return fromLink(`?${rejoined(text, 0)}`);
  const link = LINK.exec(text);
  if (link) return fromLink(rejoined(link[0], link.index - text.lastIndexOf("\n", link.index) - 1));
  const signed = bare.replace("：", ":");
  if (/[/.]./s.test(signed)) return undefined;
  if (PACK.test(bare) && /[A-Z\d].*[A-Z\d]/s.test(bare.slice(2, 18))) return { pack: bare };
  return CODE.test(signed) ? fromCode(signed) : undefined;
}

/** Whether it is meant as something else than a map, however well. */
export function isWrapped(text: string): boolean {
  try {
    return !!readWrapped(text);
  } catch {
    return true;
  }
}

/** The tag may still have a fault. A map that names no mode is a puzzle's if it looks like one. */
export function readPasted(text: string): Tag {
  const tag = readWrapped(text) ?? { map: unwrappedMap(text.slice(0, MOST_CHARACTERS)) };
  return !tag.mode && tag.map && isLikelyPuzzle(tag.map) ? { ...tag, mode: "puzzle" } : tag;
}
