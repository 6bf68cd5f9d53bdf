// What the screen and the events say is so. tests/unit/truth.test.js has the sentences.
import { fixture } from "./support/golden.js";
import { score } from "./support/storage.js";
import { expect, setHidden, test } from "./support/test.js";

const [{ code: CODE }] = JSON.parse(fixture("codes.json"));

test("a race shows its gap as it goes, and then a verdict with both results", async ({ open }) => {
  const player = await open("?seed=3");
  const [figures, card] = [".header dl", ".card"].map((part) => player.element.locator(part));
  await score(player, 2);
  await player.button("Replay").click();
  await player.button(/^Race it/).click();
  await player.eat();
  await expect(figures).toContainText("Gap0");
  await player.finish();
  await expect(card).toHaveText(/^\s*You lost the race.*You10.*Ghost20/s);

  await player.button("Play again").click();
  await player.eat(3);
  await expect(figures).toContainText("Gap+10");
  await player.finish();
  await expect(card).toHaveText(/^\s*You won the race!.*New record!.*You30.*Ghost20/s);
});

test("the daily board is today's when the player comes back to the tab", async ({ page, open }) => {
  const player = await open("?mode=daily");
  await setHidden(page, true);
  await page.clock.setSystemTime(new Date("2027-03-02T08:00:00"));
  await setHidden(page, false);
  await expect(player.element.locator(".status")).toContainText("2027-03-02");
});

test("Help and the hints name the keys in force", async ({ open }) => {
  const player = await open("?cols=6");
  await player.button("Settings").click();
  await player.button("Boost B").click();
  await player.press("Space");
  await player.button("Pause P").click();
  await player.press("BracketRight", "Escape");
  await player.button("Help").click();
  await expect(player.element.locator(".keys")).toHaveText(/Pause\s*\].*Start or pause\s*Enter/s);
  await player.press("Escape");
  await player.board.focus();
  await player.finish();
  await expect(player.element.locator(".status")).toHaveText("Press Enter for a new game");
  await player.press("Enter");
  expect(await player.phase()).toBe("ready");
});

test("an AZERTY keyboard's keys have their own labels", async ({ page, open }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: "z", KeyA: "q" }));
  });
  const player = await open();
  await player.button("Settings").click();
  await expect(player.button("Up Z")).toBeVisible();
  await expect(player.button("Left Q")).toBeVisible();
});

test.describe("in Britain", () => {
  test.use({ locale: "en-GB" });

  test("a score's date is in the reader's own format", async ({ page, open }) => {
    const player = await open("?seed=3");
    await page.clock.setSystemTime(new Date("2027-12-05T12:00:00"));
    await score(player, 1);
    await player.button("Top five").click();
    await expect(player.element.locator(".scores li")).toContainText("05/12/2027");
    await player.element.evaluate((game) => game.setAttribute("lang", "zh"));
    await expect(player.element.locator(".scores li")).toContainText("2027年12月5日");
  });
});

test("any call or attribute is safe in any listener, and the last event is the state", async ({
  page,
  embed,
}) => {
  const player = await embed("<tanchi-snake></tanchi-snake>");
  await page.evaluate((code) => {
    const set = (name, value) => (game) => game.setAttribute(name, value);
    const acts = [
      ...["start", "pause", "reset", "state", "save"].map((name) => (game) => game[name]()),
      ...Object.entries({ seed: 9, mode: "rush", autopilot: "", replay: code, lang: "zh" }).map(
        ([name, value]) => set(name, value),
      ),
      (game) => game.parentNode.prepend(game),
    ];
    const names = ["snake-start", "snake-eat", "snake-end", "snake-change"];
    window.trials = names.flatMap((name) => acts.map((act) => ({ name, act })));
  }, CODE);

  const count = await page.evaluate(() => window.trials.length);
  for (let trial = 0; trial < count; trial++) {
    await page.evaluate((index) => {
      const { name, act } = window.trials[index];
      const game = Object.assign(document.createElement("tanchi-snake"), { id: `game${index}` });
      // The only free cells lie ahead, so it eats and ends by itself.
      game.setAttribute("map", "..>../xxxxx/xxxxx/xxxxx");
      game.addEventListener("snake-change", ({ detail }) => Object.assign(window, { detail }));
      document.querySelector("tanchi-snake").replaceWith(game);
      window.acted = 0;
      game.addEventListener(name, () => window.acted++ < 2 && act(game));
    }, trial);
    await player.ready();
    for (const _ of ["first game", "again"]) {
      await player.call("start");
      await player.pass(600);
    }
    await player.call("pause");
    const { acted, detail } = await page.evaluate(() => ({ acted, detail }));
    expect(acted, `trial ${trial}`).toBeGreaterThan(0);
    expect(detail, `trial ${trial}`).toEqual({ ...(await player.state()), role: detail.role });
  }
});

test("a listener that answers every change with another does not hang the page", async ({
  embed,
}) => {
  const player = await embed("<tanchi-snake></tanchi-snake>");
  await player.element.evaluate((game) => {
    let seed = 0;
    game.addEventListener("snake-change", ({ detail }) => {
      if (detail.phase === "ready") game.setAttribute("seed", ++seed);
    });
  });
  await player.board.click();
  await player.finish();
  await player.button("Play again").click();
  expect((await player.state()).seed).toBeGreaterThan(0);
});
