// Seeded random abuse of the maker and the Embed screen.
import { fixture } from "../../support/fixtures.js";
import { generator, IS_LONG_SOAK } from "../support/chance.js";
import { Player } from "../support/player.js";
import { Studio } from "../support/studio.js";
import { expect, test } from "../support/test.js";
import { ORCHARD } from "../support/wins.js";
import { prepare } from "./support/abuse.js";

const SEEDS = IS_LONG_SOAK ? 12 : 1;
const ACTIONS_PER_ROUND = 40;

const [{ text: PACK }] = JSON.parse(fixture("packs.json")).packs;
const PUZZLE = "..../...e/>>h./xxxx";

/** What each round begins from, and a part of the tag that the screen must then write. */
const STARTS = [
  ["map=..>./..../..../....&twists=order", /twists="order"/],
  [`mode=puzzle&map=${PUZZLE}`, /mode="puzzle"/],
  [`pack=${PACK}`, /pack="/],
];

const KEYS =
  "ArrowUp ArrowDown ArrowLeft Shift+ArrowRight Space Delete 1 2 3 4 5 6 7 + - Control+z Control+y Escape Tab".split(
    " ",
  );

const TYPED = [
  "",
  "0",
  "12",
  "99999",
  '关卡 <b>&"',
  "2027-02-30",
  "..>./.x../..../....",
  "....\n.>.A\n.~~.\nA...",
  "....\n..",
  ORCHARD,
  PUZZLE,
  "...e/xxxx/>>h./xxxx",
  `?pack=${PACK}`,
  `?pack=${PACK.slice(0, 60)}`,
  "?mode=puzzle&stage=9",
  "?mode=endless&rivals=3",
  "?mode=duel&skill=4&twists=tide",
  "?mode=arena&rivals=7&twists=ice",
  "?mode=journey&stage=31",
  '<tanchi-snake mode="duel" players="4"></tanchi-snake>',
];

/** Runs in a browser: works one of the screen's own controls. */
function workControl([choice, typed, isOnlyFound]) {
  const all = document.querySelectorAll(
    "button, select, input:not([type=file]), textarea:not([readonly]), summary",
  );
  const controls = [...all].filter((control) => control.checkVisibility());
  const control = controls[choice % controls.length];
  control.focus();
  if (isOnlyFound) {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.localName === "button" && [x + width / 2, y + height / 2];
  }
  if (control.localName === "select") control.selectedIndex = choice % control.length;
  else if (control.matches("textarea, [type=text]")) control.value = typed;
  else return control.click();
  for (const name of ["input", "change"]) control.dispatchEvent(new Event(name, { bubbles: true }));
  if (control.id === "pasted") control.nextElementSibling.click();
}

function actions(page, { below, pick }, errors) {
  const control = () => page.evaluate(workControl, [below(1000), pick(TYPED)]);
  const stroke = async () => {
    const box = await page.evaluate(() =>
      document.querySelector(".view")?.getBoundingClientRect().toJSON(),
    );
    if (!box?.width) return;
    const spot = () => [box.x + below(box.width), box.y + below(box.height)];
    await page.mouse.move(...spot());
    await page.mouse.down();
    await page.mouse.move(...spot());
    await page.mouse.up();
  };
  const play = async () => {
    await page.evaluate(() => {
      document.querySelector("tanchi-snake")?.focus();
      document.querySelector("tanchi-snake")?.start();
    });
    await page.clock.runFor(below(5000));
  };
  const doubleClick = async () => {
    const at = await page.evaluate(workControl, [below(1000), "", true]);
    if (at) await page.mouse.dblclick(...at);
  };
  const secondTab = async () => {
    const other = await page.context().newPage();
    other.on("pageerror", (error) => errors.push(error.stack));
    await other.goto(page.url());
    await other.locator("main h1").waitFor({ state: "attached" });
    for (const _ of [1, 2, 3]) await other.evaluate(workControl, [below(1000), pick(TYPED)]);
    await other.close();
  };
  return [
    doubleClick,
    doubleClick,
    secondTab,
    ...Array(10).fill(control),
    ...Array(3).fill(stroke),
    ...Array(3).fill(() => page.keyboard.press(pick(KEYS))),
    play,
    play,
    () => page.setViewportSize({ width: 320 + below(1000), height: 400 + below(500) }),
    () => page.reload().then(() => page.locator("main h1").waitFor({ state: "attached" })),
  ];
}

for (const screen of ["maker", "embed"]) {
  for (let seed = 1; seed <= SEEDS; seed++) {
    test(`soak ${seed} of ${screen}.html: no error, and a game handed to it still plays`, async ({
      page,
      site,
    }) => {
      test.slow();
      await prepare(page, seed);
      await Player.stopClock(page);
      const studio = await Studio.open(page, site, `${screen}.html`);
      const [random, errors] = [generator(seed), []];
      const all = actions(page, random, errors);
      for (const [start, written] of STARTS) {
        await page.goto("about:blank");
        await Studio.open(page, site, `${screen}.html#${start}`);
        if (screen === "maker") await page.locator("nav button").nth(3).click();
        await expect(page.locator("#script")).toHaveValue(written);
        if (screen === "maker") await page.locator("nav button").first().dispatchEvent("click");
        for (let count = 0; count < ACTIONS_PER_ROUND; count++) await random.pick(all)();
      }
      expect(errors).toEqual([]);

      await page.goto(`${site.url}/${screen}.html#map=..>./..../..../....`);
      if (screen === "maker")
        await page.locator("nav").getByRole("button", { name: "Try it" }).click();
      const player = await studio.player();
      // A press right after the last one, at the same place, would count as a stray.
      await player.pass(500);
      await player.board.click();
      expect(await player.step()).toMatchObject({ cols: 4, steps: 1 });
    });
  }
}
