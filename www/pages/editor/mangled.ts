// Undoes what mail, chat apps, blogs and input methods do to a link or a snippet, before it is read.
// These patterns are only for the maker and the Embed screen, which are always served as UTF-8.

import { ATTRIBUTES, COLORS } from "../../core/address/attribute-names.ts";

const CURLY = "“”„‟″‘’‚‛＂＇«»「」";
/** A curled quote ends a value only where the next attribute or the tag's end follows. */
const CURLED = new RegExp(
  `([=＝])\\s*[${CURLY}](.*?)[${CURLY}"'](?=\\s+(?:[\\w\\n-]+\\s*[=＝]|(?:wrap|locked|muted|autopilot|defer)\\b)|\\s*[/／]?[>＞]|\\s*$)`,
  "gsy",
);
const QUOTED = /[=＝]\s*(?:"[^"]*"|'[^']*')|[=＝]/g;
/** What people wrote themselves, a title or a name, and the ellipsis, which the engine reads in a map. */
const AS_TYPED =
  /(label\s*[=＝]\s*)("[^"]*"|'[^']*'|.*?(?=[&＆][^\s=＝&＆]+[=＝]|$))|((?:challenge|replay)[=＝]"?)([^"&]{1,200}(?=:))|…/gs;
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;

const plain = (text: string) =>
  text.normalize("NFKC").replace(INVISIBLE, "").replaceAll("\u2010", "-");

function straightened(text: string): string {
  let [result, from] = ["", 0];
  for (const { 0: found, index } of text.matchAll(QUOTED)) {
    if (index < from || found.length > 1) continue;
    CURLED.lastIndex = index;
    const [whole, sign, value = ""] = CURLED.exec(text) ?? [];
    if (!whole) continue;
    result += `${text.slice(from, index)}${sign}"${value.replaceAll('"', "&quot;")}"`;
    from = index + whole.length;
  }
  return result + text.slice(from);
}

/** Less the `>` that a reply puts before each line, and the escapes of a mail's raw source. */
function withoutMail(text: string): string {
  const quoting = /^[ \t>]*>(?=.*(?:<[a-z]|:\/\/))/m.exec(text)?.[0];
  const lines = quoting ? text.replace(new RegExp(`^${quoting} ?`, "gm"), "") : text;
  const isRaw =
    lines.includes("=3D") && !/=(?![\dA-F]{2}|\r?\n)/.test(lines) && /=3D.*=3D/s.test(lines);
  return isRaw ? lines.replace(/=\r?\n/g, "").replaceAll("=3D", "=") : lines;
}

/** Full-width signs, odd spaces and curled quotes become plain ones, in all but what is free text. */
export function normalised(pasted: string): string {
  const text = straightened(withoutMail(pasted.replaceAll("\r\n", "\n"))).replace(
    /&[\w#\n]{2,7};/g,
    (entity) => entity.replace("\n", ""),
  );
  let [result, from] = ["", 0];
  for (const { 0: whole, 1: label, 3: code, index } of text.matchAll(AS_TYPED)) {
    const name = label ?? code ?? "";
    result += plain(text.slice(from, index) + name) + whole.slice(name.length);
    from = index + whole.length;
  }
  return result + plain(text.slice(from));
}

/** Words have none of these: a parameter, an escape, or a map's rows. */
const OF_A_LINK = /[&=]|%[\da-f]{2}|[.…]\/|^[.…#xfiabcehso<>^v]*\/[.…#xfiabcehso<>^v/]*\W*$/i;
const PARAMETER = new RegExp(
  `^&(?:amp;)*(?:${[...ATTRIBUTES, ...Object.keys(COLORS)].join("|")})=$`,
);
const WORD = /^(?:[A-Z][a-z]*|.*[^\0-\x7f])/;
/** No mail program wraps wider than this, unless it must. */
const WIDEST = 100;

/**
 * The link that a text begins with, whole again if lines or spaces have broken it, and without the
 * words that follow it. `column` is where in its first line it begins.
 */
export function rejoined(text: string, column: number): string {
  const [paragraph = ""] = text.split(/\n\s*\n|\]\(|\s(?=\S*:\/\/)/);
  const parts = [...paragraph.matchAll(/\S+/g)];
  const endOf = ({ 0: part, index }: RegExpExecArray) => index + part.length;
  const last = parts.map(([part], at) => at === 0 || OF_A_LINK.test(part)).lastIndexOf(true);
  let end = parts[last] ? endOf(parts[last]) : 0;
  // The last line may hold only the end of a number or a name. Then the line before it is full.
  const widths = `${" ".repeat(column)}${paragraph.slice(0, end)}`
    .split("\n")
    .map(({ length }) => length);
  const [width = 0, before] = widths.reverse();
  const [tail, next = "", more] = /^\n\s*(\S+)([^\n]*)/.exec(paragraph.slice(end)) ?? [];
  const isFull = before ? width >= before : width <= WIDEST && !more?.trim();
  if (tail && isFull && !WORD.test(next)) end += tail.length - (more?.length ?? 0);
  // A code tells its own end.
  const hasCode = /(?:challenge|replay|pack)(?:=|%3d)/i.test(
    paragraph.slice(0, end).replace(/\s|label=[^&]*/g, ""),
  );
  const link = (hasCode ? paragraph : paragraph.slice(0, end)).replace(/\n[ \t]*/g, "");
  const mended = link.replace(/[&＆][^&＆=＝]{1,40}[=＝]/g, (start) => {
    const whole = plain(start).replace(/\s/g, "");
    return PARAMETER.test(whole) ? whole : start;
  });
  // Spaces belong only to a title, a name or a colour's brackets, whose escapes a chat app has undone.
  const spaced =
    /(label=.*?(?=&(?:amp;)*[\w-]+=|$)|(?:challenge|replay)=.*|(?:\(|%28)[\w .,/%]*?(?:\)|%29))|\s/gs;
  return mended.replace(/% ?([\dA-F]) ?(?=[\dA-F])/g, "%$1").replace(spaced, "$1");
}
