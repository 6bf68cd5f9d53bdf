// The one reader of addresses. They reach us through chat apps, Markdown and people's typing,
// so what those add is taken off. A value that is still wrong gets its message from the element.
import { ATTRIBUTES, COLORS } from "./attribute-names.ts";

export interface Address {
  /** By name in lower case. Of two with one name, the last. */
  parameters: Map<string, string>;
  /** What follows `#replay=`; the engine finds the code within it. */
  replay: string | undefined;
  /** The same for `#tanchi-replay=`, as in a post, where `#replay=` might be the post's own. */
  postReplay: string | undefined;
  /** The id or the number of the post's game that it came from. */
  postGame: string | undefined;
}

/** `#replay=`, with either sign escaped, once or twice, or with other things between the two. */
const REPLAY = /(?:#|%(?:25)?23)(?:[^#]*?[&?;/])?(tanchi\\?-)?replay\\?(?:=|%(?:25)?3d)/i;
const GAME = /tanchi\\?-game\\?(?:=|%(?:25)?3d)(.*?)(?:&|%(?:25)?26)/i;
/** What a site that routes by its fragment has there before our part. */
const ROUTE = /^#[!/].*?(?=[?&](?:amp;)?tanchi\\?-)/i;
/** A label may hold anything, even unescaped, so it ends only where a parameter or a replay begins. */
const LABEL =
  /(^[^#]*?[?&;]label=)(.*?)(?=&(?:amp;|amp%3B|#0?38;)*(?:[\w-]+=|(?:wrap|locked|muted|autopilot)?(?:[&#]|$))|#(?:[\w-]*$|[!/]|.*=|.*%3d)|\?\w+=|$)/is;
const NAMES = [...ATTRIBUTES, ...Object.keys(COLORS), "script"].join("|");
/** A Chinese keyboard's `?`, `&` and `=` around a name, as typed or as a browser escapes them. */
const WIDE_PAIR = new RegExp(
  `([?&#\uff1f\uff06]|%EF%BC%(?:9F|86))(${NAMES})(?:[=\uff1d]|%EF%BC%9D)`,
  "gi",
);
// These are strings because the build keeps strings in ASCII, but not patterns.
const CHINESE_ENDING = "[，、；：！？）」』】”\\p{Script=Han}].*";
const PUNCTUATION = `[,;:!?)\\]"'’*\\\\]+[.。]?`;
/** What a sentence around a link leaves on its end. It is slow to compile, and few pages need it. */
const SENTENCE = `((?:${PUNCTUATION})?${CHINESE_ENDING}|${PUNCTUATION})$`;

/** What is left of `<link>` after a map's last slash. No row is so short. */
const CLOSED = /\/[>\uff1e\u300b][.\u3002]?$/;

export function unescaped(text: string): string {
  // This leaves a stray `%` alone, where `decodeURIComponent` would throw.
  return new URLSearchParams(`_=${text.replaceAll("&", "%26")}`).get("_") ?? "";
}

/** A rock typed as `#` began the address's fragment, which is then the rest of the map. */
function rejoinMap(query: string, fragment: string): string {
  const [cells = ""] = unescaped(fragment).split(/[&?]/);
  const isMap = /^#[^deghj-uwyz]*$/i.test(cells) || /^#\S*[.#]\/|^#.*\/[.#]/.test(cells);
  return /[?&;]map=[^&]*$/i.test(query) && isMap ? query + fragment : query;
}

function withoutSentence(name: string, value: string): string {
  if (["share-url", "script", "replay", "challenge", "replies"].includes(name)) return value;
  // A colour may end in a bracket of its own.
  if (/^\w+\(.*\)$/.test(value)) return value;
  // Between two names, a Chinese comma is not the end of the link.
  const list = name === "twists" ? value.replace(/[\uff0c\u3001\uff1b]\s*(?=[a-z])/gi, ",") : value;
  const trimmed = list.replace(new RegExp(SENTENCE, "su"), "");
  if (name !== "map") return trimmed.replace(/[\s.\u3002/>_]+$/, "") || value;
  // A full stop is floor too, unless it would make the last row longer than the first.
  const rows = trimmed
    .replace(/\\(?=[#<>.])/g, "")
    .replace(CLOSED, "/")
    .split("/");
  const [first = "", last = ""] = [rows[0], rows.at(-1)];
  const isStop =
    rows.length > 1 && /[.\u3002]$/.test(last) && [1, first.length + 1].includes(last.length);
  return rows.join("/").slice(0, isStop ? -1 : undefined) || value;
}

function readParameters(query: string): Map<string, string> {
  // With no plain `=` in it, the whole query has been escaped.
  const text = (query.includes("=") ? query : unescaped(query)).replace(
    /&(amp;|amp%3B|#0?38;)+/gi,
    "&",
  );
  // A chat app adds its own `?from=…` to a query as it would to a bare address.
  const pairs = text
    .split("&")
    .flatMap((pair) =>
      /^\??share-url=/i.test(pair) ? [pair.replace(/^\?/, "")] : pair.split("?"),
    );
  return new Map(
    pairs.filter(Boolean).map((pair) => {
      const [typedName = "", ...value] = pair.split("=");
      const name = withoutSentence("", unescaped(typedName)).trim().toLowerCase();
      return [name, withoutSentence(name, unescaped(value.join("=")))];
    }),
  );
}

/** A link that was escaped a second time has no escapes but those of its first escapes' percent signs. */
export function unescapedCode(text: string): string {
  const isTwice = !/%(?!25|3a|26vs|3d)/i.test(text.replace(/(:[\w-]{12}).*?(&vs=|$)/gs, "$1"));
  return isTwice ? unescaped(unescaped(text).replaceAll("+", "%2B")) : unescaped(text);
}

export function readAddress(typed: string): Address {
  const address = typed.replace(
    WIDE_PAIR,
    (_, sign, name) => `${unescaped(sign).normalize("NFKC")}${name}=`,
  );
  const label = LABEL.exec(address)?.[2];
  const href = address.replace(LABEL, "$1");
  const marker = REPLAY.exec(href);
  const { search, hash } = new URL(href.slice(0, marker?.index).replace(/&#0?38;/g, "&"));
  // An empty fragment is a last rock too.
  const fragment = hash || (href.slice(0, marker?.index).endsWith("#") ? "#" : "");
  const code = marker ? unescapedCode(href.slice(marker.index + marker[0].length)) : undefined;
  const parameters = readParameters(rejoinMap(search, fragment));
  if (label) parameters.set("label", unescaped(label));
  const game = marker && GAME.exec(marker[0])?.[1];
  return {
    parameters,
    postGame: game ? unescaped(game) : undefined,
    replay: marker?.[1] ? undefined : code,
    postReplay: marker?.[1] ? code : undefined,
  };
}

/** The same address, less a replay in its fragment or, on our own page, in its query. */
export function withoutReplay(href: string, alsoInQuery = false): string {
  const marker = REPLAY.exec(href.replace(LABEL, (all) => " ".repeat(all.length)));
  const rest = href.slice(0, marker?.index) + (ROUTE.exec(marker?.[0] ?? "")?.[0] ?? "");
  return alsoInQuery
    ? rest.replace(/([?&](?:amp;)?)replay=[^&#]*&?/i, "$1").replace(/[?&]$/, "")
    : rest;
}

/** The code in a link, or a text that is no link as it is. */
export function codeIn(text: string): string {
  if (!/^\s*https?:\/\//i.test(text)) return text;
  const { parameters, replay, postReplay } = readAddress(text.replace(/^[^?#]*/, "tanchi:"));
  return replay ?? postReplay ?? parameters.get("challenge") ?? parameters.get("replay") ?? text;
}

/**
 * A parameter that is about the reader: a login, a newsletter's mark or an email address. With the
 * first four, WordPress shows a reader their held comment, or an author their draft.
 */
const PRIVATE =
  /^(unapproved|moderation-hash|replytocom|preview\w*|utm_\w+|mc_\w+|\w*clid|code|sid|uid|user\w*|([\w-]*[_-])?(\w*token|(api)?key|secret|auth|\w*sess(ion)?(id)?|pass(word)?|pwd|e?mail|phone|openid|nonce|sig(n|nature)?))=|@|%40/i;

/**
 * A post's address up to its fragment, as it may be sent to others. Some of its query may be what
 * finds the post, and its canonical address, if it has one, tells which.
 */
export function publicAddress(href: string, canonical = ""): string {
  const [page = "", query = ""] = href.replace(/#.*/, "").split(/\?(.*)/);
  // Some sites give every page the address of their front page.
  const isNamed = canonical.split("?")[0] === page && !/^[^/]*\/\/[^/]*\/$/.test(canonical);
  const kept = query.split("&").filter((pair) => pair && !PRIVATE.test(pair));
  return isNamed ? canonical : [page, kept.join("&")].join(kept.length ? "?" : "");
}
