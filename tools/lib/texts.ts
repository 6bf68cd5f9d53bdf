// Takes the texts out of a script, to be packed with the wasm, which does better than gzip. It goes
// by syntax alone: strings, templates, and arrays and objects that hold mostly strings.
import type { AnyNode, ArrayExpression, ObjectExpression, TemplateLiteral } from "acorn";
import { base, recursive, type WalkerCallback } from "acorn-walk";
import { rewrite } from "./rewrite.ts";

/** Between two texts, and where a template has a value. */
const [BETWEEN, HOLE] = ["\0", "\x01"];

/** What is shorter costs less than the number that would stand for it. */
const LEAST_LENGTH = 14;
const LEAST_JSON_LENGTH = 40;

/** A tag knows a template by its array, so each has one that lasts. */
const READERS = `
const __texts = __packedText.split(${JSON.stringify(BETWEEN)});
const __templates = __texts.map((text) => {
  const raw = text.split(${JSON.stringify(HOLE)});
  return Object.assign(raw, { raw });
});
const __template = (number, ...values) => String.raw(__templates[number], ...values);
const __filled = (data, values) => {
  if (data === null) return values.shift();
  if (typeof data === "object")
    for (const key of Object.keys(data)) data[key] = __filled(data[key], values);
  return data;
};
const __data = (number, ...values) => __filled(JSON.parse(__texts[number]), values);`;

/** UTF-8 has no place for half of a surrogate pair. */
const canMove = (text: string) =>
  !text.includes(BETWEEN) && !text.includes(HOLE) && !/\p{Surrogate}/u.test(text);

/** A script in ASCII has six bytes for any other character. */
const isWorthMoving = (text: string) => text.length >= LEAST_LENGTH || /[^\0-~]/.test(text);

/** Without its brackets, `(a, b)` would be two arguments. */
const canBeArgument = (node: AnyNode | null): node is AnyNode =>
  !!node && node.type !== "SequenceExpression" && node.type !== "SpreadElement";

type Collection = ArrayExpression | ObjectExpression;

/** A member of a collection, and what comes before it in JSON. */
type Member = [label: string, value: AnyNode];

function memberOf(node: AnyNode | null): Member | undefined {
  if (node?.type !== "Property") return canBeArgument(node) ? ["", node] : undefined;
  const { key, value, computed, method, kind } = node;
  const name = key.type === "Literal" ? `${key.value}` : key.type === "Identifier" ? key.name : "";
  // An object puts numbers before its other keys, and so would take its values in another order.
  const isPlain = !computed && !method && kind === "init" && !/^(\d+|__proto__)$/.test(name);
  return isPlain && canBeArgument(value) ? [`${JSON.stringify(name)}:`, value] : undefined;
}

/** JSON that has `null` for each of the `holes`, which are what it cannot hold. */
interface Data {
  json: string;
  holes: AnyNode[];
  strings: number;
}

function dataOfCollection(node: Collection): Data | undefined {
  const isArray = node.type === "ArrayExpression";
  const members = (isArray ? node.elements : node.properties).map(memberOf);
  if (!members.every((member) => !!member)) return undefined;
  const parts = members.map(([label, value]) => ({ label, ...dataOf(value) }));
  const inside = parts.map(({ label, json }) => label + json).join();
  return {
    json: isArray ? `[${inside}]` : `{${inside}}`,
    holes: parts.flatMap(({ holes }) => holes),
    strings: parts.reduce((sum, { strings }) => sum + strings, 0),
  };
}

function dataOf(node: AnyNode): Data {
  const hole = { json: "null", holes: [node], strings: 0 };
  if (node.type === "ArrayExpression" || node.type === "ObjectExpression")
    return dataOfCollection(node) ?? hole;
  if (node.type !== "Literal") return hole;
  const { value } = node;
  const isString = typeof value === "string";
  const isJson = isString || typeof value === "boolean" || Number.isFinite(value);
  return isJson ? { json: JSON.stringify(value), holes: [], strings: Number(isString) } : hole;
}

/** An object's members before its first spread, as if they were an object, and the others. */
function beforeSpread(node: Collection): [Collection, AnyNode[]] {
  if (node.type === "ArrayExpression") return [node, []];
  const place = node.properties.findIndex(({ type }) => type === "SpreadElement");
  const spread = node.properties[place];
  if (!spread) return [node, []];
  const properties = node.properties.slice(0, place);
  return [{ ...node, properties, end: spread.start }, node.properties.slice(place)];
}

const isMostlyText = ({ json, holes, strings }: Data) =>
  json.length >= LEAST_JSON_LENGTH && (!holes.length || strings >= Math.max(2, holes.length / 2));

/** Makes a script the body of a function of this name, which must be called with `text`. */
export function withoutTexts(script: string, name: string): { code: string; text: string } {
  const texts: string[] = [];
  const add = (text: string) => texts.push(text) - 1;
  const numberOf = (text: string) => (texts.includes(text) ? texts.indexOf(text) : add(text));

  const body = rewrite(script, ({ tree, text: edits }) => {
    /** Leaves nothing of a node but these values, as the arguments of a call that `opening` begins. */
    function makeCall(node: AnyNode, opening: string, values: AnyNode[]): void {
      const ends = [...values.map(({ start }) => start), node.end];
      for (const [place, end] of ends.entries()) {
        const code = `${place ? "" : opening}${place < values.length ? "," : ")"}`;
        edits.update(values[place - 1]?.end ?? node.start, end, code);
      }
    }

    function moveTemplate(node: TemplateLiteral, opening: (text: string) => string): void {
      const pieces = node.quasis.map(({ value }) => value.cooked ?? "");
      const isPossible = pieces.every(canMove) && node.expressions.every(canBeArgument);
      if (isPossible && isWorthMoving(pieces.join("")))
        makeCall(node, opening(pieces.join(HOLE)), node.expressions);
    }

    function moveCollection(
      node: Collection,
      _: undefined,
      visit: WalkerCallback<undefined>,
    ): void {
      const [own, rest] = beforeSpread(node);
      const data = dataOfCollection(own);
      if (data && isMostlyText(data)) {
        makeCall(own, ` ${rest.length ? "{..." : ""}__data(${numberOf(data.json)}`, data.holes);
        if (rest.length) edits.appendLeft(own.end, ",");
        for (const hole of data.holes) visit(hole, _);
        for (const member of rest) visit(member, _);
      } else if (node.type === "ArrayExpression") base.ArrayExpression?.(node, _, visit);
      else base.ObjectExpression?.(node, _, visit);
    }

    // The walk passes over a property's name, unless it is computed.
    recursive(tree, undefined, {
      Literal({ value, start, end }) {
        if (typeof value === "string" && canMove(value) && isWorthMoving(value))
          edits.update(start, end, ` __texts[${numberOf(value)}]`);
      },
      ArrayExpression: moveCollection,
      ObjectExpression: moveCollection,
      TemplateLiteral(node, _, visit) {
        moveTemplate(node, (text) => ` __template(${numberOf(text)}`);
        for (const value of node.expressions) visit(value, _);
      },
      TaggedTemplateExpression({ tag, quasi }, _, visit) {
        // Equal ones share no array, or Lit would keep the nodes of one as it renders the other.
        if (quasi.quasis.every(({ value }) => value.raw === value.cooked))
          moveTemplate(quasi, (text) => `(__templates[${add(text)}]`);
        for (const child of [tag, ...quasi.expressions]) visit(child, _);
      },
    });
    return READERS;
  });
  return { code: `function ${name}(__packedText) {${body}\n}`, text: texts.join(BETWEEN) };
}
