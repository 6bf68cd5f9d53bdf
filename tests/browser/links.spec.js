// Links and maps as people send and type them. tests/unit/address.test.js has the variants.
import { fixture } from "./support/golden.js";
import { post } from "./support/site.js";
import { expect, test } from "./support/test.js";

const [{ code: CODE, state: END }] = JSON.parse(fixture("codes.json"));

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

const LEGEND =
  "In a map, . is floor, # or x is a rock, f is food, i is ice, a b c are portals, and one of > < ^ v is the head.";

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
