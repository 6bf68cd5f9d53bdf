import { ARROWS } from "../support/player.js";
import { expect, test } from "../support/test.js";

test("a keyboard alone works it; focus is always shown, never lost or trapped", async ({
  page,
  embed,
}) => {
  const player = await embed("<tanchi-snake></tanchi-snake>");
  const focus = () =>
    player.element.evaluate(({ shadowRoot, shadowRoot: { activeElement } }) => ({
      name: activeElement?.title || activeElement?.localName,
      outline:
        activeElement &&
        getComputedStyle(shadowRoot.querySelector("canvas:focus + .ring") ?? activeElement)
          .outlineStyle,
    }));
  const tabTo = async (name) => {
    for (let tabs = 0; (await focus()).name !== name; tabs++) {
      expect(tabs).toBeLessThan(12);
      await player.press("Tab");
      expect((await focus()).outline).toBe("solid");
    }
  };
  await tabTo("Boost");
  await player.press("Space");
  expect(await player.state()).toMatchObject({ boost: true, phase: "ready" });
  await player.board.focus();
  await player.press("Enter", "KeyP");
  await tabTo("New game");
  await player.press("Enter");
  await expect(player.board).toBeFocused();

  await tabTo("Menu");
  await player.press("Enter");
  await tabTo("Help");
  await player.press("Enter");
  await tabTo("Close");
  await player.press("Tab", "Tab");
  await expect(page.getByLabel("Comment")).toBeFocused();
  await player.press("Shift+Tab", "Shift+Tab", "Enter");
  await expect(player.element.locator(".picker")).toBeFocused();
});

test("the live region announces the start, the score and the result", async ({ open }) => {
  const player = await open("?seed=3");
  const live = player.element.getByRole("status");
  await player.press("Enter");
  await expect(live).toHaveText("Started");
  await player.eat();
  await expect(live).toHaveText("Score 10");
  await player.crash();
  await expect(live).toHaveText(/^Ran into the wall · Score 10/);
});

test("five foods can be eaten turn by turn from the announcements alone", async ({ open }) => {
  const player = await open("?seed=3");
  await player.button("Settings").click();
  await player.element.getByLabel("Turn by turn").check();
  await player.press("Escape");
  const behind = { up: "down", down: "up", left: "right", right: "left" };
  let moves = 0;
  for (; ; moves++) {
    const heard = await player.element.getByRole("status").textContent();
    if (heard.includes("Score 50")) break;
    const towardsFood = heard.match(/Food [^.]*/)[0].match(/up|down|left|right/g);
    const deadly = [...heard.matchAll(/(?:Wall|Rock|Body) 1 (\w+)/g)].map(([, way]) => way);
    deadly.push(behind[heard.match(/Facing (\w+)/)[1]]);
    await player.press(
      ARROWS[[...towardsFood, ...Object.keys(behind)].find((way) => !deadly.includes(way))],
    );
    await player.pass(1000);
  }
  expect(await player.state()).toMatchObject({ eaten: 5, steps: moves, turnByTurn: true });
});
