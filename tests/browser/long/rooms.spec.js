import { Guest } from "../../../tools/lib/rooms/guest.ts";
import { startPilot } from "../../../tools/lib/rooms/pilot.ts";
import { until } from "../../../tools/lib/rooms/server.ts";
import { violations } from "../support/axe.js";
import { BROWSERS } from "../support/browsers.js";
import { textFaults } from "../support/layout.js";
import { choose, ENDED, expect, gather, PHONE, reaches, shows, test } from "../support/rooms.js";
import { setHidden } from "../support/test.js";

for (const [name, query] of Object.entries({
  Firefox: "mode=duel&seconds=5&twists=ice",
  WebKit: "mode=arena&seconds=25&rivals=2",
})) {
  test(`Chromium and ${name} agree on a game with a reload and a hidden tab in it`, async ({
    visit,
    line,
  }) => {
    test.skip(!BROWSERS[name], `${name} is not installed`);
    test.slow();
    const [chromium] = await gather(visit, `?room=both&${query}`, [{}]);
    const browser = await BROWSERS[name]();
    const other = {
      state: () => browser.run(() => document.querySelector("tanchi-snake")?.state?.() ?? {}),
    };
    try {
      await browser.goto(`${line.url}/?room=both`);
      await reaches(other, { seat: 1 });
      await choose(chromium, "I’m ready");
      await expect(async () => {
        await browser.press("Enter");
        expect(await other.state()).toMatchObject({ phase: "running" });
      }).toPass();
      await chromium.page.evaluate(startPilot, 400);
      await browser.goto(`${line.url}/?room=both`);
      await reaches(other, { seat: 1, phase: "running" });
      await browser.run(startPilot, 400);
      await setHidden(chromium.page, true);
      const said = () => document.querySelector("tanchi-snake").shadowRoot.textContent;
      await expect.poll(() => browser.run(said)).toContain("A rival is steering for Player 1");
      await setHidden(chromium.page, false);
      for (const player of [chromium, other]) await reaches(player, ENDED);
      const code = await browser.run(() => document.querySelector("tanchi-snake").save());
      expect(await chromium.call("save")).toBe(code);
    } finally {
      await browser.close();
    }
  });
}

// All are long, so that the podium is crowded whoever wins. The leader has no name.
const NAMES = ["欧阳小明和他的好朋友们都来玩这一局了", "Maximiliana Wolfeschlegelsteinhausen"];

for (const [device, sizes] of [
  [
    PHONE,
    [
      [320, 568],
      [390, 844],
      [844, 390],
    ],
  ],
  [
    {},
    [
      [640, 360],
      [1280, 720],
    ],
  ],
]) {
  test(`on no screen of a full room does text overlap, or axe-core find a violation, from ${sizes[0][0]} px`, async ({
    visit,
    server,
  }) => {
    test.slow();
    const [leader] = await gather(visit, "?room=full&mode=arena&seconds=20&twists=ice", [device]);
    const guests = Array.from(
      { length: 8 },
      (_, index) => new Guest(server.url, "full", { name: NAMES[index % 2] }),
    );
    await until(() => guests.every(({ lobby }) => lobby));
    const watcher = await visit("?room=full", device);
    async function look(screen, player) {
      for (const [width, height] of sizes) {
        await player.page.setViewportSize({ width, height });
        await player.evaluate(
          (game) => new Promise((resized) => new ResizeObserver(() => resized()).observe(game)),
        );
        for (const lang of ["zh", "en"]) {
          const name = `${width}x${height}/${lang}-room-${screen}`;
          await player.evaluate((game, tag) => game.setAttribute("lang", tag), lang);
          expect.soft(await player.evaluate(textFaults), name).toEqual([]);
          if (process.env.SCREENS)
            await player.page.screenshot({ path: `${process.env.SCREENS}/${name}.png` });
        }
      }
      expect.soft(await violations(player.page), screen).toEqual([]);
    }
    await look("lobby", leader);
    await leader.element.locator("summary").click();
    await look("choices", leader);
    await choose(leader, "Close");
    await look("waiting", leader);
    for (const guest of guests) guest.send({ ready: true });
    for (const guest of guests) guest.send({ away: true });
    await choose(leader, "I’m ready");
    await shows(leader, "A rival is steering");
    await look("playing", leader);
    await look("watching", watcher);
    await reaches(leader, ENDED);
    await look("result", leader);
    // A name that is too long for its step is cut short within it.
    const steps = leader.element.locator(".podium li");
    await expect(steps).toHaveCount(3);
    expect(
      await steps.evaluateAll((all) => all.filter((step) => step.scrollWidth > step.clientWidth)),
    ).toEqual([]);
  });
}

test("a reader that has stalled is closed with its reason, or by the heartbeat if it is away", async ({
  server,
}) => {
  const [silent, away] = ["silent", "away"].map(
    (name) => new Guest(server.url, "stalls", { name }),
  );
  const other = new Guest(server.url, "stalls", { name: "other" });
  await until(() => silent.lobby && away.lobby && other.lobby);
  away.send({ away: true });
  for (const guest of [silent, away]) Object.assign(guest, { send() {} }).socket.pause();
  await until(() => other.lobby.people.length === 1);
  for (const guest of [silent, away]) guest.socket.resume();
  await until(() => silent.closed && away.closed);
  expect([silent.closed, other.closed]).toEqual(["4000 stalled", undefined]);
});
