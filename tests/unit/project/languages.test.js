import assert from "node:assert/strict";
import { test } from "node:test";
import { EMBED_TEXTS } from "../../../www/site/embed/texts.ts";
import { MAKER_TEXTS } from "../../../www/site/maker/texts.ts";
import { PAGE_TEXTS } from "../../../www/site/page/texts.ts";
import { STUDIO_TEXTS } from "../../../www/site/studio/texts.ts";
import { en } from "../../../www/text/en.ts";
import { zh } from "../../../www/text/zh.ts";

/** Every text by its path. A function that takes values stands for its source. */
function flatten(table, path = "") {
  if (typeof table === "function") return [[path, table.length ? `${table}` : table()]];
  if (typeof table === "string") return [[path, table]];
  return Object.entries(table).flatMap(([key, value]) => flatten(value, `${path}/${key}`));
}

test("every text is there in both languages", () => {
  const tables = [{ en, zh }, EMBED_TEXTS, MAKER_TEXTS, STUDIO_TEXTS, PAGE_TEXTS];
  const [english, chinese] = ["en", "zh"].map(
    (language) => new Map(flatten(tables.map((table) => table[language]))),
  );
  assert.deepEqual([...chinese.keys()].sort(), [...english.keys()].sort());
  const hasChinese = (text) => /[\u3000-\u9fff\uff1a]|\\u([3-9]|FF1A)/.test(text);
  assert.deepEqual(
    [...chinese].filter(([, text]) => !hasChinese(text)),
    [],
  );
  assert.deepEqual(
    [...english].filter(([, text]) => !text || hasChinese(text)),
    [],
  );
});
