// Links, attributes and maps as people send and type them.
import { CODE, END } from "../../../support/fixtures.js";
import { post } from "../../support/site.js";
import { expect, test } from "../../support/test.js";

const LEGEND =
  "In a map, . is floor, # or x is a rock, f is food, i is ice, a b c are portals, and one of > < ^ v is the head.";

const twistsOf = async (player) => (await player.state()).twists;

for (const [tail, state] of [
  [`#replay=${CODE}?from=singlemessage`, { seed: END.seed }],
  [`#replay%3D${CODE}`, { seed: END.seed }],
  ["?mode=frogs&amp;level=4", { mode: "frogs", level: 4 }],
  ["?mode=frogs.", { mode: "frogs" }],
  ["?map=########/#..>...#/#......#/########", { cols: 8, rows: 4, rocks: { length: 20 } }],
]) {
  test(`${tail.replace(CODE, "CODE")} opens what was meant`, async ({ open }) => {
    expect(await (await open(tail)).state()).toMatchObject(state);
  });
}

test("after a friend's replay is closed, a reload brings back my own game", async ({
  page,
  open,
  site,
}) => {
  const inPost = site.add(post("<tanchi-snake seed=4></tanchi-snake>"));
  for (const link of [
    `?seed=4#replay=${CODE}`,
    `?seed=5&replay=${CODE}`,
    `${inPost}#tanchi-replay=${CODE}`,
  ]) {
    const player = await open(link);
    await player.button("Close replay").click();
    const mine = await player.eat();
    await page.reload();
    expect(await (await player.ready()).state()).toEqual({ ...mine, phase: "paused" });
  }
});

for (const [map, message] of [
  ["######/#  > #/#    #/######", / at row 2, column 2: spaces are not floor, so type \./],
  ["..../..S./..../....", / at row 2, column 3: “S” has no meaning/],
  ["┌──┐/..>./..../....", / at row 1, column 1: “┌” has no meaning/],
  ["..../..../..../....", /The map is wrong: it has no head/],
]) {
  test(`the map ${map} is told what is wrong`, async ({ embed }) => {
    const { element } = await embed(
      `<meta charset=utf-8><tanchi-snake map="${map}"></tanchi-snake>`,
    );
    await expect(element.getByRole("alert")).toContainText(message);
    await expect(element.getByRole("alert")).toContainText(LEGEND);
  });
}

test("the query string is read as people type it", async ({ open }) => {
  let player = await open("?Mode=%20FROGS%20&level=４&cols=abc&utm_source=x&seed=");
  expect(await player.state()).toMatchObject({ mode: "frogs", level: 4, cols: 49 });
  for (const [flag, wrap] of [
    ["", true],
    ["=YES", true],
    ["=1", true],
    ["=Off", false],
    ["=0", false],
  ]) {
    player = await open(`?wrap${flag}&cols=99&map=xxxx/..>./..../....`);
    expect(await player.state()).toMatchObject({ wrap, cols: 4 });
  }
});

for (const [query, message] of [
  ["level=12", "“level” cannot be “12”. It must be a whole number from 1 to 9."],
  ["mode=<b>x</b>y", "“mode” cannot be “<b>x</b>y”. It must be one of: classic, digits"],
  ["wrap=maybe", "“wrap” cannot be “maybe”"],
  ["theme=pink", "one of: auto, light, dark, contrast"],
  ["map=..>./..o.", "row 2, column 3"],
  ["cols=2&lang=zh", "“cols”不能是“2”，必须是 4 到 64 的整数。"],
]) {
  test(`?${query} shows a message, and offers the default game`, async ({ open }) => {
    const player = await open(`?${query}`);
    await expect(player.element.getByRole("alert")).toContainText(message);
    expect(await player.state()).toBeNull();
    await player.element.getByRole("button").click();
    await player.press("ArrowUp");
    expect(await player.state()).toMatchObject({ mode: "classic", cols: 16, phase: "running" });
  });
}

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

test("a stage or a date that does not exist gets a message that says what is allowed", async ({
  open,
}) => {
  for (const [query, words] of [
    ["mode=journey&stage=41", "“stage” cannot be “41”. It must be a whole number from 1 to 40."],
    ["mode=quest&date=2027-02-30", "“date” cannot be “2027-02-30”."],
    ["map=..>./.a../..../....", "at row 2, column 2: each of the portals"],
  ]) {
    await expect((await open(`?${query}`)).element.getByRole("alert")).toContainText(words);
  }
});

test("wrong seats, a small board and a twist for one are named in both languages", async ({
  open,
}) => {
  for (const [query, words] of [
    ["mode=duel&players=3&rivals=2", "“duel” has 2 to 4 seats"],
    ["mode=arena&rivals=0&lang=zh", "“arena”需要 2 到 8 条蛇"],
    ["mode=arena&cols=8", "from 10 to 64. A smaller board is too small"],
    ["mode=duel&twists=gentle", "“gentle” is for one snake"],
  ]) {
    const player = await open(`?${query}`);
    await expect(player.element.getByRole("alert")).toContainText(words);
  }
});
