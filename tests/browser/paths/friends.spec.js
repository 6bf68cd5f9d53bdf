// A table of friends on its way from one person to the next, and the pictures that lead to a race.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { framesOf, scan } from "../support/pictures.js";
import { anotherProfile } from "../support/profiles.js";
import { rowsIn } from "../support/runs.js";
import { litePost } from "../support/site.js";
import { score } from "../support/storage.js";
import { expect, test } from "../support/test.js";

/** Signs the game that has just ended, and returns the words and the link that are then on show. */
async function send(player, button, name) {
  await player.aim(button);
  const poster = player.element.locator(".preview img");
  const nameless = await poster.getAttribute("src");
  await player.element.getByLabel("Your name").fill(name);
  await expect(poster).not.toHaveAttribute("src", nameless);
  return (await player.element.locator("textarea").inputValue()).split("\n");
}

async function race(player, meals) {
  await player.aim(/^Race it/);
  await player.eat(meals);
  await player.finish();
  return player.element.locator(".card");
}

test("one table passes through three profiles and a post's comments", async ({
  browser,
  open,
  site,
}) => {
  const errors = [];
  const [asBob, asCat, asReader] = await Promise.all(
    [1, 2, 3].map(() => anotherProfile(browser, errors)),
  );

  const ann = await open("?seed=3");
  await score(ann, 2);
  const [, fromAnn] = await send(ann, "Share", "Ann");

  const bob = await asBob(fromAnn);
  await expect(await race(bob, 3)).toHaveText(/You won the race!.*You30.*Ann20.*No\.\s1 of\s2/s);
  const [verdict, fromBob] = await send(bob, "Send back", "小明");
  expect(verdict).toBe("30 to 20: I beat Ann!");

  // Ann's run reaches the third player only through Bob's link.
  const cat = await asCat(fromBob);
  await expect(cat.button(/^Friends’ table/)).toContainText("2 players · 小明 leads with 30");
  await expect(await race(cat, 1)).toHaveText(/You lost the race.*No\.\s3 of\s3/s);
  const [words, fromCat] = await send(cat, "Send back", "<i>Cat</i>");

  const table = ["1 小明 30", "2 Ann 20", "3 <i>Cat</i> 10"];
  const back = await open(fromCat);
  await back.aim(/^Friends’ table.*3 players/);
  expect(await rowsIn(back.element)).toEqual(table);

  const tag = `<tanchi-snake compact challenge="${fromAnn}" replies="#comments"></tanchi-snake>`;
  const reader = await asReader(site.add(litePost(`${tag}<div id="comments"></div>`)));
  const posted = () => reader.pass(250).then(() => rowsIn(reader.element));
  await expect.poll(posted).toEqual(["1 Ann 20"]);
  await reader.page
    .locator("#comments")
    .evaluate((list, text) => list.append(text), `${words} ${fromCat}`);
  await expect.poll(posted).toEqual(table);

  expect(errors).toEqual([]);
  for (const { page } of [bob, cat, reader]) await page.context().close();
});

test("the poster's QR code opens the race, and the clip is a GIF that moves", async ({
  page,
  open,
}) => {
  const player = await open("?seed=3");
  await score(player, 4);
  await send(player, "Share", "小明");
  const save = async (button, type) => {
    await expect(player.element.locator(".preview img")).toHaveAttribute("src", type, {
      timeout: 60_000,
    });
    const [download] = await Promise.all([page.waitForEvent("download"), player.aim(button)]);
    const file = readFileSync(await download.path());
    // A long press saves the image on show, which must then be the same.
    const shown = await player.element.locator(".preview img").getAttribute("src");
    expect(shown.endsWith(`;base64,${file.toString("base64")}`)).toBe(true);
    return file;
  };
  const link = scan(await save("Save poster", /^data:image\/png/));

  await player.aim("Clip");
  const gif = await save("Save clip", /^data:image\/gif/);
  const { frames, ms } = framesOf(gif);
  const pictures = new Set(frames.map((frame) => createHash("sha1").update(frame).digest("hex")));
  expect(gif.length).toBeLessThan(2_000_000);
  expect(pictures.size).toBeGreaterThan(40);
  expect(ms).toBeGreaterThan(3000);

  await page.goto("about:blank");
  const friend = await open(link);
  await expect(friend.element.locator(".card h2 bdi")).toHaveText("小明 scored 40");
  await expect(await race(friend, 5)).toHaveText(/You won the race!.*You50/s);
});
