import { fixture } from "./support/golden.js";
import { Player } from "./support/player.js";
import { stored } from "./support/storage.js";
import { expect, test } from "./support/test.js";
import { PHONE } from "./support/touch.js";

const twistsOf = async (player) => (await player.state()).twists;

test("twists are combined by keyboard, and a conflict is explained", async ({ open }) => {
  const player = await open();
  const { element } = player;
  await player.button("Twists Change the rules").click();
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

test("nothing in the picker moves as it is used, and each mix and surprise is a game", async ({
  open,
}) => {
  const player = await open();
  await player.button("Twists Change the rules").click();
  const place = await player.button("Play").boundingBox();
  const seen = new Set();
  const mixes = await player.element.locator(".mix").all();
  for (const button of [...mixes, player.button("Surprise me")]) {
    await button.click();
    seen.add(`${await twistsOf(player)}`);
    expect(await player.button("Play").boundingBox()).toEqual(place);
  }
  expect([mixes.length, seen.size >= 6, seen.has("")]).toEqual([6, true, false]);
  await player.button("No twists").click();
  expect(await twistsOf(player)).toEqual([]);
});

test("a twist that has no room on the board says so", async ({ open }) => {
  const player = await open("?mode=maze");
  await player.button("Twists Change the rules").click();
  await player.button("Mirror").click();
  await expect(player.element.locator(".explanation")).toContainText("Mirror is left out here");
  expect(await twistsOf(player)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the menu has the game for children, whose rule leaves the board still", async ({
    open,
  }) => {
    const player = await open("?lang=zh");
    await player.element.locator(".picker").tap();
    await player.button("儿童模式").tap();
    await expect(player.element.locator(".status")).toContainText("怎么都不会输");
    const place = await player.board.boundingBox();
    await player.board.tap();
    await player.pass(8000);
    expect(await player.state()).toMatchObject({ level: 1, twists: ["gentle"], phase: "running" });
    expect(await player.board.boundingBox()).toEqual(place);
  });

  test("one tap restarts a run", async ({ open }) => {
    const player = await open("?goal=10");
    await player.board.tap();
    await player.step();
    await player.button("New game").tap();
    expect(await player.state()).toMatchObject({ phase: "ready", steps: 0 });
  });
});

test("in a post, a new rule and a split leave the board still", async ({ embed }) => {
  const options = "seed=3 cols=6 rows=6 foods=5 level=9 goal=12 twists=night";
  const player = await embed(`<tanchi-snake ${options}></tanchi-snake>`);
  await player.board.focus();
  const place = await player.board.boundingBox();
  await player.eat(10);
  await expect(player.element.locator(".status")).toContainText(/It is dark.*10 foods/s);
  expect(await player.board.boundingBox()).toEqual(place);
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

test("a run outlasts Back, a reload, other twists in a second tab and another mode", async ({
  page,
  open,
  site,
}) => {
  let player = await open();
  await player.button("Twists Change the rules").click();
  await player.button("Walls").click();
  await player.element.getByLabel("Goal").selectOption("10 foods");
  await player.button("Modes").click();
  await page.goBack();
  await expect(player.element.getByRole("dialog")).toHaveCount(0);
  await player.board.focus();
  await player.eat(2);
  await player.press("KeyP");
  const left = await player.state();
  expect(left).toMatchObject({ twists: ["walls"], goal: 10 });

  const other = await page.context().newPage();
  await other.goto(`${site.url}/`);
  const second = await new Player(other).ready();
  await second.element.getByRole("button", { name: /^Twists/ }).click();
  await second.button("Ice").click();
  await other.close();
  await expect.poll(() => stored(page, "save")).toMatchObject([{ isAside: true }]);
  player = await open();
  expect(await player.state()).toEqual(left);

  await player.element.locator(".picker").click();
  await player.element.locator(".mode", { hasText: "Daily" }).click();
  await player.element.getByRole("button", { name: /Continue Classic.*Walls/ }).click();
  expect(await player.state()).toEqual(left);
});

test("an attribute's twists are read however they were typed", async ({ embed }) => {
  const player = await embed("<tanchi-snake></tanchi-snake>");
  for (const typed of [
    "night ice",
    " Ice,NIGHT, ",
    "ｉｃｅ，night",
    "ice、night",
    "ice + night + ice",
    '["ice", "night"]',
    "“ice\nnight”",
  ]) {
    await player.element.evaluate((game, twists) => game.setAttribute("twists", twists), typed);
    expect(await twistsOf(player), typed).toEqual(["ice", "night"]);
    await player.element.evaluate((game) => game.removeAttribute("twists"));
    expect(await twistsOf(player)).toEqual([]);
  }
});

for (const [query, message] of [
  ["twists=ice,lava", /no twist called “lava”. The twists are: flying, shy, .*gentle\./],
  ["twists=<b>x&lang=zh", /没有叫“<b>x”的花样。可用的有：flying、shy/],
  ["twists=gentle+hunger", /“hunger” and “gentle” cannot go together, as a snake that/],
  ["twists=crates,keys&lang=zh", /“keys”和“crates”不能同时使用，因为食物只能装在/],
  ["twists=mirror&mode=maze", /“mirror” needs a board whose rocks/],
  ["goal=0", /“goal” cannot be “0”.* 1 to 4096/],
  ["seconds=1m&lang=zh", /“seconds”不能是“1m”.* 5 到 3600/],
]) {
  test(`${query} gets a message that names the cause`, async ({ open }) => {
    const player = await open(`?${query}`);
    await expect(player.element.getByRole("alert")).toHaveText(message);
    await player.element.locator(".sheet .primary").click();
    expect(await player.state()).toMatchObject({ phase: "ready", twists: [], goal: null });
  });
}

test("a link to a game with twists can be watched, sought and raced", async ({ open }) => {
  const { code, state } = JSON.parse(fixture("codes-2.json")).find(
    ({ state }) => state.twists.length > 1,
  );
  const player = await open(`#replay=${code}`);
  await player.element.getByRole("button", { name: "Watch replay" }).first().click();
  const slider = player.element.getByRole("slider");
  for (const step of [state.steps, 3, state.steps]) await slider.fill(`${step}`);
  const { snakes, items, food, score } = state;
  expect(await player.state()).toMatchObject({ snakes, items, food, score });
  await player.button("Race it").click();
  expect(await player.state()).toMatchObject({ twists: state.twists, seed: state.seed, steps: 0 });
});

test("every table can be browsed, and its games raced", async ({ open }) => {
  let player = await open("?seed=3&goal=2&twists=night");
  const { elapsedMs } = await player.eat(2);
  player = await open();
  await player.button("Top five").click();
  const { element } = player;
  await expect(element.locator(".scores li")).toHaveCount(0);
  await element
    .getByRole("button", { name: "Classic Night · Goal 2 · Bicycle 5 · 16 × 16" })
    .click();
  await expect(element.locator(".scores h3").first()).toBeFocused();
  await expect(element.locator(".scores li b")).toHaveText(
    `0:0${(Math.floor(elapsedMs / 10) / 100).toFixed(2)}`,
  );
  await player.button("Race it").click();
  await player.press("ArrowDown");
  await player.step();
  await player.press("KeyT");
  expect(await player.state()).toMatchObject({ seed: 3, goal: 2, twists: ["night"], steps: 0 });
  await expect(element.locator(".header")).toContainText("Gap");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the rules of three new twists can all be read before the start", async ({ open }) => {
    const player = await open("?twists=keys,mines,hunger");
    await player.button("Read all 3 rules").tap();
    await expect(player.element.getByRole("dialog")).toContainText(/Keys.*Mines.*Hunger/s);
    expect(await player.phase()).toBe("ready");
  });
});
