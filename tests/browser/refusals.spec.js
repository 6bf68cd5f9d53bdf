// What a browser or a host refuses has another way, or a message.
import jsQR from "jsqr";
import UPNG from "upng-js";
import { ENGINES } from "./support/engines.js";
import { Player } from "./support/player.js";
import { post } from "./support/site.js";
import { erase, score, topFive } from "./support/storage.js";
import { Studio } from "./support/studio.js";
import { expect, test } from "./support/test.js";
import { ORCHARD } from "./support/wins.js";

const withoutClipboard = (page) => page.addInitScript(() => delete Navigator.prototype.clipboard);

/** What Ctrl+V gives, which needs no permission. */
async function pasted(page) {
  await page.getByLabel("Comment").focus();
  await page.keyboard.press("ControlOrMeta+V");
  return page.getByLabel("Comment").inputValue();
}

test("with no Clipboard API a link is copied the older way, or else selected", async ({
  page,
  embed,
}) => {
  await withoutClipboard(page);
  const player = await embed('<tanchi-snake seed="3"></tanchi-snake>');
  await player.board.focus();
  await score(player, 1);
  await player.button("Share").click();
  await expect(player.element.getByText(/^Copied/)).toBeVisible();
  expect(await pasted(page)).toMatch(/#tanchi-replay=\S+$/);

  await page.evaluate(() => Object.assign(document, { execCommand: () => false }) && 0);
  await player.aim("Copy");
  await expect(player.element.getByText(/It is selected/)).toBeVisible();
  const field = await player.element.locator("textarea").evaluate((one) => ({
    unselected: one.value.length - one.selectionEnd + one.selectionStart,
    hiddenBelow: Math.round(one.scrollHeight - one.scrollTop - one.clientHeight),
  }));
  expect(field).toEqual({ unselected: 0, hiddenBelow: 0 });
});

test("Share opens and copies before its picture is made", async ({ page, embed }) => {
  await withoutClipboard(page);
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.toBlob = () => {};
  });
  const player = await embed('<tanchi-snake seed="3"></tanchi-snake>');
  await player.board.focus();
  await score(player, 1);
  await player.button("Share").click();
  await expect(player.element.getByText(/^Copied/)).toBeVisible();
  await expect(player.button("Save picture")).toHaveCount(0);
});

test("in a frame that may not download, the picture is an image and the export is text", async ({
  page,
  site,
}) => {
  await Player.stopClock(page);
  await withoutClipboard(page);
  const frame =
    '<iframe sandbox="allow-scripts allow-same-origin" src="/?seed=3" width=640 height=660></iframe>';
  const address = site.add(post(frame));
  const visit = async () => {
    await page.goto(address);
    return new Player(page, page.frameLocator("iframe").locator("tanchi-snake")).ready();
  };
  let player = await visit();
  await player.board.focus();
  await score(player, 1);
  await player.button("Share").click();
  await expect(player.element.locator(".snapshot img")).toHaveAttribute("src", /^data:image\/png/);
  await player.aim("Save picture");
  await expect(player.element.getByText(/press and hold the picture/)).toBeVisible();
  await player.press("Escape");
  await player.aim("Settings");
  await player.aim("Export");
  await expect(player.element.locator(".note p")).toContainText("use Copy as text");
  await player.aim("Copy as text");
  await expect(player.element.locator(".note p")).toContainText("Copied");

  await erase(page);
  player = await visit();
  expect(await topFive(player)).toEqual([]);
  await player.aim("Settings");
  await player.aim("Paste text");
  await player.element.locator(".note textarea").focus();
  await player.press("ControlOrMeta+V");
  await expect(player.element.locator(".note p")).toContainText("Imported");
  await player.press("Escape");
  await player.pass(500);
  expect(await topFive(player)).toEqual([10]);
});

test("on an iPhone's Home Screen it says why it is empty, and what to do", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }) && 0);
  const player = await open();
  await expect(player.element.locator(".status")).toContainText("Played in Safari before?");
  await player.button("Settings").click();
  await expect(player.element.locator(".note p")).toContainText("Import that file here");
});

test("a browser that falsifies canvases gets its colours and a QR code, and no picture", async ({
  site,
}) => {
  test.skip(!ENGINES.Firefox, "Firefox is not installed");
  const browser = await ENGINES.Firefox({ "privacy.resistFingerprinting": true });
  const inGame = (selector) =>
    browser.run(
      (wanted) => !!document.querySelector("tanchi-snake")?.shadowRoot?.querySelector(wanted),
      selector,
    );
  try {
    const colours = "--tanchi-field:#eef3ff;--tanchi-snake:royalblue;--tanchi-food:tomato";
    await browser.goto(site.add(post(`<tanchi-snake style="${colours}"></tanchi-snake>`)));
    const royalBlue = async () => {
      const pixels = UPNG.toRGBA8(UPNG.decode(await browser.screenshot()))[0];
      return new Uint32Array(pixels).filter((pixel) => pixel === 0xffe16941).length;
    };
    await expect.poll(royalBlue).toBeGreaterThan(100);

    await browser.goto(`${site.url}/?challenge=${ORCHARD}`);
    await expect.poll(() => inGame(".hint")).toBe(true);
    await browser.press("Enter");
    await expect.poll(() => inGame(".card.result")).toBe(true);
    await browser.run(() => {
      window.calls = [];
      for (const [{ prototype }, name] of [
        [CanvasRenderingContext2D, "getImageData"],
        [HTMLCanvasElement, "toBlob"],
      ]) {
        const original = prototype[name];
        prototype[name] = function (...given) {
          window.calls.push(name);
          return original.apply(this, given);
        };
      }
    });
    // A click does not count for a moment after the end.
    const reply = () => {
      const { shadowRoot } = document.querySelector("tanchi-snake");
      if (shadowRoot.querySelector(".sharing")) return window.calls;
      return shadowRoot.querySelector(".card .stacked:last-child").click();
    };
    await expect.poll(() => browser.run(reply)).toEqual(["getImageData"]);
    expect(await inGame(".snapshot")).toBe(false);

    await browser.goto(`${site.url}/embed.html`);
    const qr = () => browser.run(() => document.querySelector(".qr img")?.src);
    await expect.poll(qr).toMatch(/^data:/);
    const image = UPNG.decode(await (await fetch(await qr())).arrayBuffer());
    const pixels = new Uint8ClampedArray(UPNG.toRGBA8(image)[0]);
    expect(jsQR(pixels, image.width, image.height).data).toContain(site.url);
  } finally {
    await browser.close();
  }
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
    await player.element.getByTitle("Modes").click();
    await expectStateShows(player.element, ".mode", PRESSED);
    await expectStateShows(player.element, ".sheet button", ".primary");
    await player.aim("Twists");
    await player.aim("Ice");
    await expectStateShows(player.element, ".twist", PRESSED);
    await player.press("Escape");
    await player.aim("Settings");
    await expectStateShows(player.element, ".radios input", ":checked");
    for (const [mode, ...what] of [
      ["journey", ".stop", "[aria-current]", "b"],
      ["quest", "button.day", "[aria-current]"],
    ]) {
      await (await open(`?mode=${mode}`)).element.locator(".picker").click();
      await expectStateShows(player.element, ...what);
    }
  });

  test("and in the maker", async ({ page, site }) => {
    await Studio.open(page, site);
    await expectStateShows(page, ".palette button", PRESSED);
    await expectStateShows(page, "nav button", "[aria-current=true]");
  });
});
