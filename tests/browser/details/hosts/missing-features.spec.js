// It plays, or says why not. What other browsers lack or do is imitated in Chromium.
import { decode } from "fast-png";
import { Player } from "../../support/player.js";
import { post, TAG, WRAPPING_TAG } from "../../support/site.js";
import { score } from "../../support/storage.js";
import { expect, test, withoutClipboard } from "../../support/test.js";
import { PHONE } from "../../support/touch.js";

/** What Ctrl+V gives, which needs no permission. */
async function pasted(page) {
  await page.getByLabel("Comment").focus();
  await page.keyboard.press("ControlOrMeta+V");
  return page.getByLabel("Comment").inputValue();
}

/** A corner that is painted again beside a late picture may be a shade off. */
function looksLike(picture, other) {
  const { data } = decode(other);
  return decode(picture).data.every((value, at) => Math.abs(value - data[at]) <= 4);
}

test("it looks the same without constructed sheets, roundRect and inert", async ({
  page,
  open,
}) => {
  const screens = async () => {
    const player = await open("?seed=3&mode=maze");
    await player.pass(100);
    const board = await page.screenshot();
    await player.element.getByTitle("Menu").click();
    return [board, await page.screenshot({ animations: "disabled" })];
  };
  const current = await screens();
  await page.addInitScript(() => {
    window.CSSStyleSheet = function CSSStyleSheet() {
      throw new TypeError("Illegal constructor");
    };
    delete Document.prototype.adoptedStyleSheets;
    delete ShadowRoot.prototype.adoptedStyleSheets;
    delete CanvasRenderingContext2D.prototype.roundRect;
    delete Path2D.prototype.roundRect;
  });
  const old = await screens();
  expect(old.map((picture, index) => looksLike(picture, current[index]))).toEqual([true, true]);
  await expect(page.locator("[inert]")).toHaveCount(0);
  await expect(page.locator(".picker")).toBeDisabled();
  await page.keyboard.press("Escape");
  expect((await new Player(page).eat()).score).toBe(10);
});

test("an older browser gets a sentence, in a post and on the page", async ({ page, site }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  for (const address of [site.url, site.add(post(TAG))]) {
    await page.goto(address);
    await expect(page.getByText(/^This browser is too old.*Chrome 96/)).toBeVisible();
    await expect(page.getByText(/^浏览器版本太旧/)).toBeVisible();
  }
});

test("under a page translator it plays, and its labels stay true", async ({ embed }) => {
  const player = await embed("<tanchi-snake mode=digits seed=3></tanchi-snake>");
  const translate = () =>
    player.element.evaluate(({ shadowRoot }) => {
      const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(({ data }) => data.trim())) {
        const font = document.createElement("font");
        font.append(Object.assign(document.createElement("font"), { textContent: text.data }));
        text.replaceWith(font);
      }
    });
  await translate();
  await player.board.click();
  await translate();
  const { score: points } = await player.eat();
  await expect(player.element.locator(".header dl")).toContainText(`Score${points}`);
  await expect(player.button("Pause")).toBeVisible();
  await translate();
  await player.crash();
  await translate();
  await player.pass(2000);
  await expect(player.element.locator(".status button")).toHaveText(
    /^Ran into the wall[^A-Z]*Score/,
  );
  await expect(player.button("Start")).toBeVisible();
});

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
  await player.aim("Copy link");
  await expect(player.element.getByText(/It is selected/)).toBeVisible();
  const field = await player.element.locator("textarea").evaluate((one) => ({
    unselected: one.value.length - one.selectionEnd + one.selectionStart,
    hiddenBelow: Math.round(one.scrollHeight - one.scrollTop - one.clientHeight),
  }));
  expect(field).toEqual({ unselected: 0, hiddenBelow: 0 });
});

test("on an iPhone's Home Screen it says why it is empty, and what to do", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }) && 0);
  const player = await open();
  await expect(player.element.locator(".status")).toContainText("Played in Safari before?");
  await player.button("Settings").click();
  await expect(player.element.locator(".note p")).toContainText("Move to another device");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a feature that is missing is not offered", async ({ page, open }) => {
    await page.addInitScript(() => {
      delete Element.prototype.requestFullscreen;
      delete Navigator.prototype.vibrate;
      delete Navigator.prototype.getGamepads;
    });
    const player = await open("?seed=3");
    await player.eat();
    await player.button("Settings").tap();
    await expect(player.element.getByRole("switch")).toHaveCount(4);
  });

  test("a feature that throws is withdrawn", async ({ page, open }) => {
    await page.addInitScript(() => {
      Element.prototype.requestFullscreen = Navigator.prototype.vibrate = () => {
        throw new Error("refused");
      };
    });
    const player = await open("?seed=3");
    await player.eat();
    await player.button("Settings").tap();
    await player.element.getByLabel("Full screen").tap();
    await expect(player.element.getByRole("switch")).toHaveCount(4);
  });
});

test.describe("on an iPad", () => {
  test.use({ hasTouch: true, userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)" });

  test("full screen is not offered", async ({ embed }) => {
    const player = await embed(WRAPPING_TAG);
    await expect(player.button("Mute")).toBeVisible();
    await expect(player.button("Full screen")).toHaveCount(0);
  });
});
