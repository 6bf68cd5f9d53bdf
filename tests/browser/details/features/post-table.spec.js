// `replies`: the table that a post makes from its comments.
import { keepRealTimers, violations } from "../../support/axe.js";
import { codeWith, linkWith, rowsIn, signedRun } from "../../support/runs.js";
import { litePost } from "../../support/site.js";
import { everything, score } from "../../support/storage.js";
import { expect, test } from "../../support/test.js";
import { PHONE } from "../../support/touch.js";

test.beforeEach(({ page }) => keepRealTimers(page));

const tag = (more = 'replies="#comments li"') =>
  `<tanchi-snake challenge="Ann:${codeWith(2)}" ${more}></tanchi-snake>`;

/** The page's clock stands still, and comments are read once they have settled. */
const rowsOf = (player) =>
  expect.poll(() => player.pass(250).then(() => rowsIn(player.element.locator(".replies"))));

const comment = (page, html) =>
  page.evaluate((text) => {
    if (!document.querySelector("#comments"))
      document.body.insertAdjacentHTML("beforeend", '<ol id="comments"></ol>');
    document.querySelector("#comments").insertAdjacentHTML("beforeend", `<li>${text}</li>`);
  }, html);

test("comments that load late are ranked, move nothing, and store nothing", async ({
  page,
  open,
  site,
}) => {
  const elsewhere = `<p>${linkWith("Not a comment", 9)}</p>`;
  const player = await open(site.add(litePost(`<main><h1>A post</h1>${tag()}${elsewhere}</main>`)));
  await rowsOf(player).toEqual(["1 Ann 20"]);
  const box = await player.element.boundingBox();
  await comment(page, `<a href="${linkWith("<img src=x onerror=boom()>", 4)}">snake.example/…</a>`);
  await comment(page, `我 100% 赢了 ${decodeURI(linkWith("小明", 3))}哈哈 100%`);
  await comment(page, `${linkWith("Other", 8, { seed: 6 })} ${linkWith("Cut", 7).slice(0, -2)}`);
  await rowsOf(player).toEqual(["1 <img src=x onerror=boom()> 40", "2 小明 30", "3 Ann 20"]);
  expect(await player.element.boundingBox()).toEqual(box);
  expect(await everything(page)).toEqual({});
  expect((await violations(page)).filter((line) => line.includes("tanchi-snake"))).toEqual([]);
});

test("by keyboard, a run from a comment is removed for good, and another is raced", async ({
  page,
  embed,
}) => {
  const comments = [linkWith("Rude", 5), linkWith("Bob", 3)].map((link) => `<li>${link}</li>`);
  const player = await embed(`${tag()}<ol id="comments">${comments.join("")}</ol>`);
  await rowsOf(player).toHaveLength(3);
  // The board is out of view, which must not keep the keys from the table.
  await player.element.locator(".replies").evaluate((table) => table.scrollIntoView());
  await player.button("See all").press("Enter");
  await expect(player.element.getByRole("dialog")).toBeInViewport({ ratio: 1 });
  await player.button(/Rude/).press("Enter");
  await player.button("Remove").press("Enter");
  await expect(player.button("Bring back 1 removed run")).toBeFocused();
  await player.button(/Bob/).press("Enter");
  await player.button("Race it").press("Enter");
  await player.eat();
  await page.reload();
  await player.ready();
  await rowsOf(player).toEqual(["1 Bob 30", "2 Ann 20"]);
  await expect(player.element.locator(".caption")).toHaveText("Score more than 30 · Bob");
});

test("a comment counts as it was typed, and only while it is there", async ({ page, embed }) => {
  // This seed puts underscores in its codes, which Markdown takes for emphasis.
  const game = { seed: 0xf03f03f0 };
  const player = await embed(
    `<tanchi-snake challenge="Ann:${codeWith(2, game)}" replies="#comments"></tanchi-snake>`,
  );
  const marked = linkWith("Marked", 3, game).replace(/_(.*?)_/, "<em>$1</em>");
  expect(marked).toContain("<em>");
  await comment(page, marked);
  const percent = linkWith("100", 1, game).replace("100:", "100%25%63at:");
  await comment(page, `<a href="${percent}">${percent.replace("%63", "c")}</a>`);
  await comment(page, `<div class="wl-preview">${linkWith("Draft", 4, game)}</div>`);
  const rows = ["1 Marked 30", "2 Ann 20", "3 100%cat 10"];
  await rowsOf(player).toEqual(rows);
  await page
    .locator("#comments li")
    .first()
    .evaluate((first) => first.remove());
  await rowsOf(player).toEqual(["1 Ann 20", "2 100%cat 10"]);
  await player.button("See all").click();
  await expect(player.element.getByRole("dialog")).toBeVisible();
});

test("a reply's link in a comment brings the reader to the game, each time", async ({
  page,
  embed,
}) => {
  const player = await embed(`${tag()}<div style="height:3000px"></div>`);
  await comment(page, `<a href="#tanchi-replay=${signedRun("Bob", 3)}">my run</a>`);
  for (const _ of [1, 2]) {
    await page.mouse.wheel(0, 3000);
    await expect(player.board).not.toBeInViewport();
    await page.getByText("my run").click();
    await expect(player.button(/^Race it/)).toBeInViewport();
  }
});

test("a game with a seed has a table too, and what cannot have one says why", async ({
  page,
  embed,
}) => {
  const player = await embed('<tanchi-snake seed="5" replies="#comments"></tanchi-snake>');
  await comment(page, linkWith("Bob", 3));
  await rowsOf(player).toEqual(["1 Bob 30"]);
  const [table, set] = [
    player.element.locator(".replies"),
    (...pair) => player.evaluate((game, [name, value]) => game.setAttribute(name, value), pair),
  ];
  await set("replies", "#comments >");
  await expect(table).toContainText("“replies” cannot be “#comments >”");
  await set("seed", "");
  await set("replies", "#comments");
  await expect(table).toContainText("needs the same solo game for every reader");
  await player.board.focus();
  expect((await player.eat()).score).toBe(10);
  await set("mode", "endless");
  await expect(table).toContainText("does not rank Endless");
});

test("a query cannot set it", async ({ open }) => {
  const player = await open(`?replies=body&challenge=${codeWith(2)}`);
  await expect(player.element).not.toHaveAttribute("replies");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a seed gives the same table as at a desktop, and a share for the comments has one run", async ({
    page,
    embed,
  }) => {
    const player = await embed('<tanchi-snake seed="5" replies="#comments"></tanchi-snake>');
    await comment(page, linkWith("Bob", 3));
    await rowsOf(player).toEqual(["1 Bob 30"]);
    await player.board.focus();
    await score(player, 1);
    await player.aim("Share");
    await expect(player.element.getByText(/Paste it into the comments/)).toBeVisible();
    await expect(player.element.locator("textarea")).toHaveValue(
      /\? http\S+#tanchi-replay=[\w-]+$/,
    );
  });
});
