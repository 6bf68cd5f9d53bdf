// Remakes every picture in the repository: the README's, the twists', the icons and the link preview.
import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { TWISTS } from "../../www/engine/constants.ts";
import { FILM_SIZE, film } from "../lib/animation.ts";
import { startPilot } from "../lib/rooms/pilot.ts";
import { startServer, until } from "../lib/rooms/server.ts";
import { buildSite } from "../lib/site.ts";
import { openGame, openStage } from "../lib/stage.ts";

await buildSite();
// These load what has just been built.
const { Guest } = await import("../lib/rooms/guest.ts");
const { Game } = await import("../../benches/browser/games.ts");
const { url, withPage, close } = await openStage();

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const TODAY = new Date(2027, 0, 14, 12);
const FONT = "* { --tanchi-font: Inter, system-ui, sans-serif }";
const SIDE_BY_SIDE =
  "body { display: flex; justify-content: space-between } img { border: 1px solid #8886; border-radius: 20px }";
const image = (png: Buffer) => `<img src="data:image/png;base64,${png.toString("base64")}">`;

/** By key, since a click so soon after another could be taken for its double. */
async function press(page: Page, ...selectors: string[]): Promise<void> {
  for (const selector of selectors) await page.locator(selector).first().press("Enter");
}

/** Lets the autopilot play to a score, then hands the game over so that it looks a player's. */
async function pose(page: Page, query: string, foods: number): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await openGame(page, `${url}?autopilot&${query}`);
  await page.addStyleTag({ content: FONT });
  const state = () => page.evaluate(() => document.querySelector("tanchi-snake")?.state());
  const speed = page.locator(".controls select");
  await speed.selectOption(query.includes("arena") ? "8" : "16");
  while (((await state())?.eaten ?? 0) < foods) await page.clock.runFor(100);
  await speed.selectOption("1");
  await page.clock.runFor(1100);
  const heading = (await state())?.heading ?? "";
  await page.keyboard.press(`Arrow${heading.charAt(0).toUpperCase()}${heading.slice(1)}`);
  await page.locator("canvas").blur();
  await page.evaluate(() => document.querySelector("tanchi-snake")?.start());
  await page.clock.runFor(16);
}

const board = (query: string, foods: number) =>
  withPage(async (page) => {
    await pose(page, query, foods);
    return image(await page.locator("canvas").screenshot());
  });

/** So long after the page has opened. */
const phone = (query: string, ms = 0, ...pressed: string[]) =>
  withPage(async (page) => {
    await page.clock.install({ time: TODAY });
    await page.clock.pauseAt(TODAY.getTime() + 60_000);
    await openGame(page, `${url}?${query}`);
    await page.addStyleTag({ content: FONT });
    await page.clock.runFor(ms + 100);
    await press(page, ...pressed);
    return image(await page.screenshot({ animations: "disabled" }));
  }, PHONE);

const compose = (path: string, [width, height]: [number, number], style: string, body: string) =>
  withPage(
    async (page) => {
      await page.setContent(
        `<style>body { margin: 0; height: 100vh; box-sizing: border-box } ${style}</style>${body}`,
      );
      await page.screenshot({ path, omitBackground: true });
      console.log(`  ${path}`);
    },
    { viewport: { width, height } },
  );

for (const side of [192, 512]) {
  await compose(
    `www/pages/static/icon-${side}.png`,
    [side, side],
    "svg { display: block }",
    readFileSync("tools/icon.svg", "utf8"),
  );
}

await withPage(async (page) => {
  await openGame(page, `${url}?lang=en`);
  await press(page, ".picker", ".sheet .door", ".bottom button");
  // Each is a square of its own, whatever the picker's layout.
  for (const [index, name] of TWISTS.entries()) {
    const button = page.locator(".twist").nth(index);
    const svg = await button.locator("svg").evaluate((picture) => picture.outerHTML);
    await compose(`docs/images/twists/${name}.png`, [96, 96], "svg { display: block }", svg);
  }
});

const classic = await board("seed=5&cols=12&rows=12&foods=3", 23);
await compose(
  "www/pages/static/preview.png",
  [1200, 630],
  `body { display: flex; align-items: center; gap: 64px; padding: 45px; background: #a9dd62; color: #22302a;
     font: 700 104px/1.2 Inter, system-ui, sans-serif } img { height: 100%; border-radius: 16px } p { margin: 0; color: #075236 }`,
  `${classic}<div>Tanchi<p lang="zh-Hans">贪吃蛇</p></div>`,
);

const looks = [classic, await board("seed=5&mode=maze&look=lcd", 7)];
for (const [mode, foods] of Object.entries({
  digits: 12,
  sprint: 30,
  blocks: 30,
  frogs: 30,
  rush: 30,
  matrix: 10,
})) {
  looks.push(
    await board(`seed=5&mode=${mode}&theme=${looks.length % 2 ? "light" : "dark"}`, foods),
  );
}
await compose(
  "docs/images/looks.png",
  [1280, 636],
  `body { display: grid; grid-template: repeat(2, 312px) / repeat(4, 311px); gap: 12px; place-items: center }
   img { max-width: 100%; max-height: 100%; }`,
  looks.join(""),
);

await compose(
  "docs/images/phones.png",
  [1040, 710],
  SIDE_BY_SIDE,
  (await phone("seed=8&lang=en")) +
    (await phone("lang=zh", 0, ".picker")) +
    (await phone("mode=journey&stage=24&theme=dark&lang=zh")),
);
const duel = await withPage(async (page) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await openGame(page, `${url}?mode=duel&players=2&seed=4&lang=en`);
  await page.addStyleTag({ content: FONT });
  await page.locator(".card .primary").tap();
  await page.clock.runFor(2600);
  return image(await page.screenshot());
}, PHONE);
await compose(
  "docs/images/multiplayer.png",
  [690, 710],
  SIDE_BY_SIDE,
  duel + (await phone("mode=arena&seed=4&lang=zh&autopilot", 14_000)),
);
/** What is behind a door, for a player who is some way into the journey and has a few medals. */
const behindDoor = (door: number, query: string) =>
  withPage(async (page) => {
    await page.clock.install({ time: TODAY });
    await page.addInitScript(() => {
      const store = (key: string, value: object) =>
        localStorage.setItem(`tanchi:${key}`, JSON.stringify({ v: 1, value }));
      for (let n = 1; n <= 12; n++) {
        store(`stage:${n}`, { stars: 3 - (((n * n) % 7) % 3) });
        store(`quest:2027-01-${`${n + 1}`.padStart(2, "0")}`, {
          medal: 1 + ((n % 5) % 3),
          onTime: n > 4,
        });
      }
    });
    await openGame(page, `${url}?${query}`);
    await page.addStyleTag({ content: FONT });
    await press(page, ".picker", `.sheet .door:nth-child(${door})`);
    return image(await page.screenshot());
  }, PHONE);
await compose(
  "docs/images/journey.png",
  [1040, 710],
  SIDE_BY_SIDE,
  (await phone("mode=journey&stage=13&lang=en")) +
    (await behindDoor(2, "mode=journey&lang=en")) +
    (await behindDoor(3, "mode=quest&lang=zh&theme=dark")),
);
const solved = await withPage(async (page) => {
  await openGame(page, `${url}?mode=puzzle&stage=25&lang=zh&theme=dark`);
  await page.addStyleTag({ content: FONT });
  for (const way of new Game({ mode: "puzzle", stage: 25 }).solve() ?? [])
    await page.locator(`.pad .${way}`).tap();
  // The confetti falls.
  await page.waitForTimeout(2500);
  return image(await page.screenshot());
}, PHONE);
await compose(
  "docs/images/puzzles.png",
  [1040, 710],
  SIDE_BY_SIDE,
  (await behindDoor(5, "mode=puzzle&lang=en")) +
    (await phone("mode=puzzle&stage=55&lang=en")) +
    solved,
);
const inField = (query: string, toEnd: boolean) =>
  withPage(async (page) => {
    await pose(page, `mode=endless&seed=4&${query}`, 100);
    const isOver = () =>
      page.evaluate(() => document.querySelector("tanchi-snake")?.state()?.phase === "over");
    while (toEnd && !(await isOver())) await page.clock.runFor(1000);
    return image(await page.screenshot({ animations: "disabled" }));
  }, PHONE);
await compose(
  "docs/images/endless.png",
  [1040, 710],
  SIDE_BY_SIDE,
  (await behindDoor(4, "mode=endless&lang=en")) +
    (await inField("lang=zh", false)) +
    (await inField("lang=en&theme=dark", true)),
);
const inRoom = await withPage(async (page) => {
  const server = await startServer();
  const at = `${server.url.replace("127.0.0.1", "snake.localhost")}/?room=friday`;
  const shot = async () => image(await page.screenshot({ animations: "disabled" }));
  await page.goto(`${at}&mode=arena&cols=20&rows=20&seconds=30&seed=5&lang=en`);
  await page.addStyleTag({ content: FONT });
  await page.getByLabel("Your name").fill("Green");
  const guests = ["Orange", "小蓝", "Red"].map((name) => new Guest(server.url, "friday", { name }));
  await until(() => guests.every(({ lobby }) => lobby));
  for (const guest of guests) guest.send({ ready: true });
  await page.getByRole("dialog").getByText("3 of 4 ready").waitFor();
  const lobby = await page.locator(".sheet").focus().then(shot);
  await press(page, ".bottom .primary");
  // Rivals steer for the others, but for the moment of the picture.
  const setAway = (away: boolean) => guests.map((guest) => guest.send({ away }));
  setAway(true);
  await page.evaluate(startPilot, 500);
  await until(() => Number(guests[0]?.steps.length) > 120);
  setAway(false);
  await page.getByText("A rival is steering").waitFor({ state: "hidden" });
  const playing = await shot();
  setAway(true);
  await page.locator(".podium").waitFor();
  const result = await shot();
  await server.stop();
  return lobby + playing + result;
}, PHONE);
await compose("docs/images/rooms.png", [1040, 710], SIDE_BY_SIDE, inRoom);
const making = await withPage(async (page) => {
  const rows = [
    "..>ii.f...a.",
    "............",
    "..f...xxxxx.",
    "......x...x.",
    "......xa.fx.",
    ".xx...x...x.",
    ".xx...xxxxx.",
  ];
  const map = [".".repeat(12), ...rows, ...Array(4).fill(".".repeat(12))].join("/");
  const shots: string[] = [];
  const shoot = async () => {
    await page.addStyleTag({ content: FONT });
    shots.push(image(await page.screenshot({ animations: "disabled" })));
  };
  const finish = async () => {
    await page.locator("canvas").tap();
    await page.locator(".card.result").waitFor();
  };
  await page.goto(
    `${url}maker.html?lang=en#label=The walled orchard&goal=2&level=3&map=${map.replaceAll("a", ".")}`,
  );
  await page.locator(".view").waitFor();
  await shoot();
  await page.locator("summary").tap();
  await page.getByLabel("The map as text").fill(map);
  await page.locator(".to-try").tap();
  await finish();
  await shoot();
  await page.locator(".to-share").tap();
  await openGame(page, `${await page.locator("#link").inputValue()}&lang=zh`);
  await page.locator(".boost").tap();
  await finish();
  await shoot();
  return shots.join("");
}, PHONE);
await compose("docs/images/maker.png", [1040, 710], SIDE_BY_SIDE, making);
writeFileSync(
  "docs/images/play.png",
  await withPage((page) => film(page, url), { viewport: FILM_SIZE }),
);
console.log("  docs/images/play.png");
await close();
