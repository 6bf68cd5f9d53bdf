import { LOOKS } from "../../www/engine/catalogue.ts";
import { countWork, expect, test } from "./support/test.js";

/** Runs in a browser: the colours that cover a good part of the canvas, as `r,g,b,a`. */
function mainColors(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const counts = new Map();
  for (const pixel of new Uint32Array(data.buffer)) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count > 150)
    .map(([pixel]) => new Uint8Array(Uint32Array.of(pixel).buffer).join());
}

const cornerAlpha = (canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[3];

const colorsOf = (player) => player.pass(32).then(() => player.board.evaluate(mainColors));

test("any look goes with a mode, by attribute, and changing it leaves the game alone", async ({
  embed,
}) => {
  const player = await embed('<tanchi-snake mode="digits" seed="3"></tanchi-snake>');
  const own = await player.pixels();
  const before = await player.state();
  const pictures = new Map();
  for (const look of LOOKS) {
    await player.element.evaluate(
      (game, name) => game.setAttribute("look", ` ${name.toUpperCase()}`),
      look,
    );
    await player.pass(32);
    pictures.set(await player.pixels(), look);
  }
  expect([pictures.size, pictures.get(own)]).toEqual([LOOKS.length, "digits"]);
  expect(await player.state()).toEqual(before);
  await player.element.evaluate((game) => game.setAttribute("look", "maze"));
  await expect(player.element.getByRole("alert")).toContainText(
    "“look” cannot be “maze”. It must be one of: garden, lcd,",
  );
});

test("a chosen look outlasts a reload and a change of mode, and what it leaves unused says so", async ({
  open,
}) => {
  let player = await open("?seed=3");
  await player.button("Settings").click();
  const skins = player.element.getByRole("radiogroup", { name: "Skin" });
  await expect(skins).toHaveAccessibleDescription("Achievements bring 6 more.");
  await player.element.getByLabel("Each mode’s own").focus();
  await player.press("ArrowRight", "ArrowRight");
  await expect(skins).toHaveAccessibleDescription(
    "Shows only in the Garden look, not in Old phone.",
  );
  const colors = await colorsOf(player);
  player = await open("?mode=rush");
  expect(await colorsOf(player)).toEqual(expect.arrayContaining(colors.slice(0, 3)));
  await player.button("Settings").click();
  await player.element.getByLabel("LEDs", { exact: true }).check();
  await expect(player.element.getByLabel(/^Theme/)).toHaveAccessibleName(/stay dark/);
});

test("a page's colours, in any notation, paint the garden and follow the page", async ({
  page,
  embed,
}) => {
  const style =
    "--tanchi-field: color(srgb 0.2 0.4 0.6); --tanchi-snake: hsl(60 100% 50%); --tanchi-food: var(--own)";
  const player = await embed(
    `<div style="--own: rebeccapurple; ${style}"><tanchi-snake></tanchi-snake></div>`,
  );
  const given = ["51,102,153,255", "255,255,0,255", "102,51,153,255"];
  expect(await colorsOf(player)).toEqual(expect.arrayContaining(given));
  await page.locator("div:has(> tanchi-snake)").evaluate(({ style }) => {
    style.setProperty("--tanchi-field", "oklch(1 0 0)");
    style.setProperty("--tanchi-snake", "no colour at all");
  });
  await expect
    .poll(() => colorsOf(player))
    .toEqual(expect.arrayContaining(["255,255,255,255", "31,174,116,255"]));
  await player.button("Settings").click();
  await expect(
    player.element.getByRole("radiogroup", { name: "Food" }),
  ).toHaveAccessibleDescription("This page sets its colour.");
});

test("the board paints its own corners, as round as the page asks", async ({ embed }) => {
  for (const [radius, alpha] of [
    ["12px", 0],
    ["0px", 255],
  ]) {
    const player = await embed(`<tanchi-snake style="--tanchi-radius: ${radius}"></tanchi-snake>`);
    await player.pass(32);
    expect(await player.board.evaluate(cornerAlpha)).toBe(alpha);
  }
});

test("the first picture has the page's colours and corners, even if the engine comes late", async ({
  page,
  embed,
}) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parameters) => {
      const board = document.querySelector("tanchi-snake");
      await customElements.whenDefined("tanchi-snake");
      await new Promise((seen) => new IntersectionObserver(seen).observe(board));
      return instantiate(...parameters);
    };
  });
  const player = await embed('<tanchi-snake style="--tanchi-field: #369"></tanchi-snake>');
  expect(await player.board.evaluate(mainColors)).toContain("51,102,153,255");
  expect(await player.board.evaluate(cornerAlpha)).toBe(0);
});

test("a waiting snake stirs for a few seconds, and then nothing asks for a frame", async ({
  page,
  open,
}) => {
  const player = await open();
  const pictures = new Set();
  for (let look = 0; look < 30; look++)
    pictures.add(await player.pass(100).then(() => player.pixels()));
  expect(pictures.size).toBeGreaterThan(2);
  const work = await countWork(page);
  await player.pass(10_000);
  expect(await work()).toBe(0);
});

test("the page has a wordmark and suggestions, and a post has neither", async ({ open, embed }) => {
  const parts = (player) => [
    player.element.getByRole("img", { name: "Tanchi" }),
    player.element.getByRole("navigation"),
  ];
  for (const part of parts(await embed("<tanchi-snake></tanchi-snake>")))
    await expect(part).toBeHidden();
  const player = await open();
  for (const part of parts(player)) await expect(part).toBeVisible();
  await player.eat();
  await player.element.locator(".picker").click();
  await player.element.getByRole("button", { name: /^Digits/ }).click();
  await player.press("Escape");
  await player.element.getByRole("button", { name: "Continue Classic · 10 points" }).click();
  expect(await player.state()).toMatchObject({ mode: "classic", phase: "paused", score: 10 });
});
