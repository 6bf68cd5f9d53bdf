import { score } from "../support/storage.js";
import { expect, test } from "../support/test.js";
import { fillBoard } from "../support/wins.js";

test("a name carries on to the next result and stays text; a record is celebrated", async ({
  open,
}) => {
  const player = await open("?seed=3");
  const [card, name] = [player.element.locator(".card"), "小明 🐍 <img src=x> wasd"];
  await score(player, 2);
  await expect(card).toContainText("New record!");
  await expect(card.locator(".medal")).toBeVisible();
  await card.getByRole("textbox").pressSequentially(name);
  await player.press("Enter");
  await expect(player.board).toBeFocused();
  await score(player, 1);
  await expect(card).not.toContainText("New record!");
  await expect(card.getByRole("textbox")).toHaveValue(name);
  await expect(player.element.locator(".header dl")).toContainText("Best20");
  await player.button("Top five").click();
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
  await player.button("Top five").click();
  await player.button("Record").click();
  await expect(earned).toHaveText(names);
});
