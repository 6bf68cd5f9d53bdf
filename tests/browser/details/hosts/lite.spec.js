// dist/tanchi-lite.js in the hosts that bloggers have.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { unzipSync } from "fflate";
import { CODE, END } from "../../../support/fixtures.js";
import { holdBack, LATER_PARTS, noteRequests } from "../../support/network.js";
import { Player } from "../../support/player.js";
import { deploy, releasesIn } from "../../support/releases.js";
import { litePost, serveSite, TAG } from "../../support/site.js";
import { expect, test } from "../../support/test.js";

const FAR = '<div style="height:500vh"></div>';
const [, POLICY] = readFileSync("docs/embedding.md", "utf8").match(
  /^Content-Security-Policy: (.*)/m,
);

/** Plays a game, and opens a screen of the last part. */
async function playIn(player) {
  await (await player.shown()).board.click();
  expect((await player.eat()).score).toBe(10);
  await player.button("Settings").click();
  await expect(player.element.getByLabel("Music")).toBeVisible();
}

const anyOrigin = (response) => response.setHeader("access-control-allow-origin", "*");
const wrongType = (response, path) =>
  path.endsWith(".wasm") && response.setHeader("content-type", "text/plain");

const HOSTS = {
  "under a sub-path": { script: "/a/b/tanchi-lite.js?x=1" },
  "with the wasm's type wrong": { setHeaders: wrongType },
  "under the guide's policy": { policy: POLICY },
  "from another origin": { isElsewhere: true, setHeaders: anyOrigin },
  "from another origin that allows no other": { isElsewhere: true, isWhole: true },
  "under a policy that allows no fetch": {
    policy:
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types tanchi",
    isWhole: true,
  },
};

for (const [
  where,
  { script = "/tanchi-lite.js", setHeaders, policy, isElsewhere, isWhole = false },
] of Object.entries(HOSTS)) {
  test(`it plays ${where}`, async ({ page, arrive, site }) => {
    const [host, requests] = [await serveSite("dist", setHeaders), noteRequests(page)];
    await page.addInitScript(() => {
      window.violations = 0;
      addEventListener("securitypolicyviolation", () => window.violations++);
    });
    const body = litePost(TAG, host.url + script);
    const headers = policy && { "content-security-policy": policy };
    await playIn(await arrive((isElsewhere ? site : host).add(body, headers)));
    expect(requests.includes("tanchi.js")).toBe(isWhole);
    if (!isWhole) expect(await page.evaluate(() => window.violations)).toBe(0);
    host.close();
  });
}

test("a relative script finds its parts after the site has swapped its page", async ({
  page,
  arrive,
  site,
}) => {
  const player = await arrive(site.add(litePost(FAR + TAG, "tanchi-lite.js")));
  await page.waitForLoadState();
  await page.evaluate(() => history.pushState(null, "", "/posts/snake/"));
  await player.element.scrollIntoViewIfNeeded();
  await playIn(player);
});

test("a lite script that a browser has kept through a deployment runs the new release alone", async ({
  page,
  arrive,
}, info) => {
  const folder = info.outputPath("site");
  await deploy(folder, 1);
  const host = await serveSite(folder);
  const player = await arrive(host.add(litePost(FAR + TAG)));
  await page.waitForLoadState();
  await deploy(folder, 2);
  await page.evaluate(() => window.releases.clear());
  await player.element.scrollIntoViewIfNeeded();
  await playIn(player);
  expect(await releasesIn(page)).toEqual([2]);
  host.close();
});

test("a page's script can use a game that is far away, with a bot that it set early", async ({
  page,
  arrive,
  site,
}) => {
  const early = '<script>document.querySelector("tanchi-snake").bot = () => "up"</script>';
  const player = await arrive(
    site.add(litePost(`${FAR}<tanchi-snake mode=digits lang=zh></tanchi-snake>${early}`)),
  );
  await page.waitForLoadState();
  const asked = (game) => [game.state()?.mode ?? null, game.language, game.bot()];
  expect(await player.evaluate(asked)).toEqual([null, "zh", "up"]);
  await player.evaluate((game) => game.ready);
  expect(await player.evaluate(asked)).toEqual(["digits", "zh", "up"]);
});

test("attributes that change while a part is on its way lead to the last that was asked", async ({
  page,
  arrive,
  site,
}) => {
  const later = await holdBack(page, LATER_PARTS);
  const player = await (await arrive(site.add(litePost(TAG)))).shown();
  await player.evaluate((game) => {
    for (const [name, value] of [
      ["lang", "zh"],
      ["look", "lcd"],
      ["mode", "duel"],
      ["mode", "rush"],
      ["autopilot", ""],
    ]) {
      game.setAttribute(name, value);
    }
  });
  await expect(player.element.getByRole("dialog")).toContainText("Loading");
  await later.letThrough();
  await expect.poll(() => player.state()).toMatchObject({ mode: "rush", phase: "running" });
  expect(await player.evaluate((game) => game.language)).toBe("zh");
});

test("a call that follows an attribute is for the game that it names", async ({
  page,
  arrive,
  site,
}) => {
  const later = await holdBack(page, LATER_PARTS);
  const player = await (await arrive(site.add(litePost(TAG)))).shown();
  await player.evaluate((game) => {
    game.setAttribute("twists", "ice");
    game.start();
  });
  expect(await player.phase()).toBe("ready");
  await later.letThrough();
  await expect.poll(() => player.state()).toMatchObject({ twists: ["ice"], phase: "running" });
});

test("a shared link fetches its game, however far down the post that is", async ({
  arrive,
  site,
}) => {
  const player = await arrive(`${site.add(litePost(FAR + TAG))}#tanchi-replay=${CODE}`);
  await expect(player.element.locator(".invitation")).toContainText(`${END.score}`);
  await expect(player.board).toBeInViewport();
});

test("each game of a post keeps its height, and waits for the reader on its own", async ({
  page,
  arrive,
  site,
}) => {
  const games = ["mode=frogs", "mode=sprint", 'map="..>./..../..../..../..../...x"'];
  const tags = games.map((game) => `${FAR}<tanchi-snake ${game}></tanchi-snake>`);
  await arrive(site.add(litePost(tags.join(""))));
  await page.waitForLoadState();
  for (const element of await page.locator("tanchi-snake").all()) {
    const { height } = await element.boundingBox();
    await expect(element.locator("canvas")).toHaveCount(0);
    await element.scrollIntoViewIfNeeded();
    await new Player(page, element).shown();
    expect((await element.boundingBox()).height).toBe(height);
  }
});

test("beside the whole script, in either order, nothing more is fetched", async ({
  page,
  arrive,
  site,
}) => {
  const requests = noteRequests(page);
  for (const names of [
    ["tanchi-lite", "tanchi"],
    ["tanchi", "tanchi-lite"],
  ]) {
    const scripts = names.map((name) => `<script src="/${name}.js" defer></script>`).join("");
    const player = await arrive(
      site.add(
        `<!doctype html>${scripts}${FAR}<tanchi-snake seed=3 id=${names[0]}></tanchi-snake>`,
      ),
    );
    await page.waitForLoadState();
    await player.element.scrollIntoViewIfNeeded();
    await playIn(player);
  }
  expect(requests).not.toContain("game.js");
});

test("the Embed screen's zip and snippet are all that a blog needs", async ({
  page,
  open,
  arrive,
}, info) => {
  await open("embed.html#seed=3");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download the zip").click(),
  ]);
  const [folder, files] = [info.outputPath("blog"), unzipSync(readFileSync(await download.path()))];
  for (const [path, contents] of Object.entries(files)) {
    await mkdir(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, contents);
  }
  const partsIn = (top) => readdirSync(`${top}/parts`, { recursive: true }).sort();
  expect(partsIn(`${folder}/tanchi`)).toEqual(
    partsIn("dist").filter((name) => !/studio|maker/.test(name)),
  );
  await expect(page.locator("#script")).toHaveValue(/"\/tanchi\/tanchi-lite\.js"/);
  await expect(page.getByText(/copy it again/)).toBeVisible();
  const snippet = await page.locator("#script").inputValue();
  await page.getByText("Use this site’s copy").click();
  await expect(page.locator("#script")).toHaveValue(/"http:[^"]*\/tanchi-lite\.js"/);

  const [blog, requests] = [await serveSite(folder), noteRequests(page)];
  await playIn(await arrive(blog.add(`<!doctype html>${snippet}`)));
  expect(requests).not.toContain("tanchi.js");
  blog.close();
});

test("a zip is never made of two releases", async ({ page, open }, info) => {
  const folder = info.outputPath("site");
  await deploy(folder, 1);
  const host = await serveSite(folder);
  await open(`${host.url}/embed.html`);
  await deploy(folder, 2);
  await page.getByText("Download the zip").click();
  await expect(page.getByText("could not be fetched")).toBeVisible();
  host.close();
});
