// `challenge`, `locked` and `label` in a post.
import { readFileSync } from "node:fs";
import { expect, test } from "../../support/test.js";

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
