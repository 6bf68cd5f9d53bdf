// Every screen, at every size and in each language and theme. A tour takes long, so each one stops
// at every screen for both languages, and all the sizes that its device can take without turning.
import { keepRealTimers, violations } from "../support/axe.js";
import { textFaults } from "../support/layout.js";
import { Player } from "../support/player.js";
import { expect, test } from "../support/test.js";
import { tourScreens } from "../support/tour.js";

const TOUCH = { hasTouch: true, isMobile: true };

const STYLES = `tanchi-snake { --tanchi-font: "DejaVu Sans", Verdana, sans-serif }
  .column tanchi-snake { position: static; width: 250px; height: auto }
  .column body { min-height: 200vh }`;

const size = (width, height, look = "") => ({ width, height, look });

/** Each tour is played at the first size, where axe-core runs too. */
const DEVICES = {
  upright: [TOUCH, "contrast", [size(320, 568), size(390, 844), size(320, 568, "column")]],
  turned: [TOUCH, "dark", [size(844, 390), size(1024, 768)]],
  // The second is 1280 × 720 at 200%.
  desktop: [
    {},
    "light",
    [size(1280, 720), size(640, 360), size(1440, 900), size(800, 700, "column")],
  ],
};

async function resize(page, { width, height, look }) {
  await page.setViewportSize({ width, height });
  await page.evaluate((className) => {
    const page = Object.assign(document.documentElement, { className });
    return new Promise((resized) => new ResizeObserver(() => resized()).observe(page));
  }, look);
}

async function keepPicture(player, name) {
  if (!process.env.SCREENS) return;
  await player.pass(17);
  await player.element.screenshot({ path: `${process.env.SCREENS}/${name}.png` });
}

for (const [device, [options, theme, sizes]] of Object.entries(DEVICES)) {
  test.describe(`${device}, ${theme}`, () => {
    test.use(options);
    test("on no screen does text overlap, spill or break, or axe-core find a violation", async ({
      page,
      site,
    }) => {
      test.slow();
      await keepRealTimers(page);
      await Player.stopClock(page);
      const index = await (await fetch(site.url)).text();
      site.add(index.replace("</style>", `${STYLES}</style>`), {}, "/");
      await resize(page, sizes[0]);
      const open = (query) =>
        page.goto(`${site.url}/${query}`).then(() => new Player(page).ready());

      await tourScreens(open, `theme=${theme}`, async (screen, player) => {
        for (const place of [...sizes].reverse()) {
          await resize(page, place);
          for (const lang of ["zh", "en"]) {
            const name = `${place.width}x${place.height}${place.look}/${lang}-${screen}`;
            await player.evaluate((game, tag) => game.setAttribute("lang", tag), lang);
            expect.soft(await player.evaluate(textFaults), name).toEqual([]);
            await keepPicture(player, name);
          }
        }
        expect.soft(await violations(page), screen).toEqual([]);
      });
    });
  });
}

test.describe("on phones", () => {
  test.use(TOUCH);
  test("what each stage asks fits beside its board", async ({ open, page }) => {
    test.slow();
    const phones = [size(320, 568), size(360, 640), size(375, 667), size(390, 844), size(667, 375)];
    for (let stage = 1; stage <= 40; stage++) {
      const player = await open(`?mode=journey&stage=${stage}`);
      await page.addStyleTag({ content: STYLES });
      for (const phone of phones) {
        await resize(page, phone);
        for (const lang of ["zh", "en"]) {
          const name = `${phone.width}x${phone.height}/${lang}-stage-${stage}`;
          await player.evaluate((game, tag) => game.setAttribute("lang", tag), lang);
          expect.soft(await player.evaluate(textFaults), name).toEqual([]);
          await keepPicture(player, name);
        }
      }
    }
  });
});

test("the check of text finds each kind of fault", async ({ open }) => {
  const { element } = await open();
  const faultsWith = async (selector, style) => {
    const node = element.locator(selector).first();
    await node.evaluate((styled, css) => Object.assign(styled.style, css), style);
    const faults = await element.evaluate(textFaults);
    await node.evaluate((styled) => styled.removeAttribute("style"));
    return faults.join();
  };
  expect(await element.evaluate(textFaults)).toEqual([]);
  expect(await faultsWith(".picker small", { marginTop: "-1.2em" })).toContain("overlaps Classic");
  expect(await faultsWith(".main span", { marginRight: "-30em" })).toContain("Start spills");
  expect(await faultsWith(".hint span", { width: "2em", wordBreak: "break-all" })).toContain(
    "arrow is broken",
  );
  await element.locator(".status").evaluate((status) => status.append("false"));
  expect(await element.evaluate(textFaults)).toContain("false is shown");
});
