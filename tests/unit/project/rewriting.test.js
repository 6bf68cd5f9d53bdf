// The build's rewritings of tanchi.js leave what a script does as it was.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are scripts
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { lower } from "../../../tools/lib/lower.ts";
import { withoutTexts } from "../../../tools/lib/texts.ts";

/** All that it notes, in order, and then any error. */
function outcome(code) {
  const notes = [];
  const note = (value) => {
    notes.push(`${typeof value} ${JSON.stringify(value)}`);
    return value;
  };
  try {
    runInNewContext(`"use strict";${code}`, { note });
  } catch (error) {
    notes.push(error.name);
  }
  return notes;
}

function assertSame(rewriting, code) {
  assert.notDeepEqual(outcome(code), ["SyntaxError"], code);
  assert.deepEqual(outcome(rewriting(code)), outcome(code), code);
}

const VALUES = [
  "undefined",
  "null",
  "0",
  '""',
  "{ b: null }",
  "{ b: { c: 0 }, k: 1, f(x) { return [this.k, x] } }",
  "{ get b() { return note(null ?? note({ c: 2 }))?.[note('c')] } }",
  "function () { return this }",
];

const EXPRESSIONS = [
  "a?.b",
  "a?.toString",
  "a?.length",
  "a?.b.c",
  "a?.b?.c",
  "(a?.b).c",
  "a?.[note('b')]?.c",
  "a?.f(note(a?.k ?? note(2)))",
  "a?.f?.(1)",
  "(a?.f)(1)",
  "(a?.f)?.(1)",
  "(a?.f)`x`",
  "a?.()",
  "note(a)?.b?.c.d",
  "[delete a?.b, a]",
  "a ?? 1",
  "a ?? []",
  "a ?? note(1) ?? note(2)",
  "(note(1), a) /* ?? */ ?? (note(2), 3)",
  "(a ?? { b: 1 })?.b ?? 2",
  "typeof(a)?.b",
  "(() => a?.b ?? 1)()",
  "a?.b ? .5 : a?.k",
];

test("?. and ?? give the same, and run the same, when they are lowered", () => {
  for (const value of VALUES) {
    for (const each of EXPRESSIONS) assertSame(lower, `const a = ${value}; note(${each})`);
    assertSame(lower, `const a = ${value}\nnote(1)\na?.f(note(2))\na ?? note(3)`);
  }
  assert.doesNotMatch(lower("a?.b; a?.b(); a ?? b"), /\?[.?]/);
});

test("private members stay apart from each other, and out of keys and JSON", () => {
  const code = `
    class Base {
      open = 1
      #a = 2
      #b
      static #count = 3;
      get #both() { return [this.#a, this.#b] }
      set #both(value) { this.#b = value }
      #read(other) { return [other?.#a, #a in this, #a in {}, Base.#count++] }
      run() {
        const outer = this;
        class Inner { #b = 4; #c = 5; run() { return [this.#b, this.#c, outer.#a] } }
        this.#both ??= 6;
        this.#both = 7;
        return [this.#both, this.#read(this), this.#read(), new Inner().run()];
      }
    }
    class Derived extends Base { #a = 8; own() { return this.#a } }
    const it = new Derived();
    note([it, Object.keys(it), it.run(), it.own()]);`;
  assertSame(lower, code);
  assert.deepEqual(lower(code).match(/#\w+/g), ["#a", "#a"]);
});

test("fields are set in their order, before the constructor, from the names around the class", () => {
  const code = `
    const name = "outer";
    class Plain { a = note(1); b; c = (note(2), name); d = () => this.a; e = new (class { f = 3 })() }
    class Named { a = name
      constructor(name) { note([this.a, name]) } }
    class Defaulted { a = note(4); constructor(b = note(this.a)) {} }
    class Derived extends Plain { g = note(this.c) }
    for (const each of [Plain, Named, Defaulted, Derived]) note(Object.entries(new each()));
    note(new Plain().d());`;
  assertSame(lower, code);
});

/** The text goes through UTF-8, as it does in the payload. */
function withTextsApart(script) {
  const { code, text } = withoutTexts(script, "later");
  return `${code};later(${JSON.stringify(Buffer.from(text).toString())})`;
}

test("strings and templates read the same when their texts are apart", () => {
  const code = String.raw`
    const { "名字": name = "无" } = { "名字": "蛇 Snake", ["长度"]: 1 };
    note([name, "二"[0], typeof"三", '引号"\'\\\n😀 é', /汉/.test("汉"), "半\ud83d", "零\0一\x01"])
    ${"`第 ${note(1)} 关 ab\\`\\${}$${`${note('内')}层`}${(2)}`"}.split("").map(note);
    note(${"`甲${(note(1), 2)}` + `${[3]}${null}乙`"});`;
  assertSame(withTextsApart, code);
});

test("a tag gets the same array from one template each time, and another from its twin", () => {
  const code = `
    const tags = { keep(texts, ...values) { note([this === tags, texts, texts.raw, values]); return texts } };
    const one = () => tags.keep\`<p>Some words \${1}</p>\`, twin = () => tags.keep\`<p>Some words \${1}</p>\`;
    note([one() === one(), one() === twin()]);
    tags.keep\`a long text with an escape\\n\`;`;
  assertSame(withTextsApart, code);
});

test("arrays and objects are made anew, with their values worked out in order", () => {
  const words = `first: "Some words", "the second": ["more words", "and more", 1.5, true]`;
  const members = [
    "a: note(1), b: { c: [note(2), null, -0], d: undefined }, note, e: /x/, f: 1e999",
    "a: note(1), 2: note(2)",
    "get a() { return note(1) }, b() {}",
    "...{ a: note(1) }, [note('b')]: 2",
    "note, ...{ a: note(1), first: 2 }, b: 'A sentence of some length'",
    "__proto__: { a: 1 }",
    "a: (note(1), 2)",
    "a: [1, , 2], b: [...'ab'], c: (() => '蛇')()",
  ];
  for (const others of members) {
    const code = `
      const make = () => ({ ${words}, ${others} });
      make()["the second"].pop();
      note(JSON.stringify(Object.entries(make()), (_, value) => value === undefined ? "none" : value));`;
    assertSame(withTextsApart, code);
  }
});

test("long texts and Chinese leave the script", () => {
  const script =
    'note("蛇", "A sentence of some length", `第 ${1} 关`, { greeting: "Hello", farewell: "Goodbye", note })';
  assert.doesNotMatch(withoutTexts(script, "later").code, /[^\0-~]|sentence|greeting/);
});
