// Looks, themes and a page's own colours.

import { LOOKS } from "../../../../www/engine/catalogue.ts";
import { colorsOf, mainColors } from "../../support/canvas.js";
import { Studio } from "../../support/studio.js";
import { expect, test } from "../../support/test.js";

const cornerAlpha = (canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[3];

test("the theme follows the system, and the skin the player", async ({ page, open }) => {
  const player = await open("?seed=3");
  const pictures = new Set([await player.pixels()]);
  const expectNewPicture = async () => {
    const isNew = async () => !pictures.has(await player.pass(32).then(() => player.pixels()));
    await expect.poll(isNew).toBe(true);
    pictures.add(await player.pixels());
  };
  await page.emulateMedia({ colorScheme: "dark" });
  await expectNewPicture();
  await page.emulateMedia({ contrast: "more" });
  await expectNewPicture();
  await player.viaMenu("Wardrobe");
  await player.element.getByLabel("Plum").check();
  await expectNewPicture();
});

test("custom properties and parts style it", async ({ embed }) => {
  const player = await embed(
    "<tanchi-snake></tanchi-snake>",
    "<style>tanchi-snake { --tanchi-accent: rgb(1, 2, 3) } tanchi-snake::part(status) { color: rgb(4, 5, 6) }</style>",
  );
  await expect(player.button("Start")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(player.element.locator(".status")).toHaveCSS("color", "rgb(4, 5, 6)");
});

test("any look goes with a mode, by attribute, and changing it leaves the game alone", async ({
  embed,
}) => {
  const player = await embed('<tanchi-snake mode="digits" seed="3"></tanchi-snake>');
  const own = await player.pixels();
  const before = await player.state();
  const pictures = new Map();
  for (const look of LOOKS) {
    await player.element.evaluate(
      (game, name) => game.setAttribute("look", ` ${name.toUpperCase()}`),
      look,
    );
    await player.pass(32);
    pictures.set(await player.pixels(), look);
  }
  expect([pictures.size, pictures.get(own)]).toEqual([LOOKS.length, "digits"]);
  expect(await player.state()).toEqual(before);
  await player.element.evaluate((game) => game.setAttribute("look", "maze"));
  await expect(player.element.getByRole("alert")).toContainText(
    "“look” cannot be “maze”. It must be one of: garden, lcd,",
  );
});

test("a page's colours, in any notation, paint the garden and follow the page", async ({
  page,
  embed,
}) => {
  const style =
    "--tanchi-field: color(srgb 0.2 0.4 0.6); --tanchi-snake: hsl(60 100% 50%); --tanchi-food: var(--own)";
  const player = await embed(
    `<div style="--own: rebeccapurple; ${style}"><tanchi-snake></tanchi-snake></div>`,
  );
  const given = ["51,102,153,255", "255,255,0,255", "102,51,153,255"];
  expect(await colorsOf(player)).toEqual(expect.arrayContaining(given));
  await page.locator("div:has(> tanchi-snake)").evaluate(({ style }) => {
    style.setProperty("--tanchi-field", "oklch(1 0 0)");
    style.setProperty("--tanchi-snake", "no colour at all");
  });
  await expect
    .poll(() => colorsOf(player))
    .toEqual(expect.arrayContaining(["255,255,255,255", "31,174,116,255"]));
  await player.viaMenu("Wardrobe");
  await expect(
    player.element.getByRole("radiogroup", { name: "Food" }),
  ).toHaveAccessibleDescription("This page sets its colour.");
});

test("the board paints its own corners, as round as the page asks", async ({ embed }) => {
  for (const [radius, alpha] of [
    ["12px", 0],
    ["0px", 255],
  ]) {
    const player = await embed(`<tanchi-snake style="--tanchi-radius: ${radius}"></tanchi-snake>`);
    await player.pass(32);
    expect(await player.board.evaluate(cornerAlpha)).toBe(alpha);
  }
});

test("the first picture has the page's colours and corners, even if the engine comes late", async ({
  page,
  embed,
}) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parameters) => {
      const board = document.querySelector("tanchi-snake");
      await customElements.whenDefined("tanchi-snake");
      await new Promise((seen) => new IntersectionObserver(seen).observe(board));
      return instantiate(...parameters);
    };
  });
  const player = await embed('<tanchi-snake style="--tanchi-field: #369"></tanchi-snake>');
  expect(await player.board.evaluate(mainColors)).toContain("51,102,153,255");
  expect(await player.board.evaluate(cornerAlpha)).toBe(0);
});

test.describe("in the system's own colours", () => {
  test.use({ forcedColors: "active" });

  /** Runs in the page. What those colours leave of a thing's look. */
  function lines(thing) {
    const { borderTopWidth, borderTopStyle, textDecorationLine } = getComputedStyle(thing);
    return `${borderTopWidth} ${borderTopStyle} ${textDecorationLine}`;
  }

  async function expectStateShows(within, all, chosen, part = ":scope") {
    const look = (selector) => within.locator(selector).locator(part).first().evaluate(lines);
    expect(await look(`${all}${chosen}`), all).not.toBe(await look(`${all}:not(${chosen})`));
  }

  const PRESSED = "[aria-pressed=true]";

  test("every choice shows in the game", async ({ open }) => {
    const player = await open();
    await player.viaMenu(/^Retro/);
    await expectStateShows(player.element, ".mode", PRESSED);
    await expectStateShows(player.element, ".sheet button", ".primary");
    await player.aim("Twists");
    await player.aim("Ice");
    await expectStateShows(player.element, ".twist", PRESSED);
    await player.press("Escape");
    await player.viaMenu("Wardrobe");
    await expectStateShows(player.element, ".radios input", ":checked");
    for (const [path, ...what] of [
      [[/^Journey/], ".stop", "[aria-current]", "b"],
      [[/^Daily/, "Past days"], "button.day", "[aria-current]"],
    ]) {
      await (await open()).viaMenu(...path);
      await expectStateShows(player.element, ...what);
    }
  });

  test("every choice shows in the maker", async ({ page, site }) => {
    await Studio.open(page, site);
    await expectStateShows(page, ".palette button", PRESSED);
    await expectStateShows(page, "nav button", "[aria-current=true]");
  });
});
