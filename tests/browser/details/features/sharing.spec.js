import { readFileSync } from "node:fs";
import { erase, playTo, score } from "../../support/storage.js";
import { expect, test, withoutClipboard } from "../../support/test.js";

const denySharing = (page) =>
  page.addInitScript(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
  });

async function sharedText(player) {
  await player.button("Share").click();
  return player.element.locator("textarea").inputValue();
}

const sharedLink = async (player) => (await sharedText(player)).split("\n").at(-1);

for (const takesFiles of [true, false]) {
  test(`a share sheet that takes ${takesFiles ? "" : "no "}files gets what it can`, async ({
    page,
    open,
  }) => {
    await page.addInitScript((canShare) => {
      navigator.canShare = () => canShare;
      navigator.share = async ({ text, url, files = [] }) => {
        window.shared = { text, url, types: files.map(({ type }) => type) };
      };
    }, takesFiles);
    const player = await open("?seed=3");
    await playTo(player, 1);
    await player.button("Share").click();
    await expect(player.element.locator(".preview img")).toBeVisible();
    await player.aim("Send");
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toEqual({
        text: expect.stringMatching(/^Tanchi Classic: 10 points in 0:0\d\. Can you beat it\?$/),
        url: expect.stringContaining(`#replay=${await player.call("save")}`),
        types: takesFiles ? ["image/png"] : [],
      });
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      player.button("Save poster").click(),
    ]);
    const png = readFileSync(await download.path());
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1080]);
    expect(png.length).toBeGreaterThan(20_000);
  });
}

test("a friend sees who scored what, as text, and can watch or race", async ({ page, open }) => {
  const name = "<b>C++</b> 小明: (100%)";
  let player = await open("?seed=3");
  await playTo(player, 2);
  await player.button("Share").click();
  await player.element.getByLabel("Your name").fill(name);
  const link = (await player.element.locator("textarea").inputValue()).split("\n").at(-1);
  expect(link).not.toMatch(/[ ()<>]/);
  await erase(page);

  const visit = async (address, heading) => {
    await page.goto("about:blank");
    player = await open(address);
    await expect(player.element.locator(".card h2 bdi")).toHaveText(heading);
    return player.element.locator(".card").getByRole("button");
  };
  await visit(link.replace(/=.*:/, "="), "Someone scored 20");
  await (await visit(`${link}?from=singlemessage`, `${name} scored 20`))
    .filter({ hasText: "Watch" })
    .click();
  expect(await player.phase()).toBe("running");
  await (await visit(`${link}。快来`, `${name} scored 20`)).filter({ hasText: "Race" }).click();
  await player.press("ArrowUp");
  expect(await player.step()).toMatchObject({ heading: "up", seed: 3 });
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
  await expect(player.button("Save poster")).toBeDisabled();
});

test("from a blog the link goes to share-url, or else to the post", async ({
  page,
  embed,
  open,
}) => {
  await denySharing(page);
  let player = await embed(
    '<tanchi-snake cols=6 share-url="https://example.com/snake/?a=1#b"></tanchi-snake>',
  );
  await player.board.focus();
  await player.finish();
  expect(await sharedLink(player)).toBe(
    `https://example.com/snake/?a=1#replay=${await player.call("save")}`,
  );

  player = await embed(
    `<div style="height:2000px"></div>${"<tanchi-snake cols=6></tanchi-snake>".repeat(2)}`,
  );
  await player.board.click();
  await player.finish();
  const link = await sharedLink(player);
  expect(link).toBe(`${page.url()}#tanchi-replay=${await player.call("save")}`);
  await open();
  player = await open(link);
  await expect(player.board).toBeInViewport();
  await expect(page.locator(".invitation")).toHaveCount(1);
  await expect(player.button(/^Watch replay/)).toBeVisible();
});
