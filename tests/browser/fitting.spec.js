import { tourScreens } from "./support/screens.js";
import { expect, test } from "./support/test.js";
import { textFaults } from "./support/text-faults.js";

const touch = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const mouse = (width, height) => ({ viewport: { width, height } });

const WIDE_FONT = 'tanchi-snake { --tanchi-font: "DejaVu Sans", Verdana, sans-serif }';
const COLUMN = (width) =>
  `tanchi-snake { position: static !important; width: ${width}px !important; height: auto !important } body { min-height: 200vh }`;

const PLACES = {
  "320x568": [touch(320, 568)],
  "390x844": [touch(390, 844)],
  "844x390": [touch(844, 390)],
  "1024x768": [touch(1024, 768)],
  "1440x900": [mouse(1440, 900)],
  "1280x720-at-200-percent": [{ ...mouse(640, 360), deviceScaleFactor: 2 }],
  "column-of-250": [mouse(800, 700), COLUMN(250)],
  "column-of-250-on-a-phone": [touch(320, 568), COLUMN(250)],
};

for (const [place, [device, style = ""]] of Object.entries(PLACES)) {
  for (const lang of ["en", "zh"]) {
    test.describe(`${place}, ${lang}`, () => {
      test.use(device);
      test("no text on any screen overlaps, spills or breaks", async ({ page, open }) => {
        await page.route(/\/\?/, async (route) => {
          const response = await route.fetch();
          const body = (await response.text()).replace("</style>", `${WIDE_FONT} ${style}</style>`);
          await route.fulfill({ response, body });
        });
        await tourScreens(open, `lang=${lang}`, async (screen, { element }) => {
          expect.soft(await element.evaluate(textFaults), screen).toEqual([]);
          const folder = process.env.SCREENS;
          if (folder)
            await element.screenshot({ path: `${folder}/${place}/${lang}-${screen}.png` });
        });
      });
    });
  }
}

test("the check finds each kind of fault", async ({ open }) => {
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
});
