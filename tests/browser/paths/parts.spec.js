import { holdBack, LATER_PARTS, noteRequests } from "../support/network.js";
import { litePost } from "../support/site.js";
import { expect, test } from "../support/test.js";

/** Where everything in the element lies, but for what is in a picture. */
const layoutOf = (player) =>
  player.evaluate(({ shadowRoot }) => {
    for (const animation of shadowRoot.getAnimations()) animation.finish();
    return [...shadowRoot.querySelectorAll(".game :not(svg *)")].map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return [node.localName, x, y, width, height, getComputedStyle(node).color].join();
    });
  });

test("a whole game needs only the first part, and the rest moves nothing as it comes", async ({
  page,
  arrive,
}) => {
  const later = await holdBack(page, LATER_PARTS);
  const player = await (await arrive("?seed=3")).shown();
  await player.eat();
  await player.finish();
  await expect(player.element.locator(".result")).toContainText("Ran into the wall");
  const before = await layoutOf(player);

  await later.letThrough();
  await player.ready();
  await player.pass(50);
  expect(await layoutOf(player)).toEqual(before);
  await player.viaMenu("Top five");
  await expect(player.element.getByRole("dialog")).toContainText("No name");
});

test("with the lite script a post pays nothing more until the reader nears its game", async ({
  page,
  arrive,
  site,
}) => {
  const requests = noteRequests(page);
  const tag = '<tanchi-snake seed=3 cols=20 rows=12 label="Mine">Not loaded</tanchi-snake>';
  const player = await arrive(site.add(litePost(`<div style="height:500vh"></div>${tag}`)));
  await page.waitForLoadState("networkidle");
  const { height } = await player.element.boundingBox();
  expect(requests.slice(1)).toEqual(["tanchi-lite.js"]);

  await player.element.scrollIntoViewIfNeeded();
  await player.shown();
  expect((await player.element.boundingBox()).height).toBe(height);
  expect(requests.filter((name) => LATER_PARTS.test(name))).toEqual([]);
  await player.board.click();
  expect((await player.eat()).score).toBe(10);
  await expect.poll(() => requests).toContain("rest.wasm");
  expect(requests).not.toContain("tanchi.js");
});
