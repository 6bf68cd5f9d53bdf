// Lowers the commonest of the newer syntax in fewer bytes than esbuild, which then does the rest.
// Its own way gives each `?.` and `??` a variable, each private member a WeakMap and each field a call.
import type { AnyNode, CallExpression, ChainExpression, Class, MemberExpression } from "acorn";
import { ancestor, simple } from "acorn-walk";
import { rewrite, type Source } from "./rewrite.ts";

/** What is held is taken at once, with nothing run between, so one variable serves everywhere. */
const NULLISH_HELPERS = `
let __held;
const __isMissing = (value) => (__held = value) == null;
const __take = (value = __held) => ((__held = null), value);
const __nothing = Object.create(null);
const __orNothing = (value) => (value == null ? __nothing : value);
const __or = (value, other) => (value == null ? other : value);`;

type Link = MemberExpression | CallExpression;

const before = (link: Link) => (link.type === "MemberExpression" ? link.object : link.callee);

/** From the first optional one on. */
function linksOf({ expression }: ChainExpression): Link[] {
  const links: Link[] = [];
  let node: AnyNode = expression;
  for (; node.type === "MemberExpression" || node.type === "CallExpression"; node = before(node))
    links.unshift(node);
  return links.slice(links.findIndex(({ optional }) => optional));
}

/** It does no harm to work it out when it is not needed. */
const isInert = (node: AnyNode): boolean =>
  node.type === "Literal" ||
  (node.type === "ArrayExpression" && !node.elements.length) ||
  (node.type === "ObjectExpression" && !node.properties.length);

const isByName = (link: Link) => link.type === "MemberExpression" && !link.computed;

const isPlainRead = (link: Link) =>
  link.optional && isByName(link) && (link as MemberExpression).property.type === "Identifier";

/** These need the object as well as what is read from it. */
const callsMethod = (link: Link) =>
  link.type === "CallExpression" &&
  link.optional &&
  ["MemberExpression", "ChainExpression"].includes(link.callee.type);

const usesObject = (parent: AnyNode, chain: AnyNode) =>
  (parent.type === "CallExpression" && parent.callee === chain) ||
  (parent.type === "TaggedTemplateExpression" && parent.tag === chain) ||
  (parent.type === "UnaryExpression" && parent.operator === "delete");

function lowerNullish({ tree, text, tokens }: Source): string {
  const operators = tokens.filter(({ type }) => ["?.", "??"].includes(type.label));
  const replaceOperatorAfter = ({ end }: AnyNode, replacement: string) => {
    const operator = operators.find(({ start }) => start >= end);
    if (operator) text.update(operator.start, operator.end, replacement);
  };
  ancestor(tree, {
    LogicalExpression({ operator, left, right, start, end }) {
      if (operator !== "??") return;
      const [opening, middle] = isInert(right) ? ["__or(", ","] : ["(!__isMissing(", ")?__take():"];
      replaceOperatorAfter(left, middle);
      text.prependRight(start, ` ${opening}`).appendLeft(end, ")");
    },
    ChainExpression(chain, _, ancestors) {
      const links = linksOf(chain);
      if (links.some(callsMethod) || usesObject(ancestors.at(-2) as AnyNode, chain)) return;
      if (links.every(isPlainRead)) {
        for (const link of links) replaceOperatorAfter(before(link), ").");
        text.prependRight(chain.start, " __orNothing(".repeat(links.length));
        return;
      }
      const optional = links.filter((link) => link.optional);
      for (const link of optional) {
        const next = link === optional.at(-1) ? "" : "__isMissing(";
        replaceOperatorAfter(before(link), `)?void 0:${next}__take()${isByName(link) ? "." : ""}`);
      }
      text.prependRight(chain.start, "(__isMissing(").appendLeft(chain.end, ")");
    },
  });
  return NULLISH_HELPERS;
}

const privateNamesOf = ({ body }: Class) =>
  body.body.flatMap((member) =>
    "key" in member && member.key.type === "PrivateIdentifier" ? member.key.name : [],
  );

/**
 * Symbols, like private names, are left out of `Object.keys` and JSON. Each class numbers its own
 * from 0, so one that extends another is left alone. That also hides the element's from its page.
 */
function lowerPrivate({ tree, text, tokens }: Source): string {
  const classes: Class[] = [];
  simple(tree, { Class: (each) => classes.push(each) });
  let count = 0;
  tokens.forEach(({ type, start, end }, place) => {
    if (type.label !== "privateId") return;
    const name = text.original.slice(start + 1, end);
    // An inner class comes before the one around it.
    const owner = classes.find(
      (each) => each.start < start && end < each.end && privateNamesOf(each).includes(name),
    );
    if (!owner || owner.superClass) return;
    const number = privateNamesOf(owner).indexOf(name);
    const [last, symbol] = [tokens[place - 1], `__private${number}`];
    if (last?.type.label === ".") text.update(last.start, end, `[${symbol}]`);
    else if (last?.type.label !== "?." && tokens[place + 1]?.type.label === "in")
      text.update(start, end, ` ${symbol}`);
    else text.update(start, end, `[${symbol}]`);
    count = Math.max(count, number + 1);
  });
  return Array.from({ length: count }, (_, number) => `const __private${number} = Symbol();`).join(
    "",
  );
}

/**
 * A method assigns them, where a constructor's parameters cannot hide the names that they use. That
 * is the same as defining them, since TypeScript allows no accessor of the same name.
 */
function lowerFields({ tree, text }: Source): string {
  simple(tree, {
    Class({ superClass, body: { body: members, start } }) {
      const fields = members.flatMap((each) =>
        each.type === "PropertyDefinition" && !each.static ? each : [],
      );
      const [maker] = members.flatMap((each) =>
        each.type === "MethodDefinition" && each.kind === "constructor" ? each.value : [],
      );
      const hasPlainKeys = fields.every(
        ({ key, computed }) =>
          key.type === "Identifier" && (!computed || key.name.startsWith("__private")),
      );
      // A parameter's default is worked out after the fields.
      const hasPlainParameters = maker?.params.every(({ type }) => type === "Identifier") ?? true;
      if (superClass || !fields.length || !hasPlainKeys || !hasPlainParameters) return;
      const assignments = fields.map(({ key, computed, value }) => {
        const name = text.slice(key.start, key.end);
        const given = value ? text.slice(value.start, value.end) : "void 0";
        return `this${computed ? `[${name}]` : `.${name}`} = (${given});`;
      });
      for (const field of fields) text.remove(field.start, field.end);
      text.appendLeft(start + 1, `[__fields]() {${assignments.join("")}}`);
      if (maker) text.appendLeft(maker.body.start + 1, "this[__fields]();");
      else text.appendLeft(start + 1, "constructor() {this[__fields]();}");
    },
  });
  return "const __fields = Symbol();";
}

export const lower = (code: string) =>
  [lowerPrivate, lowerFields, lowerNullish].reduce(rewrite, code);

/** TypeScript has seen that no constant is assigned to, and one keyword gzips better than two. */
export const withoutConst = (code: string) =>
  rewrite(code, ({ tree, text }) => {
    simple(tree, {
      VariableDeclaration({ kind, start }) {
        if (kind === "const") text.update(start, start + kind.length, "let");
      },
    });
    return "";
  });
