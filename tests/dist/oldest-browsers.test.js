// esbuild holds the syntax to the oldest browsers, and wasm-opt the wasm. This holds the
// APIs and the CSS to them, by name, against MDN's compatibility data.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { OLDEST_BROWSERS } from "../../tools/lib/bundle.ts";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OUR_OWN = [
  "address",
  "adopt",
  "tag",
  "pad",
  "turn",
  "Ink",
  "badge",
  "boost",
  "clamp",
  "details",
  "draw",
  "features",
  "first",
  "forget",
  "inset",
  "lost",
  "move",
  "number",
  "removed",
  "resize",
  "run",
  "unlock",
  "watch",
];
const OF_LIBRARIES = ["available", "bytes", "fallback", "reconnect", "seek", "toArray"];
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

const flatText = (file) => readFileSync(file, "utf8").replaceAll(/\s+/g, " ");

test("the check can fail", () => {
  assert.equal(newcomers("a.toSorted();Promise.withResolvers()", ...SCRIPT).length, 2);
  assert.equal(newcomers("a:has(b){color:light-dark(c)}", ...STYLE).length, 2);
});

test("the scripts and styles use nothing newer than the oldest browsers that the README names", () => {
  const scripts = readdirSync("dist", { recursive: true }).filter((name) =>
    /\.(js|html)$/.test(name),
  );
  const styles = readdirSync("www", { recursive: true }).filter((name) => name.endsWith(".css"));
  const found = (file, check) =>
    newcomers(flatText(file), ...check).map((name) => `${file}: ${name}`);
  assert.deepEqual(
    [
      ...scripts.flatMap((name) => found(`dist/${name}`, SCRIPT)),
      ...styles.flatMap((name) => found(`www/${name}`, STYLE)),
    ],
    [],
  );
  const readme = flatText("README.md").toLowerCase().replaceAll(" ", "");
  for (const browser of OLDEST_BROWSERS) assert.ok(readme.includes(browser), browser);
});

test("the guides say from which browsers on their security policy works", () => {
  const policy = data.http.headers["Content-Security-Policy"];
  const { support } = policy["script-src"]["wasm-unsafe-eval"].__compat;
  const versions = ["Chrome", "Safari", "Firefox"].map(
    (browser) => `${browser} ${support[browser.toLowerCase()].version_added}`,
  );
  for (const guide of ["docs/embedding.md", "docs/embedding.zh.md"]) {
    for (const words of [...versions, "`'unsafe-eval'`"]) {
      assert.ok(flatText(guide).includes(words), `${guide}: ${words}`);
    }
  }
});
