import { readFileSync } from "node:fs";
import { Player } from "../../support/player.js";
import { post, serveSite } from "../../support/site.js";
import { expect, test } from "../../support/test.js";

test.use({ serviceWorkers: "allow" });

const cached = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(all.map((cache) => cache.keys()))).flat().length;
  });

test("offline, the script downloads and the Embed screen opens without its .html", async ({
  page,
  open,
}) => {
  const host = await serveSite();
  await open(host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  host.close();
  await open(`${host.url}/embed`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /^Download/ }).click(),
  ]);
  expect(readFileSync(await download.path()).equals(readFileSync("dist/tanchi.js"))).toBe(true);
});

test("one visit to the maker is enough to play offline", async ({ page, open }) => {
  const host = await serveSite();
  await page.goto(`${host.url}/maker.html`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  host.close();
  expect((await (await open(`${host.url}/?seed=3`)).eat()).score).toBe(10);
});

test("the next visit mends what another app has done to the caches", async ({ page, open }) => {
  const host = await serveSite();
  await open(host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const files = await cached(page);
  await page.evaluate(async () => {
    const [name] = await caches.keys();
    await caches.delete(name);
    await (await caches.open(name)).put("index.html", new Response("Another app"));
  });
  await open(host.url);
  await expect.poll(() => cached(page)).toBe(files);
  host.close();
  expect((await (await open(`${host.url}/?seed=3`)).eat()).score).toBe(10);
});

test("it works offline on a host that rewrites pages", async ({ page, open }) => {
  const host = await serveSite();
  const rewritten = `${readFileSync("dist/index.html")}<!-- the host's own -->`;
  for (const path of ["/", "/index.html"]) host.add(rewritten.replaceAll("\n", " "), {}, path);
  await open(host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  host.close();
  expect((await (await open(`${host.url}/?seed=3`)).eat()).score).toBe(10);
});

test("when the Cache API throws, the network serves the site", async ({ page, context, open }) => {
  await open();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    self.tries = 0;
    caches.open = caches.match = () => Promise.reject(new Error(`failure ${++self.tries}`));
  });
  expect((await (await open("?seed=3")).eat()).score).toBe(10);
  expect(await worker.evaluate(() => self.tries)).toBeGreaterThan(0);
});

test("neither the element nor a framed page registers a service worker", async ({
  page,
  open,
  site,
}) => {
  await page.addInitScript(() => {
    navigator.serviceWorker.register = async () => void Object.assign(top, { registered: true });
  });
  await open(site.add(post('<iframe src="/"></iframe><tanchi-snake></tanchi-snake>')));
  await new Player(page, page.frameLocator("iframe").locator("tanchi-snake")).ready();
  expect(await page.evaluate(() => window.registered)).toBeUndefined();
  await open();
  expect(await page.evaluate(() => window.registered)).toBe(true);
});

test("the manifest is valid, and its icons are the sizes that it says", async ({ page, open }) => {
  await open();
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data);
  const sizeOf = ({ src }) =>
    [16, 20].map((at) => readFileSync(`dist/${src}`).readUInt32BE(at)).join("x");
  expect(icons.map(sizeOf)).toEqual(["192x192", "512x512", "512x512"]);
});
