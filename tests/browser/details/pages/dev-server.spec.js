// What `npm run dev` serves.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { liveSite } from "../../../../tools/lib/live-site.ts";
import { expect, test } from "../../support/test.js";

test("a change rebuilds and reloads, and a failed build leaves the page", async ({
  page,
}, info) => {
  const [folder, source] = [info.outputPath("dist"), info.outputPath("src")];
  const generated = `${source}/generated`;
  for (const path of [folder, generated]) mkdirSync(path, { recursive: true });
  const write = (title) => writeFileSync(`${source}/title`, title);
  const built = [];
  const build = async () => {
    const title = readFileSync(`${source}/title`, "utf8");
    built.push(title);
    writeFileSync(`${generated}/title`, title);
    writeFileSync(`${folder}/index.html`, `<title>${title}</title>`);
    return title !== "broken";
  };
  write("first");
  const site = await liveSite({ folder, sources: [source], generated, build });
  const server = createServer(site.respond);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const titles = [];
  page.on("response", (response) => {
    if (response.request().isNavigationRequest()) titles.push(built.at(-1));
  });

  try {
    const listening = page.waitForResponse(/builds$/);
    await page.goto(`http://127.0.0.1:${server.address().port}/?seed=3`);
    await listening;
    write("broken");
    await expect.poll(() => built).toContain("broken");
    write("second");
    await expect(page).toHaveTitle("second");
    expect([built, titles]).toEqual([
      ["first", "broken", "second"],
      ["first", "second"],
    ]);
  } finally {
    await site.close();
    server.close();
    server.closeAllConnections();
  }
});
