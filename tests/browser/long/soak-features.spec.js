// Seeded random abuse from within each feature, and while parts are late.
import { en } from "../../../www/features/settings/en.ts";
import { zh } from "../../../www/features/settings/zh.ts";
import { generator, IS_LONG_SOAK } from "../support/chance.js";
import { holdBack } from "../support/network.js";
import { Player } from "../support/player.js";
import { everything } from "../support/storage.js";
import { expect, test } from "../support/test.js";
import { finger } from "../support/touch.js";
import { expectAWayOut, handling, prepare, settle } from "./support/abuse.js";
import { SCENES } from "./support/scenes.js";

test.use({ hasTouch: true, viewport: { width: 800, height: 600 } });

const SEEDS = IS_LONG_SOAK ? 6 : 1;
const ACTIONS = IS_LONG_SOAK ? 30 : 6;
const MODES = ["classic", "puzzle", "endless", "journey", "arena", "quest"];

function interruptions(page, player, { pick }, errors) {
  return {
    reload: () => page.reload().then(() => player.ready()),
    async secondTab() {
      const other = await page.context().newPage();
      other.on("pageerror", (error) => errors.push(error.stack));
      await other.goto(page.url());
      const second = await new Player(other).ready();
      await second.evaluate((game) => game.focus());
      await second.press(pick(["ArrowUp", "ArrowRight"]));
      await second.pass(400);
      await other.goto("about:blank");
      await other.close();
    },
    changeMode: () => player.evaluate((game, mode) => game.setAttribute("mode", mode), pick(MODES)),
  };
}

/** The ids of the records that only clearing removes. */
const progressIn = async (page) =>
  Object.keys(await everything(page)).filter((key) =>
    /^tanchi:(stage|puzzle|pack|quest|feat|game):/.test(key),
  );

/** Runs in each page. Nobody agrees to clear the player's data, so none of it may go. */
function neverClear(labels) {
  const guard = (event) => {
    const button = event.composedPath().find(({ localName }) => localName === "button");
    if (labels.includes(button?.textContent.trim())) event.stopPropagation();
  };
  addEventListener("click", guard, true);
}

/** Runs in a browser. */
function forgetSettings() {
  for (const key of Object.keys(localStorage))
    if (key.startsWith("tanchi:setting:")) localStorage.removeItem(key);
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`soak ${seed} of the features: no error, no stuck screen, and no progress lost`, async ({
    page,
    open,
    site,
  }) => {
    test.slow();
    await prepare(page, seed);
    await page.addInitScript(neverClear, [en.confirmClear, zh().confirmClear]);
    const [random, thumb, errors] = [generator(seed), await finger(page), []];
    const [player, blank] = [new Player(page), site.add("<title>Blank</title>")];
    const go = async (where) => {
      await page.goto(blank);
      await page.evaluate(forgetSettings);
      await page.setViewportSize({ width: 800, height: 600 });
      await open(where);
      await player.evaluate((game) => game.focus());
      return player;
    };
    const { key, control, doubleTap, ...others } = handling(page, player, thumb, random);
    const breaks = Object.values(interruptions(page, player, random, errors));
    const usual = [
      ...Object.values(others),
      ...Array(4).fill([key, control, control, doubleTap]).flat(),
    ];
    for (const [index, [name, enter]] of Object.entries(SCENES).entries()) {
      await test.step(name, async () => {
        const own = await enter({ go, page, site, random, seed: seed * 101 + index * 2 });
        const [all, progress] = [[...usual, ...breaks, ...own, ...own], await progressIn(page)];
        // Whatever chance does, each scene is interrupted, and over the seeds in every way.
        const acts = Array.from({ length: ACTIONS }, () => random.pick(all));
        acts.splice(random.below(4), 0, doubleTap, breaks[(seed + index) % breaks.length]);
        for (const act of acts) {
          await act();
          await settle(player);
        }
        expect(await progressIn(page)).toEqual(expect.arrayContaining(progress));
        await expectAWayOut(page, player);
      });
    }
    expect(errors).toEqual([]);
  });

  test(`soak ${seed} while parts are late or fail: no trap, and all goes on once they come`, async ({
    page,
    open,
    site,
  }) => {
    test.slow();
    await prepare(page, seed);
    const [random, player] = [generator(seed), new Player(page)];
    const { key, control, ...others } = handling(page, player, await finger(page), random);
    const { changeMode } = interruptions(page, player, random);
    const all = [
      ...Object.values(others),
      changeMode,
      ...Array(5).fill([key, control, control]).flat(),
    ];
    const LATE = {
      "(solo.wasm|features.js)": "?twists=ice",
      "rest.wasm": "?mode=arena",
      "puzzle.js": "?mode=puzzle",
      "endless.wasm": "?mode=endless",
    };
    for (const [file, needy] of Object.entries(LATE)) {
      // Saved games and choices of every part, for the next visit to come back to.
      await open(random.pick(["", needy]));
      for (let count = 0; count < ACTIONS; count++)
        await random
          .pick(all)()
          .then(() => settle(player));
      const late = await holdBack(page, new RegExp(`/parts/\\w+/${file}`));
      await page.goto(`${site.url}/${needy}`, { waitUntil: "commit" });
      await expect.poll(() => late.waiting.length).toBeGreaterThan(0);
      await player.element.locator(".sheet progress").waitFor({ state: "attached" });
      for (const outcome of [() => {}, late.refuse]) {
        await outcome();
        for (let count = 0; count < ACTIONS; count++) await random.pick(all)();
      }
      await page.unrouteAll();
      await player.evaluate(({ shadowRoot }) =>
        shadowRoot.querySelector(".sheet:has([role=alert]) .primary")?.click(),
      );
      await expectAWayOut(page, player);
    }
  });
}
