// What real blogs do to a game, each as a small page of our own. docs/embedding.md lists the real ones.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { Player } from "./support/player.js";
import { post } from "./support/site.js";
import { score } from "./support/storage.js";
import { Studio } from "./support/studio.js";
import { expect, test } from "./support/test.js";

const TAG = "<tanchi-snake seed=3></tanchi-snake>";
const BARE = '<!doctype html><html lang="en"><title>A blog</title><link rel="icon" href="data:,">';
const GAP = '<div style="height:1500px"></div>';

const snippetFor = async (page, site, query, way = "script") =>
  (await Studio.open(page, site, `embed.html${query}`)).written(way);

const nth = (page, index) => new Player(page, page.locator("tanchi-snake").nth(index)).ready();

async function linkFrom(player) {
  await player.board.focus();
  await score(player, 1);
  await player.button("Share").click();
  return (await player.element.getByRole("textbox", { name: "Share" }).inputValue()).split("\n")[1];
}

test("a theme that swaps pages runs the snippet's script, or else the post says what is missing", async ({
  page,
  site,
}) => {
  const snippet = await snippetFor(page, site, "#mode=digits");
  await page.goto(site.add(`${BARE}<main></main>`));
  const swap = () =>
    page
      .locator("main")
      .evaluate((main, content) => Object.assign(main, { innerHTML: content }), snippet);
  await swap();
  await expect(page.getByText(/^This Snake game has not loaded/)).toBeVisible();
  for (const _visit of [1, 2]) {
    await swap();
    await page
      .locator("script[data-pjax]")
      .evaluate((old) =>
        old.replaceWith(Object.assign(document.createElement("script"), { src: old.src })),
      );
    expect((await (await nth(page, 0)).state()).mode).toBe("digits");
    expect(await page.locator("main").innerText()).toBe("");
  }
});

test("the script can be imported: it does nothing on a server, and defines the tag in a browser", async ({
  open,
  site,
}) => {
  const server = {};
  runInNewContext(readFileSync("dist/tanchi.js", "utf8"), server);
  expect(server).toEqual({});
  const player = await open(
    site.add(`${BARE}<script type="module">import "/tanchi.js"</script>${TAG}`),
  );
  expect((await player.state()).seed).toBe(3);
});

test("a snippet and the guides have each tag on one line, with nothing that a blog would rewrite", async ({
  page,
  site,
}) => {
  const label = encodeURIComponent("*a* _b_ `c` [d](e) {{f}} {%g%} $h$ :i: \\");
  const [, tag, ...more] = (
    await snippetFor(page, site, `#label=${label}&map=%23%23%23%23%0A..>.%0A....%0A....`)
  ).split("\n");
  expect([more, /[*_`[\]{}$\\]|:\w+:/.exec(tag)]).toEqual([[], null]);
  expect(tag).toContain('map="xxxx/..&gt;./..../...."');
  for (const guide of ["embedding.md", "embedding.zh.md", "maker.md"]) {
    expect(readFileSync(`docs/${guide}`, "utf8")).not.toMatch(/map="[^"]*\n/);
  }
});

test("the Chinese guide has the English one's recipes", () => {
  const [english, chinese] = ["embedding.md", "embedding.zh.md"].map((name) =>
    readFileSync(`docs/${name}`, "utf8")
      .match(/^```\w*\n.*?^```/gms)
      .map((block) =>
        block.replace(/(lang=|title=|label=)"?[^"]*"|>[^<>\n]+<\/(a|tanchi-snake)>/g, ""),
      ),
  );
  expect(chinese).toEqual(english);
});

test("on a site that routes by its fragment, a link opens that post and the replay", async ({
  page,
  open,
  site,
}) => {
  const router = `<main></main><script>
    const show = () => (document.querySelector("main").innerHTML = /^#\\/snake(\\?|$)/.test(location.hash) ? "${TAG}" : "Not found");
    addEventListener("hashchange", show); show();</script>`;
  const address = `${site.add(post(router))}#/snake`;
  const link = await linkFrom(await open(address));
  await page.goto("about:blank");
  const reader = await open(link);
  await expect(reader.element.locator(".invitation")).toContainText("scored 10");
  await reader.button("Close replay").click();
  expect(page.url()).toBe(address);
});

test("a link opens in the game that it came from, else in the first that shows", async ({
  page,
  embed,
  site,
}) => {
  await embed(TAG.repeat(3));
  const link = await linkFrom(await nth(page, 2));
  const invited = async (address) => {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(page.locator(".invitation")).toBeInViewport();
    return page
      .locator("tanchi-snake")
      .evaluateAll((games) => games.map((game) => !!game.shadowRoot.querySelector(".invitation")));
  };
  expect(await invited(link)).toEqual([false, false, true]);
  const [hash, hidden] = [new URL(link).hash, `<div hidden>${TAG}</div>`];
  expect(await invited(site.add(post(`${TAG}${TAG}<details>${TAG}</details>`)) + hash)).toEqual([
    false,
    false,
    true,
  ]);
  expect(await invited(site.add(post(hidden + TAG + hidden)) + hash)).toEqual([false, true, false]);
  const released = hash.replace("tanchi-game=3&", "");
  expect(await invited(site.add(post(hidden + TAG + TAG)) + released)).toEqual([
    false,
    true,
    false,
  ]);
});

test("with smooth scrolling and late images, a link's game is in view until the reader scrolls", async ({
  page,
  embed,
  open,
  site,
}) => {
  const { hash } = new URL(await linkFrom(await embed(TAG)));
  // Safari has no scroll anchoring.
  const style =
    "<style>html { scroll-behavior: smooth; overflow-anchor: none } img { display: block }</style>";
  const player = await open(site.add(post(`${GAP}<img alt=""><img alt="">${TAG}`, style)) + hash);
  const loadImage = (index) =>
    page
      .locator("img")
      .nth(index)
      .evaluate((image) => {
        image.src =
          "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='9' height='900'/>";
        return image.decode();
      });
  await loadImage(0);
  await expect(player.element).toBeInViewport({ ratio: 1 });
  await page.mouse.wheel(0, -5000);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await loadImage(1);
  await player.ready();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("enlarged by its page it stays sharp, and moved into another document it stays whole", async ({
  page,
  site,
}) => {
  await page.goto(
    site.add(
      post(
        `<div style="width:300px;transform-origin:0 0">${TAG}</div><iframe width=600 height=600></iframe>`,
      ),
    ),
  );
  const player = await nth(page, 0);
  const shortfall = () =>
    player.board.evaluate((canvas) =>
      Math.abs(canvas.getBoundingClientRect().width - canvas.width),
    );
  for (const style of [{ transform: "scale(2)" }, { transform: "", zoom: "1.5" }]) {
    await player.element.evaluate(
      (game, css) => Object.assign(game.parentElement.style, css),
      style,
    );
    await expect.poll(shortfall).toBeLessThan(1);
  }
  await player.element.evaluate((game) =>
    document.querySelector("iframe").contentDocument.body.append(game),
  );
  const moved = new Player(page, page.frameLocator("iframe").locator("tanchi-snake"));
  await expect(moved.button("Start")).toHaveCSS("background-color", "rgb(15, 122, 86)");
  await moved.board.click();
  await expect.poll(async () => (await moved.state()).steps).toBeGreaterThan(1);
});

test("the height follows the board, and leaves room for a sticky header", async ({
  page,
  embed,
}) => {
  for (const board of ['cols="20" rows="12"', 'mode="frogs"']) {
    const player = await embed(`<tanchi-snake ${board}></tanchi-snake>`);
    const [stage, canvas] = [
      await player.element.locator(".stage").boundingBox(),
      await player.board.boundingBox(),
    ];
    expect(stage.height - canvas.height).toBeLessThan(60);
    await expect(player.button("Start")).toBeInViewport({ ratio: 1 });
  }
  const header = '<header style="position:sticky;top:0;z-index:9;height:56px">Blog</header>';
  const player = await embed(
    `${header}${GAP}<tanchi-snake label="Tall" cols="10" rows="30"></tanchi-snake>`,
  );
  await player.element.evaluate((game) => game.scrollIntoView());
  const { y, height } = await player.element.boundingBox();
  expect([y >= 56, y + height <= page.viewportSize().height]).toEqual([true, true]);
});

test.describe("on a turned phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 740, height: 340 } });

  test("the frame fits, is in the Embed screen's language, and may share", async ({
    page,
    site,
  }) => {
    const frame = await snippetFor(page, site, "?lang=zh", "iframe");
    await page.goto(site.add(post(frame)));
    const player = await new Player(
      page,
      page.frameLocator("iframe").locator("tanchi-snake"),
    ).ready();
    for (const part of [".pad", ".header", "canvas"]) {
      await expect(player.element.locator(part)).toBeInViewport({ ratio: 1 });
    }
    await expect(player.button("开始")).toBeVisible();
    await expect(page.locator("iframe")).toHaveAttribute("allow", /web-share/);
  });
});
