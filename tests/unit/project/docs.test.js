// What the READMEs and the guides must agree on.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const read = (file) => readFileSync(file, "utf8");

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (["target", "generated", "node_modules", "corpus"].includes(entry.name)) return [];
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesIn(path) : [path];
  });

const PAGES = [...readdirSync("."), ...filesIn("docs")].filter((file) => file.endsWith(".md"));

const proseOf = (page) => read(page).replace(/^ *```.*?^ *```/gms, "");

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

/** Those that lead within the repository. */
const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));

test("every link in the docs leads to a file, and to a heading that it has", () => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(
        ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
      )
      .map(({ file, anchor }) => `${page}: ${file}#${anchor}`),
  );
  assert.deepEqual(broken, []);
});

test("every page and picture in docs/ is linked to", () => {
  const linked = new Set(PAGES.flatMap(linksOf).map(({ file }) => file));
  assert.deepEqual(
    filesIn("docs").filter((file) => /\.(md|png)$/.test(file) && !linked.has(file)),
    [],
  );
});

test("every page that the source names exists", () => {
  const missing = [
    "benches",
    "crates",
    "deploy",
    "examples",
    "fuzz",
    "src",
    "tests",
    "tools",
    "www",
  ]
    .flatMap(filesIn)
    .concat("package.json", "Cargo.toml")
    .filter((file) => /\.(rs|ts|m?js|css|html|txt|conf|toml|json)$/.test(file))
    .flatMap((file) => (read(file).match(/\bdocs\/[\w.-]+\.md/g) ?? []).map((page) => [file, page]))
    .filter(([, page]) => !existsSync(page));
  assert.deepEqual(missing, []);
});

test("each Chinese page has the English one's sections", () => {
  const outlineOf = (page) => proseOf(page).match(/^#+ /gm);
  for (const page of ["README", "docs/playing", "docs/embedding", "docs/hosting", "docs/bots"])
    assert.deepEqual(outlineOf(`${page}.zh.md`), outlineOf(`${page}.md`), page);
});

test("the docs name the oldest Node.js that CI runs on", () => {
  const oldest = JSON.parse(read("package.json")).engines.node.replace(">=", "");
  for (const file of ["README.md", "README.zh.md", "docs/development.md"]) {
    assert.ok(read(file).replaceAll(/\s+/g, " ").includes(`Node.js ${oldest} `), file);
  }
});

test("the Chinese guide to embedding has the English one's recipes", () => {
  const recipesIn = (file) =>
    read(file)
      .match(/^```\w*\n.*?^```/gms)
      .map((block) =>
        block.replace(/(lang=|title=|label=)"?[^"]*"|>[^<>\n]+<\/(a|tanchi-snake)>/g, ""),
      );
  assert.deepEqual(recipesIn("docs/embedding.zh.md"), recipesIn("docs/embedding.md"));
});

test("the Chinese guides to bots and to hosting have the English ones' commands", () => {
  const commandsIn = (file) => read(file).match(/^ *(apt-get|cp|np[mx]|openssl|[A-Z_]+=\S+) .*/gm);
  for (const guide of ["bots", "hosting"])
    assert.deepEqual(commandsIn(`docs/${guide}.zh.md`), commandsIn(`docs/${guide}.md`));
});

test("the guides have each map on one line, as a blog would rewrite a line break", () => {
  for (const guide of ["embedding.md", "embedding.zh.md"]) {
    assert.doesNotMatch(read(`docs/${guide}`), /map="[^"]*\n/);
  }
});
