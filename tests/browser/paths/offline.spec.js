import { deploy, releasesIn } from "../support/releases.js";
import { serveSite } from "../support/site.js";
import { expect, test } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

const cacheNames = (page) => page.evaluate(() => caches.keys());

test("it plays offline after one visit, and a new release replaces the old whole", async ({
  page,
  open,
}, info) => {
  const folder = info.outputPath("site");
  await deploy(folder, 1);
  const host = await serveSite(folder);
  const address = `${host.url}/a/b/?seed=3`;
  await open(address);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => caches.open("the-blog")));
  const [first] = await cacheNames(page);

  await deploy(folder, 2);
  await open(address);
  expect(await releasesIn(page)).toEqual([2]);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => cacheNames(page)).not.toContain(first);
  expect(await cacheNames(page)).toEqual(["the-blog", expect.stringMatching(/^tanchi:/)]);

  host.close();
  const player = await open(address);
  expect([await releasesIn(page), (await player.eat()).score]).toEqual([[2], 10]);
  expect((await (await open(`${address}&mode=arena`)).state()).rivals).toBe(5);
  await open(`${host.url}/a/b/embed.html`);
  expect(await page.evaluate(() => fetch("post.html").catch(() => "not ours"))).toBe("not ours");
});
