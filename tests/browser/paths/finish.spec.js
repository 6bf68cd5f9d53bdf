// What makes it one toy: few controls, and nothing over what the player needs.
import axe from "axe-core";
import { LOOKS } from "../../../www/engine/constants.ts";
import { expect, test } from "../support/test.js";
import { fillBoard } from "../support/wins.js";

function contrastOf(...colors) {
  const { Color, getContrast } = axe.commons.color;
  return getContrast(...colors.map((color) => new Color().parseString(color.trim())));
}

/** Those that can be seen, also among the page's own children. */
const controlsOf = (player, scope) =>
  player.evaluate((game, selector) => {
    const found = game.shadowRoot
      .querySelector(selector)
      .querySelectorAll("button,input,select,slot");
    return [...found]
      .flatMap((control) => control.assignedElements?.() ?? [control])
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .map((control) => control.textContent.trim() || control.ariaLabel);
  }, scope);

async function expectOffTheBoard(player) {
  const [board, card] = [
    await player.board.boundingBox(),
    await player.element.locator(".card").boundingBox(),
  ];
  const overlap = (start, size) =>
    Math.min(board[start] + board[size], card[start] + card[size]) -
    Math.max(board[start], card[start]);
  await expect(player.element.locator(".card")).toBeInViewport({ ratio: 1 });
  // The frame is no cell.
  expect(Math.min(overlap("x", "width"), overlap("y", "height"))).toBeLessThan(8);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the first screen has at most 13 controls and the menu 12, also with a game left unfinished", async ({
    open,
  }) => {
    const player = await open("?seed=3");
    await player.eat();
    await player.viaMenu(/^Retro/, /^Blocks/, "Back", /^Classic/);
    await player.element.getByLabel("2, like a tortoise").check();
    await player.aim("Play");
    const first = await controlsOf(player, ".game");
    expect(first).toEqual(
      expect.arrayContaining(["Up", "Start", expect.stringMatching(/^Continue/)]),
    );
    expect(first.length).toBeLessThanOrEqual(13);
    await player.viaMenu();
    const menu = await controlsOf(player, ".sheet");
    expect(menu).toEqual(expect.arrayContaining(["Make a level", "Unfinished games"]));
    expect(menu.length).toBeLessThanOrEqual(12);
  });
});

for (const [width, height, hasTouch] of [
  [320, 568, true],
  [390, 844, true],
  [844, 390, true],
  [1440, 900, false],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch, isMobile: hasTouch });

    test("no card covers a cell, a short one leaves the board still, and a duel has one Start", async ({
      open,
    }) => {
      let player = await open("?seed=3");
      const place = await player.board.boundingBox();
      await player.eat();
      expect(await player.board.boundingBox()).toEqual(place);
      await player.press("KeyP");
      await expectOffTheBoard(player);
      await player.finish();
      await expectOffTheBoard(player);
      expect(await player.board.boundingBox()).toEqual(place);
      player = await open("?mode=duel&players=2&rivals=2");
      await expectOffTheBoard(player);
      await expect(player.element.getByRole("button", { name: "Start" })).toHaveCount(1);
      player = await fillBoard(open);
      await expectOffTheBoard(player);
    });
  });
}

test("in a post that has colours, the shell, its keys and its sheets take them", async ({
  embed,
}) => {
  const colors = "--tanchi-background:rgb(255,240,245);--tanchi-accent:rgb(0,0,128)";
  const player = await embed(`<tanchi-snake style="${colors}"></tanchi-snake>`);
  const part = (selector) => player.element.locator(selector).first();
  await expect(part(".shell")).toHaveCSS("background-image", "none");
  await expect(part(".main")).toHaveCSS("background-color", "rgb(0, 0, 128)");
  await player.viaMenu();
  for (const selector of [".shell", ".picker", ".sheet", ".top"])
    await expect(part(selector)).toHaveCSS("background-color", "rgb(255, 240, 245)");
});

test("a post that gives only one colour has plain paper, and one that gives none the lawn", async ({
  embed,
}) => {
  for (const [style, ground] of [
    ["--tanchi-field:navy", /^linear-gradient\(rgb\(255, 250, 234\) 100%/],
    ["", /^repeating-linear-gradient/],
  ]) {
    const player = await embed(`<tanchi-snake style="${style}"></tanchi-snake>`);
    await expect(player.element.locator(".shell")).toHaveCSS("background-image", ground);
  }
});

// axe-core does not judge words that lie on stripes.
test("words have a contrast of 4.5 : 1 on the shell, in every look and chapter, by day and by night", async ({
  open,
}) => {
  const player = await open();
  const places = [
    ...LOOKS.map((look) => ({ mode: "classic", look })),
    ...[1, 9, 17, 25, 33].map((stage) => ({ mode: "journey", stage, look: "garden" })),
  ];
  const lawns = new Set();
  for (const attributes of ["light", "dark"].flatMap((theme) =>
    places.map((place) => ({ ...place, theme })),
  )) {
    const [lawn, ...inks] = await player.evaluate(async (game, given) => {
      for (const [name, value] of Object.entries(given)) game.setAttribute(name, value);
      await game.ready;
      const style = getComputedStyle(game.shadowRoot.querySelector(".shell"));
      return ["lawn", "ink", "muted", "accent"].map((name) => style.getPropertyValue(`--${name}`));
    }, attributes);
    lawns.add(lawn);
    for (const ink of inks) expect(contrastOf(lawn, ink), `${ink} on ${lawn}`).toBeGreaterThan(4.5);
  }
  expect(lawns.size).toBe(24);
});
