// Reads back whatever Tanchi has written: a snippet, a frame, a link, a code or a map.
import { decodeHTML } from "entities/decode";
import { Parser } from "htmlparser2";
import { readAddress, unescaped } from "../../element/address.ts";
import { ATTRIBUTES, COLORS } from "../../element/attribute-names.ts";
import { isForScore, recordedIn } from "../../engine/index.ts";
import { codeOf, type Tag } from "./tag.ts";

const NAMES = [...ATTRIBUTES, ...Object.keys(COLORS)];
/** More than the longest code, with all that may stand around it. */
const MOST_CHARACTERS = 2_100_000;
const LINK = /(?:https?|file):\/\/.*|(?:\?|\.html#)[\w-]+(?:=|%3d).*|#(?:tanchi-)?replay.*/is;
const SHORTCODE = /\{\{<\s*tanchi\s(.*?)>\}\}/s;
/** A code begins with its version, and has none of a map's floor. */
const CODE = /^["“'\s]*(?:[^:/]{1,80}:)?[1-9][\w\s-]{8,}/;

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
  const { parameters } = readAddress(href.replace(/\s.*/s, ""));
  const script = parameters.get("script");
  return { ...known(parameters), ...(script && { script }) };
}

function colorsIn(style = ""): Tag {
  const declared = new Map(
    style.split(";").map((part) => part.split(":").map((word) => word.trim()) as [string, string]),
  );
  const colors = Object.entries(COLORS).filter(([, property]) => declared.get(property));
  return Object.fromEntries(
    colors.map(([name, property]) => [name, declared.get(property)?.replace(/^#/, "")]),
  );
}

function fromMarkup(text: string): Tag | undefined {
  const first = new Map<string, Record<string, string>>();
  const onopentag = (name: string, attributes: Record<string, string>) => {
    // A script under another name is ours if it is written as we write it.
    const isOurs =
      /tanchi/i.test(attributes.src ?? "") || ("defer" in attributes && "data-pjax" in attributes);
    if (!first.has(name) && (name !== "script" || isOurs)) first.set(name, attributes);
  };
  // A blog that shows a snippet curls its quotes.
  new Parser({ onopentag }).end(text.replace(/=[“”″]([^“”″"]*)[“”″]/g, '="$1"'));
  const [game, script] = [first.get("tanchi-snake"), first.get("script")?.src];
  if (game)
    return {
      mode: "classic",
      ...known(Object.entries(game)),
      ...colorsIn(game.style),
      ...(script && { script }),
    };
  const address = first.get("iframe")?.src ?? first.get("a")?.href;
  return address === undefined ? undefined : fromLink(address);
}

/** Less the quotes or the Markdown fence that it was copied with. */
const unquoted = (text: string) =>
  text
    .trim()
    .replace(/^(?:```\w*\r?\n|["'`“])(.*?)(?:```|["'`”])$/s, "$1")
    .trim();

/** A map as it stands in a snippet or a link. */
export const unwrappedMap = (text: string) => unescaped(decodeHTML(unquoted(text)));

/** Nothing, if it can only be meant as a map. */
export function readWrapped(pasted: string): Tag | undefined {
  const text = unquoted(pasted.slice(0, MOST_CHARACTERS)).replace(SHORTCODE, "<tanchi-snake $1>");
  const markup = /^&lt;[a-z]{3}/.test(text) ? decodeHTML(text) : text;
  const tag = fromMarkup(/^[\w-]+=["“”]/.test(markup) ? `<tanchi-snake ${markup}>` : markup);
  if (tag) return tag;
  const link = /^[\w-]+=/.test(text) ? `?${text}` : LINK.exec(text)?.[0];
  if (link) return fromLink(link);
  const signed = text.replace("：", ":");
  return CODE.test(signed) && !/[/.]./s.test(signed) ? fromCode(signed) : undefined;
}

/** The tag may still have a fault. */
export const readPasted = (text: string): Tag =>
  readWrapped(text) ?? { map: unwrappedMap(text.slice(0, MOST_CHARACTERS)) };
