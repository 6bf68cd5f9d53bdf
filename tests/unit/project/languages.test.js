import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { test } from "node:test";
import "../../../www/core/text/both.ts";
import { TEXTS } from "../../../www/core/text/index.ts";
import { EDITOR_TEXTS } from "../../../www/pages/editor/texts.ts";
import { EMBED_TEXTS } from "../../../www/pages/embed/texts.ts";
import { PLACEHOLDER_TEXTS } from "../../../www/pages/lite/texts.ts";
import { MAKER_TEXTS } from "../../../www/pages/maker/texts.ts";
import { PAGE_TEXTS } from "../../../www/pages/play/texts.ts";

/** Every text by its path. A function that takes values stands for its source. */
function flatten(table, path = "") {
  if (typeof table === "function") return [[path, table.length ? `${table}` : table()]];
  if (typeof table === "string") return [[path, table]];
  return Object.entries(table).flatMap(([key, value]) => flatten(value, `${path}/${key}`));
}

test("every text is there in both languages", async () => {
  const features = readdirSync("www/features").filter((name) =>
    existsSync(`www/features/${name}/en.ts`),
  );
  // esbuild bundles every file that such a path can name.
  const wordsOf = async (feature) => ({
    ...(await import(`../../../www/features/${feature}/en.ts`)),
    zh: (await import(`../../../www/features/${feature}/zh.ts`)).zh(),
  });
  assert.ok(features.includes("help"));
  const tables = [
    TEXTS,
    EMBED_TEXTS,
    MAKER_TEXTS,
    EDITOR_TEXTS,
    PAGE_TEXTS,
    PLACEHOLDER_TEXTS,
    ...(await Promise.all(features.map(wordsOf))),
  ];
  const [english, chinese] = ["en", "zh"].map(
    (language) => new Map(flatten(tables.map((table) => table[language]))),
  );
  assert.deepEqual([...chinese.keys()].sort(), [...english.keys()].sort());
  const hasChinese = (text) => /[\u3000-\u9fff\uff08\uff1a]|\\u([3-9]|FF08|FF1A)/.test(text);
  assert.deepEqual(
    [...chinese].filter(([, text]) => !hasChinese(text)).map(([path]) => path),
    // A lookup in `skills`, and the language's own tag.
    ["/0/options/skill/value", "/0/language"],
  );
  assert.deepEqual(
    [...english].filter(([, text]) => !text || hasChinese(text)),
    [],
  );
});
