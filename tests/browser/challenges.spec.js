// `challenge`, `locked` and `label` in a post. tests/unit/challenges.test.js has their logic.
import { readFileSync } from "node:fs";
import { score } from "./support/storage.js";
import { clipboard } from "./support/studio.js";
import { expect, test } from "./support/test.js";
import { ORCHARD } from "./support/wins.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const [STAGE] = readFileSync("src/content/stages/replays.txt", "utf8").split("\n");

test("a locked game offers no other, and is free again without the attribute", async ({
  embed,
}) => {
  const player = await embed('<tanchi-snake mode="duel" players="2" locked></tanchi-snake>');
  await player.button("Players").click();
  await expect(player.element.getByRole("combobox")).toHaveCount(0);
  await player.press("Escape");
  await player.element.getByTitle("This game").click();
  await expect(player.element.getByRole("dialog").getByRole("button")).toHaveText([
    "Close",
    "Back to the game",
  ]);
  await player.element.evaluate((game) => game.setAttribute("locked", "off"));
  await player.element.getByTitle("Modes").click();
  await expect(player.element.getByRole("button", { name: /^Frogs/ })).toBeVisible();
});

test("a stage as a challenge leads to no other stage, and options that change leave it alone", async ({
  embed,
}) => {
  const player = await embed(
    `<tanchi-snake challenge=" https://a.example/#replay=${STAGE}"></tanchi-snake>`,
  );
  await player.call("start");
  await player.step();
  await player.element.evaluate((game) => game.setAttribute("mode", "frogs"));
  expect(await player.state()).toMatchObject({ mode: "journey", stage: 1, phase: "running" });
  await player.call("pause");
  await player.button("Menu").click();
  await expect(player.element.getByRole("dialog")).toHaveAccessibleName("This game");
});

test("a label is text, changes without a new game, and says so if it is cut", async ({ embed }) => {
  const player = await embed(
    '<tanchi-snake label="&lt;img src=x onerror=boom()&gt;"></tanchi-snake>',
  );
  const caption = player.element.locator(".caption");
  await expect(caption).toHaveText("<img src=x onerror=boom()>");
  await expect(player.board).toHaveAccessibleName(/^<img src=x/);
  const { seed } = await player.state();
  const relabel = (label) =>
    player.element.evaluate((game, text) => game.setAttribute("label", text), label);
  await relabel("🐍".repeat(80));
  await expect(caption).toHaveText("🐍".repeat(80));
  await relabel("🐍".repeat(81));
  await expect(caption).toHaveText(`${"🐍".repeat(79)}…`);
  await expect(player.element.locator(".status")).toContainText("over 80 characters");
  expect((await player.state()).seed).toBe(seed);
});

test("in a post, a result becomes a tag with its challenge", async ({ page, embed }) => {
  const player = await embed("<tanchi-snake seed=3></tanchi-snake>");
  await player.board.focus();
  await score(player, 1);
  await player.button("Share").click();
  await player.button("Make a challenge").click();
  await expect(player.element.getByText(/^Copied. Paste this tag/)).toBeVisible();
  const reader = await embed(await clipboard(page));
  await expect(reader.element.locator(".caption")).toHaveText(/Score more than 10/);
  expect((await reader.state()).seed).toBe(3);
});

test("a reply's link shows that run, and leads on to the challenge", async ({ page, open }) => {
  const player = await open(`?label=Mine&challenge=${ORCHARD}`);
  await player.press("ArrowUp");
  await player.finish();
  await player.button("Reply").click();
  await expect(player.element.getByText(/^Copied/)).toBeVisible();
  const [, link] = (await clipboard(page)).split("\n");
  await page.goto("about:blank");
  const reader = await open(link);
  await expect(reader.element.locator(".caption")).toHaveText(
    /Mine\s+Eat 3 foods in under 0:01.64/,
  );
  await reader.element.getByRole("button", { name: /^Take the challenge/ }).click();
  await expect(reader.element.locator(".status")).toContainText("Ghost · Foods 3/3");
});

test("the maker and its libraries are not in the game's script", () => {
  const [game, studio] = ["tanchi", "studio"].map((name) =>
    readFileSync(`dist/${name}.js`, "utf8"),
  );
  for (const mark of ["paintSketch", "Level maker", "boostEcc", "onopentag"]) {
    expect([game.includes(mark), studio.includes(mark)], mark).toEqual([false, true]);
  }
});
