import { expect, test } from "../../support/test.js";

const twistsOf = async (player) => (await player.state()).twists;

for (const mode of ["digits", "sprint", "blocks", "frogs", "rush", "maze", "matrix"]) {
  test(`${mode} can be picked and played`, async ({ open }) => {
    const player = await open("?seed=3");
    await player.element.getByTitle("Modes").click();
    await player.element.getByRole("button", { name: new RegExp(`^${mode}`, "i") }).click();
    await player.button("Play").click();
    expect(await player.eat()).toMatchObject({ mode, eaten: 1 });
  });
}

test("an attribute wins over a stored setting, and is not stored", async ({ open }) => {
  const chooseTheme = async (player, theme) => {
    await player.button("Settings").click();
    await player.element.getByLabel(/^Theme/).selectOption(theme);
    await expect(player.element.locator(".shell")).toHaveClass(new RegExp(theme));
  };
  await chooseTheme(await open(), "dark");
  const player = await open("?theme=light");
  await expect(player.element.locator(".shell")).toHaveClass(/light/);
  await chooseTheme(player, "contrast");
  await expect((await open()).element.locator(".shell")).toHaveClass(/dark/);
});

for (const mode of ["digits", "matrix"]) {
  test(`${mode} returns to ready with the last result in view`, async ({ open }) => {
    const player = await open(`?mode=${mode}`);
    await player.crash();
    await player.pass(2000);
    expect(await player.phase()).toBe("ready");
    await expect(player.element.locator(".status")).toHaveText(
      /Hit the wall · Score\s\d+ · Length/,
    );
  });
}

test("a twist that has no room on the board says so", async ({ open }) => {
  const player = await open("?mode=maze");
  await player.button("Twists Change the rules").click();
  await player.button("Mirror").click();
  await expect(player.element.locator(".explanation")).toContainText("Mirror is left out here");
  expect(await twistsOf(player)).toEqual([]);
});

test("Help has each twist's rule, and tells a gentle snake of nothing fatal", async ({ open }) => {
  for (const [twist, rule, canLose] of [
    ["ice", "You cannot turn on ice.", true],
    ["gentle", "You cannot lose", false],
  ]) {
    const player = await open(`?twists=${twist}`);
    await player.button("Help").click();
    const words = await player.element.getByRole("dialog").innerText();
    expect([words.includes(rule), words.includes("end the game")]).toEqual([true, canLose]);
  }
});
