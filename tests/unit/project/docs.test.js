// What the READMEs and the guides must agree on.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (file) => readFileSync(file, "utf8");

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
  for (const guide of ["embedding.md", "embedding.zh.md", "maker.md"]) {
    assert.doesNotMatch(read(`docs/${guide}`), /map="[^"]*\n/);
  }
});
