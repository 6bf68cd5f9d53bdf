// Seeded random abuse of the maker and the Embed screen.
import { generator, IS_LONG_SOAK } from "../support/chance.js";
import { Player } from "../support/player.js";
import { Studio } from "../support/studio.js";
import { expect, test } from "../support/test.js";
import { ORCHARD } from "../support/wins.js";

const SEEDS = IS_LONG_SOAK ? 12 : 1;
const ACTIONS = 120;

const KEYS =
  "ArrowUp ArrowDown ArrowLeft Shift+ArrowRight Space Delete 1 2 3 4 5 6 + - Control+z Control+y Escape Tab".split(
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
  "?mode=arena&rivals=7&twists=ice",
  "?mode=journey&stage=31",
  '<tanchi-snake mode="duel" players="4"></tanchi-snake>',
];

/** Runs in a browser: works one of the screen's own controls. */
function workControl([choice, typed]) {
  const all = document.querySelectorAll(
    "button, select, input:not([type=file]), textarea:not([readonly]), summary",
  );
  const controls = [...all].filter((control) => control.checkVisibility());
  const control = controls[choice % controls.length];
  control.focus();
  if (control.localName === "select") control.selectedIndex = choice % control.length;
  else if (control.matches("textarea, [type=text]")) control.value = typed;
  else return control.click();
  for (const name of ["input", "change"]) control.dispatchEvent(new Event(name, { bubbles: true }));
  if (control.id === "pasted") control.nextElementSibling.click();
}

function actions(page, { below, pick }) {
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
  return [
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
      await Player.stopClock(page);
      const studio = await Studio.open(page, site, `${screen}.html`);
      const random = generator(seed);
      const all = actions(page, random);
      for (let count = 0; count < ACTIONS; count++) await random.pick(all)();

      await page.goto(`${site.url}/${screen}.html#map=..>./..../..../....`);
      if (screen === "maker")
        await page.locator("nav").getByRole("button", { name: "Try it" }).click();
      const player = await studio.player();
      await player.board.click();
      expect(await player.step()).toMatchObject({ cols: 4, steps: 1 });
    });
  }
}
