// esbuild holds the syntax to the oldest browsers, and wasm-opt the wasm. This holds the
// APIs and the CSS to them, by name, against MDN's compatibility data.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "../../tools/lib/bundle.ts";
import { expect, test } from "./support/test.js";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OUR_OWN = [
  "adopt",
  "tag",
  "pad",
  "turn",
  "Ink",
  "boost",
  "clamp",
  "draw",
  "forget",
  "inset",
  "resize",
  "unlock",
  "watch",
];
const OF_LIBRARIES = ["available", "seek", "toArray"];
const USED_ONLY_IF_THERE = [
  "canShare",
  "color-mix",
  "captureStackTrace",
  "createHTML",
  "createPolicy",
  "createScriptURL",
  "getLayoutMap",
  "replaceSync",
  "share",
  "vibrate",
];
const HARMLESS_IF_IGNORED = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "forced-color-adjust",
];
/** Old as CSS values, and new only as properties or in scripts. */
const NAMESAKES = ["Highlight", "polygon", "rotate", "scale"];
const EXCUSED = [
  ...OUR_OWN,
  ...OF_LIBRARIES,
  ...USED_ONLY_IF_THERE,
  ...HARMLESS_IF_IGNORED,
  ...NAMESAKES,
];

function isOldEnough({ support }) {
  return OLDEST_BROWSERS.every((target) => {
    const [, browser, oldest] = target.match(/([a-z]+)(.*)/);
    const since = ({ version_added: added, flags }) =>
      !flags && Number.parseFloat(`${added}`.replace("≤", ""));
    return [support[browser]]
      .flat()
      .some((entry) => since(entry) && since(entry) <= Number(oldest));
  });
}

/** The names under which no feature in these groups is old enough. */
function tooNew(groups) {
  const verdicts = new Map();
  for (const [key, { __compat }] of groups.flatMap(Object.entries)) {
    const name = key.replace(/_static$/, "");
    if (__compat) verdicts.set(name, verdicts.get(name) || isOldEnough(__compat));
  }
  return new Set([...verdicts].filter(([, isFine]) => !isFine).map(([name]) => name));
}

/** Names of one or two letters are the minifier's. */
const newcomers = (text, pattern, names) =>
  [...new Set(text.match(pattern))].filter(
    (name) => name.length > 2 && names.has(name) && !EXCUSED.includes(name),
  );

const { api, css, javascript } = data;
const SCRIPT = [
  /(?<=\.)\w+(?=\()|\b[A-Z]\w+|(?<![.\w])[a-z]\w+(?=\()/g,
  tooNew([api, javascript.builtins].flatMap((group) => [group, ...Object.values(group)])),
];
const STYLE = [
  /[a-z-]+(?=[:(])|(?<=[:@])[a-z-]+/g,
  tooNew([css.properties, css.selectors, css["at-rules"], css.types, css.types.color]),
];

test("the check can fail", () => {
  expect(newcomers("a.toSorted();Promise.withResolvers()", ...SCRIPT)).toHaveLength(2);
  expect(newcomers("a:has(b){color:light-dark(c)}", ...STYLE)).toHaveLength(2);
});

test("the scripts and styles use nothing newer than the oldest browsers that the README names", () => {
  for (const file of ["tanchi.js", "engine.js", "studio.js", "sw.js", "index.html"]) {
    expect.soft(newcomers(readFileSync(`dist/${file}`, "utf8"), ...SCRIPT), file).toEqual([]);
  }
  for (const file of readdirSync("www", { recursive: true }).filter((name) =>
    name.endsWith(".css"),
  )) {
    expect.soft(newcomers(readFileSync(`www/${file}`, "utf8"), ...STYLE), file).toEqual([]);
  }
  const readme = readFileSync("README.md", "utf8").toLowerCase().replaceAll(/\s/g, "");
  for (const browser of OLDEST_BROWSERS) expect(readme).toContain(browser);
});

const flatText = (file) => readFileSync(file, "utf8").replaceAll(/\s+/g, " ");

test("the guides say from which browsers on their security policy works", () => {
  const policy = data.http.headers["Content-Security-Policy"];
  const { support } = policy["script-src"]["wasm-unsafe-eval"].__compat;
  for (const guide of ["docs/embedding.md", "docs/embedding.zh.md"].map(flatText)) {
    for (const browser of ["Chrome", "Safari", "Firefox"]) {
      expect(guide).toContain(`${browser} ${support[browser.toLowerCase()].version_added}`);
    }
    expect(guide).toContain("`'unsafe-eval'`");
  }
});

test("the docs name the oldest Node.js that CI runs on", () => {
  const oldest = JSON.parse(flatText("package.json")).engines.node.replace(">=", "");
  for (const file of ["README.md", "README.zh.md", "docs/development.md"]) {
    expect(flatText(file)).toContain(`Node.js ${oldest} `);
  }
});

test("each file that travels alone carries the licences of what is in it", () => {
  const holders = {
    "tanchi.js": ["Google LLC", "Arjun Barrett", "Jake Archibald", "Alex Crichton"],
    "studio.js": ["Google LLC", "Arjun Barrett", "Jake Archibald", "Alex Crichton"],
    "engine.js": ["Arjun Barrett", "Alex Crichton"],
    "serve.mjs": ["Luke Edwards"],
  };
  for (const [file, names] of Object.entries(holders)) {
    const [notice = ""] = /\/\*!.*?\*\//s.exec(flatText(`dist/${file}`)) ?? [];
    for (const words of [...names, "Permission is hereby granted"]) {
      expect(notice, file).toContain(words);
    }
  }
});
