// The source stays in small folders that depend on each other one way. Biome checks the layers.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const MOST_FILES = 20;

const sources = ["src", "crates", "www", "tools"]
  .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => `${root}/${path}`))
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.(rs|ts|css|txt)$/.test(path) && !path.includes("/generated/"));

/** The folders on a circle through `imports`, which has each folder's set of others, if there is one. */
function circleIn(imports, path = [], done = new Set()) {
  for (const folder of path.length ? (imports.get(path.at(-1)) ?? []) : imports.keys()) {
    if (path.includes(folder)) return [...path.slice(path.indexOf(folder)), folder];
    const circle = !done.has(folder) && circleIn(imports, [...path, folder], done);
    if (circle) return circle;
    done.add(folder);
  }
  return undefined;
}

test(`no folder has over ${MOST_FILES} source files`, () => {
  const folders = sources.map(posix.dirname);
  const isCrowded = (folder) => folders.filter((other) => other === folder).length > MOST_FILES;
  assert.deepEqual([...new Set(folders)].filter(isCrowded), []);
});

test("the folders of www import each other one way, types included", () => {
  const imports = new Map();
  for (const path of sources.filter((source) => source.startsWith("www/"))) {
    const folder = posix.dirname(path);
    const others = [...readFileSync(path, "utf8").matchAll(/(?:from|import) "(\.[^"]*)"/g)]
      .map(([, name]) => posix.dirname(posix.join(folder, name)))
      .filter((other) => other !== folder);
    imports.set(folder, new Set([...(imports.get(folder) ?? []), ...others]));
  }
  assert.ok(imports.get("www/core/views").has("www/ui"));
  assert.equal(circleIn(imports), undefined);
});

test("a circle through three folders is found", () => {
  const imports = new Map(Object.entries({ a: ["d", "b"], b: ["c"], c: ["d", "a"] }));
  assert.deepEqual(circleIn(imports), ["a", "b", "c", "a"]);
});
