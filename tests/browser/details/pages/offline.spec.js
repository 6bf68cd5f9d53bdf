import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fixture } from "../../../support/fixtures.js";
import { Player } from "../../support/player.js";
import { deploy, releasesIn } from "../../support/releases.js";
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

/** The released service worker as it was built, with stand-ins for the files that it keeps. */
function deployReleased(folder) {
  const script = 'navigator.serviceWorker.register("sw.js")';
  const digest = createHash("sha256").update(script).digest("base64");
  const worker = fixture("sw-2969ce8.js").replaceAll(/sha256-[^"]*/g, `sha256-${digest}`);
  const page = `<title>Released</title><script src="${/tanchi\.js\?v=\w+/.exec(worker)}"></script>`;
  mkdirSync(folder, { recursive: true });
  for (const [, name] of worker.matchAll(/"([\w-]+\.\w+)[^"]*":"/g)) {
    writeFileSync(`${folder}/${name}`, name.endsWith(".html") ? page : script);
  }
  writeFileSync(`${folder}/sw.js`, worker);
}

test("a visit under the service worker of 2969ce8 gets the new release, and keeps it offline", async ({
  page,
  open,
}, info) => {
  const folder = info.outputPath("site");
  const cacheNames = () => page.evaluate(() => caches.keys());
  deployReleased(folder);
  const host = await serveSite(folder);
  await page.goto(host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const [old] = await cacheNames();

  await deploy(folder, 2);
  await open(`${host.url}/?seed=3`);
  expect(await page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  expect(await releasesIn(page)).toEqual([2]);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(cacheNames).not.toContain(old);
  host.close();
  const player = await open(`${host.url}/?mode=journey`);
  expect([await releasesIn(page), (await player.eat()).stage]).toEqual([[2], 1]);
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
