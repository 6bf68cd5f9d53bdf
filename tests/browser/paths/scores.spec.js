import { score } from "../support/storage.js";
import { expect, test } from "../support/test.js";
import { fillBoard } from "../support/wins.js";

test("a name is asked for in sharing, carries on and stays text; only a beaten best is a record", async ({
  open,
}) => {
  const player = await open("?seed=3");
  const [card, name] = [player.element.locator(".card"), "小明 🐍 <img src=x> wasd"];
  await score(player, 1);
  await expect(card).not.toContainText("New record!");
  await expect(card.getByRole("textbox")).toHaveCount(0);
  await player.button("Share").click();
  await player.element.getByLabel("Your name").pressSequentially(name);
  await expect(player.element.locator("textarea")).toHaveValue(
    new RegExp(`#replay=${encodeURIComponent("小明")}`),
  );
  await player.press("Escape");
  await player.board.focus();
  await score(player, 2);
  await expect(card).toContainText("New record!");
  await expect(player.element.locator(".header dl")).toContainText("Best20");
  await player.viaMenu("Top five");
  await expect(player.element.locator(".scores li")).toHaveText([
    new RegExp(`^${name}0:0\\d · 3/1/202720`),
    new RegExp(`^${name}0:0\\d · 3/1/202710`),
  ]);
});

test("a full board is celebrated, and its achievement is in the record after a reload", async ({
  open,
}) => {
  let player = await fillBoard(open);
  await player.pass(1600);
  await expect(player.element.locator(".card.victory")).toContainText("You filled the board!");
  await player.button(/achievement/i).click();
  const earned = player.element.locator("li.earned b");
  await expect(earned.first()).toBeVisible();
  const names = await earned.allTextContents();

  player = await open();
  await player.viaMenu("Top five", "Achievements");
  await expect(earned).toHaveText(names);
});
