// A script in ASCII has each Chinese character as an escape of six bytes, which gzip packs badly.
// This spells each as two letters instead, and the script reads them back.
import type { AnyNode } from "acorn";
import { ancestor } from "acorn-walk";
import { rewrite } from "./rewrite.ts";
import { fail } from "./shell.ts";

/** The commonest in a script come first, since gzip has the shortest codes for those. */
const LETTERS = "etnorsiaclduhpfmgbwyvkxSMTAEOCLIRDNjPzFBWHqUGVKJXYZQ";

const CHINESE = /\p{Script=Han}/u;
/** In a text that is spelled, letters are spelled too. */
const SPELLED = /[a-zA-Z]|[^\0-~]/g;

const reader = (letters: string, steps: string[]) => `
const __signs = {};
"${steps.join()}".split(",").reduce((last, step, place) => {
  const unit = last + parseInt(step, 36);
  __signs["${letters}"[place % ${letters.length}] + "${letters}"[(place / ${letters.length}) | 0]] = String.fromCharCode(unit);
  return unit;
}, 0);
const __signOf = (pair) => __signs[pair];
const __read = (text) => text.replace(/[a-z]{2}/gi, __signOf);
const __readAround = (texts, ...values) => String.raw({ raw: texts.map(__read) }, ...values);`;

/** Where a call cannot stand for it, or a tag would be given other text. */
const mustStay = (parent: AnyNode, node: AnyNode) =>
  parent.type === "TaggedTemplateExpression" ||
  (parent.type === "NewExpression" && parent.callee === node);

export const spellChinese = (code: string) =>
  rewrite(code, ({ tree, text }) => {
    const pieces: { start: number; end: number; words: string; isQuoted: boolean }[] = [];
    // The walk passes over a property's name, unless it is computed.
    ancestor(tree, {
      Literal(node, _, ancestors) {
        const { start, end, value } = node;
        if (typeof value !== "string" || !CHINESE.test(value)) return;
        if (mustStay(ancestors.at(-2) as AnyNode, node)) return;
        pieces.push({ start, end, words: value, isQuoted: true });
      },
      TemplateLiteral(node, _, ancestors) {
        if (!node.quasis.some(({ value }) => CHINESE.test(value.cooked ?? ""))) return;
        if (mustStay(ancestors.at(-2) as AnyNode, node)) return;
        text.prependRight(node.start, " __readAround");
        for (const { start, end, value } of node.quasis)
          if (value.cooked) pieces.push({ start, end, words: value.cooked, isQuoted: false });
      },
    });
    const signs = [...new Set(pieces.flatMap(({ words }) => words.match(SPELLED) ?? []))].sort();
    const letters = LETTERS.slice(0, Math.ceil(Math.sqrt(signs.length)));
    if (signs.length > letters.length ** 2) fail("There are too many characters to spell.");
    const pairOf = (sign: string) => {
      const place = signs.indexOf(sign);
      return `${letters[place % letters.length]}${letters[Math.floor(place / letters.length)]}`;
    };
    for (const { start, end, words, isQuoted } of pieces) {
      const quoted = JSON.stringify(words.replace(SPELLED, pairOf));
      const inTemplate = quoted.slice(1, -1).replace(/[`$]/g, "\\$&");
      text.update(start, end, isQuoted ? ` /*#__PURE__*/__read(${quoted})` : inTemplate);
    }
    const units = signs.map((sign) => sign.charCodeAt(0));
    return reader(
      letters,
      units.map((unit, place) => (unit - (units[place - 1] ?? 0)).toString(36)),
    );
  });
