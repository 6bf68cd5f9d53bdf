// A way into each feature, which fails unless it gets there. Each returns what is done only there.
import { fixture } from "../../../support/fixtures.js";
import { solve } from "../../support/puzzles.js";
import { linkWith, pasteInto, rowsIn, signedRun } from "../../support/runs.js";
import { litePost } from "../../support/site.js";
import { storeProgress } from "../../support/stages.js";
import { stored } from "../../support/storage.js";
import { expect } from "../../support/test.js";

const [{ text: PACK }] = JSON.parse(fixture("packs.json")).packs;
const MOVES = JSON.parse(fixture("moving-1.json"));

const part = (player, selector) => player.element.locator(selector);
const click = (player, name) => player.button(name).dispatchEvent("click");
const expectRows = (player, count) =>
  expect.poll(() => player.pass(250).then(() => rowsIn(player.element))).toHaveLength(count);

const expectGame = async (player, game) => expect(await player.state()).toMatchObject(game);

/** A puzzle may have been left anywhere, so this begins with a restart. */
function puzzling(player, { pick }) {
  const solveIt = async () => {
    const { mode, map, stage, date } = (await player.state()) ?? {};
    // The solver takes long on the later ones.
    if (mode !== "puzzle" || date || (!map && stage > 12)) return;
    await player.call("reset");
    await solve(player);
  };
  return [solveIt, () => player.press(pick(["z", "y", "r", "h", "Control+z"]))];
}

/** `go` opens an address with the usual settings, and no scene has had this `seed` before. */
export const SCENES = {
  async "a table from a link and a chat"({ go, seed, random }) {
    const runs = ["Ann", "小明"].map((name, at) => signedRun(name, at + 1, { seed }));
    const player = await go(`#replay=${runs.join("&vs=")}`);
    await click(player, /^Friends’ table.*2 players/);
    await click(player, "Paste a chat");
    await pasteInto(part(player, "textarea"), `look ${linkWith("Cat", 3, { seed })}!`);
    await expectRows(player, 3);
    const paste = async () => {
      const chat = `${linkWith(`P${random.below(9)}`, 1, { seed: seed + random.below(2) })} #replay=3cut`;
      for (const field of await part(player, ".friends textarea").all())
        await pasteInto(field, chat);
    };
    return [paste];
  },

  async "a compact post with replies"({ go, page, site, seed, random }) {
    const tag = `<tanchi-snake compact challenge="${signedRun("Ann", 1, { seed })}" replies="#comments"></tanchi-snake>`;
    const player = await go(site.add(litePost(`${tag}<div id="comments"></div>`)));
    const comment = (name = `P${random.below(9)}`) =>
      page
        .locator("#comments")
        .evaluate((list, text) => list.append(` ${text} `), linkWith(name, 2, { seed }));
    await comment("Bo");
    await expectRows(player, 2);
    await expect(part(player, ".figure")).toBeVisible();
    return [comment, () => page.locator("#comments").evaluate((list) => list.replaceChildren())];
  },

  async "a poster and a clip"({ go, seed }) {
    const player = await go(`?seed=${seed}&cols=6&rows=6&level=9`);
    await player.eat();
    await player.finish();
    await click(player, "Share");
    await expect(part(player, ".preview img")).toHaveAttribute("src", /^data:image\/png/);
    await click(player, "Clip");
    await expect(part(player, ".preview img")).toHaveAttribute("src", /^data:image\/gif/, {
      timeout: 90_000,
    });
    return [];
  },

  async "a moving link"({ go, page }) {
    const { code, holds } = MOVES[2];
    const player = await go(`#tanchi-move=${code}`);
    await player.button("Add").dblclick();
    await page.waitForURL(({ hash }) => !hash);
    expect((await stored(page, "stage")).length).toBeGreaterThanOrEqual(
      Object.keys(holds.stage).length,
    );
    const arrive = (tail) => () =>
      page.evaluate((hash) => void Object.assign(location, { hash }), `tanchi-move=${tail}`);
    return [arrive(MOVES[1].code), arrive(code.slice(0, 40))];
  },

  async "a puzzle"({ go, seed, random }) {
    const player = await go(`?mode=puzzle&stage=${1 + (seed % 12)}`);
    await player.press("r", "h");
    await expect
      .poll(() => player.pass(500).then(() => part(player, ".status").textContent()))
      .toMatch(/can still win/);
    await player.press("h");
    await solve(player);
    await player.press("r", "z");
    await player.pass(1500);
    await expect(part(player, ".card")).toContainText(/\d hint/);
    return puzzling(player, random);
  },

  async "the day's puzzle"({ go, random }) {
    const player = await go("?mode=puzzle&date=2027-03-01");
    await player.press("r");
    await solve(player);
    await expectGame(player, { phase: "won", date: "2027-03-01" });
    return puzzling(player, random);
  },

  async "a pack"({ go, page, random }) {
    const player = await go(`?pack=${PACK}`);
    await part(player, ".picker").dispatchEvent("click");
    await part(player, ".pack li button").first().dispatchEvent("click");
    await player.board.focus();
    await player.press("r");
    await solve(player);
    expect((await stored(page, "pack")).some(({ done }) => done & 1)).toBe(true);
    return puzzling(player, random);
  },

  async endless({ go, page, seed, random }) {
    const player = await go(`?mode=endless&rivals=3&seed=${seed}`);
    await player.press("ArrowUp");
    await player.pass(200);
    await expectGame(player, { mode: "endless", phase: "running" });
    const point = () => page.mouse.move(random.below(320), random.below(320));
    const boost = async () => {
      await page.keyboard.down("Space");
      await player.pass(200);
      await page.keyboard.up("Space");
    };
    return [point, boost];
  },

  async "the journey's map and its story"({ go, page }) {
    await go("?seed=1");
    await storeProgress(page, { "stage:7": { stars: 1 }, "stage:40": { stars: 1 } });
    const player = await go("?mode=journey&stage=1");
    await part(player, ".picker").dispatchEvent("click");
    await part(player, ".sheet .door").nth(1).dispatchEvent("click");
    await expect(part(player, ".stop.boss:enabled").first()).toBeAttached();
    await part(player, ".chapters > button").dispatchEvent("click");
    await expect(part(player, ".chapters")).toHaveCount(0);
    await expect(part(player, ".sheet")).toBeVisible();
    return [];
  },

  async "a boss"({ go, seed }) {
    const player = await go(`?mode=journey&stage=${8 * (1 + (seed % 5))}`);
    await player.call("start");
    await expectGame(player, {
      snakes: expect.arrayContaining([expect.objectContaining({ kind: "rival" })]),
    });
    return [];
  },

  async "order and tide"({ go, seed }) {
    const player = await go(`?twists=order,tide&level=1&autopilot&seed=${seed}`);
    const hasWater = async () =>
      (await player.state()).items.some(({ kind }) => /wa(ter|ve)/.test(kind));
    for (let frames = 0; !(await hasWater()); frames++) {
      expect(frames).toBeLessThan(60);
      await player.pass(1000);
    }
    await player.press("ArrowUp");
    await expectGame(player, { twists: ["order", "tide"] });
    return [];
  },

  async "a duel with Master"({ go, seed }) {
    const player = await go(`?mode=duel&players=1&rivals=1&skill=4&seed=${seed}`);
    await player.call("start");
    expect(await player.step()).toMatchObject({ skill: 4, steps: 1 });
    return [];
  },
};
