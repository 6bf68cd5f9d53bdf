import { spawnSync } from "node:child_process";
import { bundle } from "../../tools/lib/bundle.ts";
import { expect, test } from "./support/test.js";

test("a program written against the first release compiles", () => {
  const tsc = spawnSync("npx tsc --project tests/released", { shell: true, encoding: "utf8" });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});

test("and it runs", async ({ page, site }) => {
  const program = await bundle("tests/released/program.ts", { format: "esm" });
  const address = site.add(program, { "content-type": "text/javascript" }, "/program.js");
  await page.goto(site.add(`<html lang="en"><script type="module" src="${address}"></script>`));
  await expect(page).toHaveTitle("passed");
});
