import { chromium } from "@playwright/test";
import { Player } from "../../support/player.js";
import { post, TAG } from "../../support/site.js";
import { expect, test } from "../../support/test.js";
import { PHONE } from "../../support/touch.js";

const GAP = '<div style="height:1500px"></div>';

const twistsOf = async (player) => (await player.state()).twists;

test("it is as wide as its container up to 640, or fits a given box", async ({ page, embed }) => {
  await embed(`<tanchi-snake></tanchi-snake><div style="width:300px"><tanchi-snake></tanchi-snake></div>
    <tanchi-snake style="width:900px;height:320px"></tanchi-snake>`);
  const boxes = await page
    .locator("tanchi-snake")
    .evaluateAll((games) =>
      games.map((game) =>
        [game, game.shadowRoot.querySelector(".frame")].flatMap((box) => [
          box.offsetWidth,
          box.offsetHeight,
        ]),
      ),
    );
  expect(boxes).toEqual([
    [640, 648, 640, 648],
    [300, 472, 300, 472],
    [900, 320, 900, 320],
  ]);
});

test("its height never changes after it first renders", async ({ page, embed }) => {
  await page.addInitScript(() =>
    customElements.whenDefined("tanchi-snake").then(() => {
      window.firstHeight = document.querySelector("tanchi-snake").offsetHeight;
    }),
  );
  const player = await embed(TAG);
  for (const [name, value] of [
    ["mode", "sprint"],
    ["mode", "frogs"],
    ["lang", "zh"],
    ["level", "0"],
  ]) {
    const height = await player.element.evaluate(
      (game, [n, v]) => game.setAttribute(n, v) ?? game.offsetHeight,
      [name, value],
    );
    expect(height).toBe(await page.evaluate(() => window.firstHeight));
  }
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

test("text follows the browser's font size, and not a blog's", async ({ embed, site }, info) => {
  const sizeIn = (player) =>
    player.element
      .locator(".header dt")
      .first()
      .evaluate((label) => Number.parseFloat(getComputedStyle(label).fontSize));
  const usual = await sizeIn(await embed(TAG));
  expect(await sizeIn(await embed(TAG, "<style>html{font-size:62.5%}</style>"))).toBe(usual);

  const args = ["--blink-settings=defaultFontSize=24"];
  const browser = await chromium.launch({ ...info.project.use.launchOptions, args });
  const page = await browser.newPage();
  await page.goto(site.add(post(TAG)));
  const enlarged = await sizeIn(await new Player(page).ready());
  await browser.close();
  expect(enlarged).toBeCloseTo(usual * 1.5, 1);
});

test("a menu is a panel that fits what it holds, over a board that stays in sight", async ({
  page,
  open,
}) => {
  const player = await open();
  const [sheet, veil] = [player.element.getByRole("dialog"), player.element.locator(".veil")];
  await player.viaMenu("Top five");
  await expect(sheet).toContainText("No scores here");
  expect((await sheet.boundingBox()).height).toBeLessThan(page.viewportSize().height * 0.6);
  await expect(player.board).toBeVisible();
  await expect(player.button("Start")).toHaveCount(0);
  await veil.click({ position: { x: 9, y: 9 } });
  await expect(player.element.locator(".picker")).toBeFocused();
  expect(await player.phase()).toBe("ready");
});

for (const [device, settings] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(settings);

    test("nothing behind a door moves as modes are picked", async ({ open }) => {
      const player = await open();
      await player.eat();
      await player.viaMenu(/^Retro/);
      const places = () =>
        player.element
          .locator(".mode, .bottom .primary")
          .evaluateAll((all) =>
            all.map((one) => [one.offsetLeft, one.offsetTop, one.offsetHeight]),
          );
      const before = await places();
      for (const name of [/^Frogs/, /^Maze/, /^Digits/]) {
        await player.button(name).click();
        expect(await places()).toEqual(before);
      }
      await player.button(/^Sprint/).dblclick();
      expect(await player.state()).toMatchObject({ mode: "sprint", phase: "ready" });
      await expect(player.element.getByRole("dialog")).toHaveCount(0);
    });
  });
}

test("nothing in the picker moves as it is used, and each mix and surprise is a game", async ({
  open,
}) => {
  const player = await open();
  await player.viaMenu(/^Classic/, "Twists");
  const place = await player.button("Play").boundingBox();
  const seen = new Set();
  const mixes = await player.element.locator(".mix").all();
  for (const button of [...mixes, player.button("Surprise me")]) {
    await button.click();
    seen.add(`${await twistsOf(player)}`);
    expect(await player.button("Play").boundingBox()).toEqual(place);
  }
  expect([mixes.length, seen.size >= 6, seen.has("")]).toEqual([6, true, false]);
  await player.button("No twists").click();
  expect(await twistsOf(player)).toEqual([]);
});

test("in a post, a new rule and a split leave the board still", async ({ embed }) => {
  const options = "seed=3 cols=6 rows=6 foods=5 level=9 goal=12 twists=night";
  const player = await embed(`<tanchi-snake ${options}></tanchi-snake>`);
  await player.board.focus();
  const place = await player.board.boundingBox();
  await player.eat(10);
  await expect(player.element.locator(".status")).toContainText(/It is dark.*10 foods/s);
  expect(await player.board.boundingBox()).toEqual(place);
});

test("the page has a wordmark and doors, and a post has neither", async ({ open, embed }) => {
  const parts = (player) => [
    player.element.getByRole("img", { name: "Tanchi" }),
    player.element.getByRole("navigation"),
  ];
  for (const part of parts(await embed("<tanchi-snake></tanchi-snake>")))
    await expect(part).toBeHidden();
  const player = await open();
  for (const part of parts(player)) await expect(part).toBeVisible();
  await player.eat();
  await player.viaMenu(/^Retro/, /^Blocks/);
  await player.press("Escape");
  await player.element.getByRole("button", { name: "Continue Classic · 10 points" }).click();
  expect(await player.state()).toMatchObject({ mode: "classic", phase: "paused", score: 10 });
});

test.describe("on a board so small that the hint takes three lines", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  test("the hint stays on the board, wherever the food leaves room for it", async ({ embed }) => {
    const style = `width: 250px; --tanchi-font: 'DejaVu Sans', Verdana, sans-serif`;
    const player = await embed(
      `<tanchi-snake twists="mines,keys,gaps" goal="100" seconds="9" style="${style}"></tanchi-snake>`,
    );
    const gaps = await player.evaluate((game) =>
      Array.from({ length: 200 }, (_, seed) => {
        game.setAttribute("seed", seed);
        const [board, hint] = [".stage > canvas", ".hint"].map((part) =>
          game.shadowRoot.querySelector(part)?.getBoundingClientRect(),
        );
        // A board with no clear place has no hint on it.
        return hint ? Math.min(hint.top - board.top, board.bottom - hint.bottom) : [];
      }).flat(),
    );
    // It comes right up to an edge, or these boards would prove nothing.
    expect(Math.min(...gaps)).toBeCloseTo(0, 0);
  });
});

test("it fits a narrow column under a theme's own max-width, and fills a box that has no width", async ({
  page,
  embed,
}) => {
  const boxes = [
    "width:340px",
    "float:left",
    "display:inline-block",
    "display:flex",
    "display:table",
  ];
  await embed(
    boxes
      .map((style) => `<div style="${style}"><tanchi-snake></tanchi-snake></div><br clear=all>`)
      .join(""),
    "<style>div > * { max-width: 650px }</style>",
  );
  const widths = await page
    .locator("tanchi-snake")
    .evaluateAll((games) => games.map((game) => game.offsetWidth));
  expect(widths).toEqual([340, 640, 640, 640, 640]);
  await page.setViewportSize({ width: 390, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
