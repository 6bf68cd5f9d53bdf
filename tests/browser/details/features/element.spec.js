import { bundle } from "../../../../tools/lib/bundle.ts";
import { CODE } from "../../../support/fixtures.js";
import { Player } from "../../support/player.js";
import { countWork, expect, test } from "../../support/test.js";

test("a wrong attribute shows as text, until it is put right", async ({ page, embed }) => {
  const player = await embed("<tanchi-snake></tanchi-snake>");
  const wrong = "<img src=x onerror=alert(1)>";
  for (const name of ["seed", "theme", "muted", "share-url"]) {
    await player.setAttribute(name, wrong);
    await expect(player.element.getByRole("alert")).toContainText(`“${name}” cannot be “${wrong}”`);
    expect([await player.state(), await player.call("save")]).toEqual([null, null]);
    for (const method of ["start", "pause", "reset"]) await player.call(method);
    await player.setAttribute(name, null);
    expect(await player.phase()).toBe("ready");
  }
  await expect(page.locator("img")).toHaveCount(0);
});

test("a listener may restart or remove the game from inside an event", async ({ page, embed }) => {
  const player = await embed("<tanchi-snake cols=6></tanchi-snake>");
  await player.element.evaluate((game) => {
    window.ends = 0;
    game.addEventListener("snake-end", () => (++window.ends < 3 ? game.start() : game.remove()));
    game.start();
  });
  await player.pass(5000);
  expect(await page.evaluate(() => window.ends)).toBe(3);
});

test("games on a page are independent, and share one wasm instance", async ({ page, embed }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.instances = 0;
    WebAssembly.instantiate = async (...parameters) => {
      const result = await instantiate(...parameters);
      // The unpacker is a wasm too.
      if ("match_live" in result.instance.exports) window.instances++;
      return result;
    };
  });
  const first = await embed(
    '<tanchi-snake style="width:300px"></tanchi-snake>'.repeat(2),
    '<script src="/tanchi.js?again"></script>',
  );
  const second = await new Player(page, page.locator("tanchi-snake").nth(1)).ready();
  await first.board.click();
  await first.step();
  expect((await second.state()).steps).toBe(0);
  expect(await page.evaluate(() => window.instances)).toBe(1);
});

test("it can be made by script, moved, removed and added again, with one loop", async ({
  page,
  embed,
}) => {
  const player = await embed("<tanchi-snake></tanchi-snake><section></section>");
  await page.evaluate(async () => {
    document.querySelector("tanchi-snake").remove();
    window.game = document.createElement("tanchi-snake");
    window.game.setAttribute("wrap", "");
    await window.game.ready;
    document.body.prepend(window.game);
  });
  await player.ready();
  await player.call("start");
  const before = await player.step();
  await page.evaluate(() => document.querySelector("section").append(window.game));
  expect(await player.state()).toEqual({ ...before, phase: "paused" });

  await player.call("start");
  await page.evaluate(() => window.game.remove());
  const work = await countWork(page);
  await player.pass(2000);
  expect(await work()).toBe(0);
  await page.evaluate(() => document.body.prepend(window.game));
  await player.ready();
  expect(await player.state()).toEqual({ ...before, phase: "paused" });
  await player.call("start");
  await player.pass(1600);
  expect(await work()).toBeLessThanOrEqual(102);
  expect((await player.state()).steps).toBe(12);
});

for (const event of ["snake-start", "snake-eat", "snake-end", "snake-change"]) {
  test(`any call or attribute is safe in a listener to ${event}, and the last event is the state`, async ({
    page,
    embed,
  }) => {
    const player = await embed("<tanchi-snake hidden></tanchi-snake>");
    await page.evaluate(
      async ([name, replay]) => {
        const attributes = { seed: 9, mode: "rush", autopilot: "", replay, lang: "zh" };
        const acts = [
          ...["start", "pause", "reset", "state", "save"].map((method) => (game) => game[method]()),
          ...Object.entries(attributes).map((pair) => (game) => game.setAttribute(...pair)),
          (game) => game.parentNode.prepend(game),
        ];
        window.trials = acts.map((act, id) => {
          const game = Object.assign(document.createElement("tanchi-snake"), { id: `game${id}` });
          const trial = { game, acted: 0 };
          game.style.cssText = "position:fixed;top:0;width:250px";
          // The only free cells lie ahead, so it eats and ends by itself.
          game.setAttribute("map", "..>../xxxxx/xxxxx/xxxxx");
          game.addEventListener("snake-change", ({ detail }) => Object.assign(trial, { detail }));
          game.addEventListener(name, () => trial.acted++ < 2 && act(game));
          document.body.append(game);
          return trial;
        });
        await Promise.all(window.trials.map(({ game }) => game.ready));
      },
      [event, CODE],
    );
    await player.ready();
    const callAll = (method) =>
      page.evaluate((name) => {
        for (const { game } of window.trials) game[name]();
      }, method);
    for (const _ of ["first game", "again"]) {
      await callAll("start");
      await player.pass(600);
    }
    await callAll("pause");
    const trials = await page.evaluate(() =>
      window.trials.map(({ game, ...heard }) => ({ ...heard, id: game.id, state: game.state() })),
    );
    for (const { id, acted, detail, state } of trials) {
      expect(acted, id).toBeGreaterThan(0);
      expect(detail, id).toEqual({ ...state, role: detail.role });
    }
  });
}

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

test("a program written against the first release runs", async ({ page, site }) => {
  const program = await bundle("tests/released/program.ts", { format: "esm" });
  const address = site.add(program, { "content-type": "text/javascript" }, "/program.js");
  await page.goto(site.add(`<html lang="en"><script type="module" src="${address}"></script>`));
  await expect(page).toHaveTitle("passed");
});
