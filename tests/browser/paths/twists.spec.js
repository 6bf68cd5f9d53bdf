import { expect, test } from "../support/test.js";
import { PHONE } from "../support/touch.js";

test("twists are combined by keyboard, and a conflict is explained", async ({ open }) => {
  const player = await open();
  const { element } = player;
  await player.viaMenu(/^Classic/, "Twists");
  await player.button("Flying").focus();
  await player.press("Enter", "ArrowRight");
  await expect(player.button("Shy")).toBeFocused();
  await expect(player.button("Shy")).toHaveAccessibleDescription(/Cannot go with Flying/);
  await player.press("Enter");
  await expect(element.locator(".explanation")).toHaveText(
    /Shy: Food hops away.*It replaces Flying, as food can move in only one way/,
  );
  await player.button("Ice").click();
  await element.getByLabel("Goal").selectOption("10 foods");
  await player.button("Play").click();
  expect(await player.state()).toMatchObject({ twists: ["shy", "ice"], goal: 10, phase: "ready" });
  await expect(element.locator(".status")).toContainText("You cannot turn on ice.");
  await expect(element.locator(".header .score")).toContainText("0/10");
  await player.press("ArrowUp");
  expect(await player.phase()).toBe("running");
});

test("every table can be browsed, and its games raced", async ({ open }) => {
  let player = await open("?seed=3&goal=2&twists=night");
  const { elapsedMs } = await player.eat(2);
  player = await open();
  await player.viaMenu("Top five");
  const { element } = player;
  await expect(element.locator(".scores li")).toHaveCount(0);
  await element.getByRole("button", { name: "Classic Night · Goal 2 · Speed 5 · 16 × 16" }).click();
  await expect(element.locator(".scores h3").first()).toBeFocused();
  await expect(element.locator(".scores li b")).toHaveText(
    `0:0${(Math.floor(elapsedMs / 10) / 100).toFixed(2)}`,
  );
  await player.button("Race it").click();
  await player.press("ArrowDown");
  await player.step();
  await player.press("KeyT");
  expect(await player.state()).toMatchObject({ seed: 3, goal: 2, twists: ["night"], steps: 0 });
  await expect(element.locator(".header")).toContainText("Tied");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the menu has the game for children, whose rule leaves the board still", async ({
    open,
  }) => {
    const player = await open("?lang=zh");
    await player.viaMenu(/^经典/, /^儿童模式/);
    await expect(player.element.locator(".status")).toContainText("怎么都不会输");
    const place = await player.board.boundingBox();
    await player.board.tap();
    await player.pass(8000);
    expect(await player.state()).toMatchObject({ level: 1, twists: ["gentle"], phase: "running" });
    expect(await player.board.boundingBox()).toEqual(place);
  });
});
