import { readFileSync } from "node:fs";
import { erase } from "./support/storage.js";
import { expect, test } from "./support/test.js";
import { fillBoard } from "./support/wins.js";

async function playTo(player, meals) {
  await player.call("reset");
  await player.board.focus();
  await player.eat(meals);
  await player.finish();
  return player.element.locator(".card");
}

test("a result has the best beside it, and a record and a full board are celebrated", async ({
  open,
}) => {
  const player = await open("?seed=3");
  await playTo(player, 2);
  const card = await playTo(player, 1);
  await expect(card).toHaveText(/^\s*Hit the wall\s+Score\s*10\s*Best\s*20/);
  await expect(card.locator(".medal")).toHaveCount(0);
  await playTo(player, 3);
  await expect(card).toHaveText(/^\s*New record!\s*Hit the wall\s+Score\s*30\s*Old best\s*20/);
  await expect(card.locator(".medal")).toBeVisible();
  await expect(card.locator(".primary")).toHaveText("Play again");
  await fillBoard(open);
  await expect(card).toHaveClass(/victory/);
  await expect(card).toContainText("You filled the board!");
});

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
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toEqual({
        text: expect.stringMatching(/^Tanchi Classic: 10 points in 0:0\d\. Can you beat it\?$/),
        url: expect.stringContaining(`#replay=${await player.call("save")}`),
        types: takesFiles ? ["image/png"] : [],
      });
    await expect(player.element.getByText(/^Copy this link/)).toBeVisible();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      player.button("Save picture").click(),
    ]);
    const png = readFileSync(await download.path());
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1080]);
    expect(png.length).toBeGreaterThan(20_000);
  });
}

test("a friend sees who scored what, as text, and can watch or race", async ({ page, open }) => {
  const name = "<b>C++</b> 小明: (100%)";
  let player = await open("?seed=3");
  await (await playTo(player, 2)).getByRole("textbox").fill(name);
  await player.button("Share").click();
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
