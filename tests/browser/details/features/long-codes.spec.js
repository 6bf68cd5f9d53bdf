// No link holds up a post. benches/browser/opening.ts measures the tasks.
import init, { Game } from "../../../../dist/engine.js";
import { Player } from "../../support/player.js";
import { post } from "../../support/site.js";
import { expect, test } from "../../support/test.js";

const TAG = '<tanchi-snake mode="digits"></tanchi-snake>';

async function idleGame(steps) {
  await init();
  const game = new Game({ seed: 1, twists: ["gentle"] });
  game.keypress("Enter");
  for (let step = 0; step < steps; step++) game.step();
  return game.save();
}

/** Runs in the page. Holds back the tasks that the game gives itself, until `letGo` is called. */
function holdTasks() {
  const { postMessage } = MessagePort.prototype;
  const held = [];
  MessagePort.prototype.postMessage = function (message) {
    held.push(() => postMessage.call(this, message));
  };
  window.letGo = () => {
    Object.assign(MessagePort.prototype, { postMessage });
    for (const go of held) go();
  };
}

async function followLongLink(page, embed) {
  const player = await embed(TAG);
  await page.evaluate(holdTasks);
  await page.evaluate((code) => location.assign(`#tanchi-replay=${code}`), await idleGame(500_000));
  await expect(player.element.getByRole("progressbar")).toBeVisible();
  return player;
}

test("a code past the limit of work is refused, and the post's own game is there", async ({
  open,
  site,
}) => {
  const player = await open(
    `${site.add(post(TAG))}#tanchi-replay=2EAAAAAFVD_8lQQTWXYbcfR5iSbEgAYUZBRJC`,
  );
  await expect(player.element.getByText(/The code is too large/)).toBeVisible();
  expect(await player.state()).toMatchObject({ mode: "digits", phase: "ready" });
});

test("the post can be used while a long code opens", async ({ page, embed }) => {
  const player = await followLongLink(page, embed);
  await page.getByLabel("Comment").fill("Still here");
  await page.evaluate(() => window.letGo());
  await expect(player.element.locator(".invitation")).toBeVisible();
  expect(await player.state()).toMatchObject({ twists: ["gentle"] });
});

test("Cancel leaves the post's own game, and a reload does not try again", async ({
  page,
  embed,
}) => {
  const player = await followLongLink(page, embed);
  await player.button("Cancel").click();
  await page.evaluate(() => window.letGo());
  expect(page.url()).not.toContain("replay");
  await page.reload();
  expect(await (await new Player(page).ready()).state()).toMatchObject({ mode: "digits" });
});

test("a tag with a long code is ready once that is open", async ({ embed }) => {
  const player = await embed(`<tanchi-snake replay="${await idleGame(500_000)}"></tanchi-snake>`);
  expect(await player.state()).toMatchObject({ twists: ["gentle"] });
});
