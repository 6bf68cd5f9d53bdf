// The level maker and the Embed screen.

import { readFileSync } from "node:fs";
import { post } from "../support/site.js";
import { erase, stored } from "../support/storage.js";
import { clipboard, eachWay, embedField, runOut, Studio } from "../support/studio.js";
import { CLIPBOARD, expect, test } from "../support/test.js";
import { finger } from "../support/touch.js";

test.use(CLIPBOARD);

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a level is drawn by touch, cleared, put in a post, lost and won there, and changed", async ({
    page,
    open,
    site,
  }) => {
    await (await open()).element.getByTitle("Menu").tap();
    await page.getByRole("link", { name: "Make a level" }).tap();
    const maker = new Studio(page);
    const thumb = await finger(page);
    const touch = async (from, to = from) => {
      const [start, end] = [await maker.centre(from), await maker.centre(to)];
      await thumb.swipe(start, end.x - start.x, end.y - start.y);
    };
    await maker.button("Box").tap();
    await touch([6, 5], [10, 7]);
    expect(await maker.flaws()).toEqual([7, 8, 9].map((x) => [x, 6]));
    await maker.button("Portal").tap();
    await touch([10, 2], [7, 6]);
    await maker.button("Pen").tap();
    await maker.button("Ice").tap();
    await touch([3, 2], [4, 2]);
    await maker.button("Food").tap();
    for (const cell of [
      [6, 2],
      [9, 6],
    ])
      await touch(cell);
    const drawn = await maker.rows();
    expect([drawn[2], drawn[6], await maker.flaws()]).toEqual(["..>ii.f...a.", "......xa.fx.", []]);
    const label = "<b>Two</b> {{ 苹果 }}";
    await page.getByLabel("The level’s title").fill(label);
    await maker.button("Rules").tap();
    await maker.button("Win by eating the 2 that you drew").tap();

    await maker.button("Try it").tap();
    const author = await maker.player();
    await author.board.tap();
    expect((await runOut(author)).phase).toBe("won");
    await maker.button("Set the challenge").tap();
    await maker.button("Copy Script and tag").tap();
    await expect(page.getByText("Copied")).toBeVisible();
    const snippet = await clipboard(page);
    expect(await stored(page, "score")).toEqual([]);

    const reader = await open(site.add(post(snippet)));
    await expect(reader.element.locator(".caption")).toContainText(label);
    await expect(reader.element.locator(".caption")).toContainText(/Eat 2 foods in under 0:01/);
    await reader.button("Up").tap();
    await runOut(reader);
    await expect(reader.element.locator(".card")).toContainText("You lost the race");
    await reader.button("Play again").tap();
    // The clock stands still, so without a key between them the two taps would be a double tap.
    await reader.press("Shift");
    await reader.button("Boost").tap();
    await runOut(reader);
    await expect(reader.element.locator(".card")).toContainText("You won the race!");
    await reader.button("Send back").tap();
    await expect(reader.element.getByText(/^Copied. Paste it into the comments/)).toBeVisible();
    expect(await clipboard(page)).toMatch(
      /^0:00\.\d\d to 0:01\.\d\d: I beat “<b>Two<\/b> {{ 苹果 }}”! http.*#tanchi-replay=/,
    );

    await erase(page);
    await Studio.open(page, site);
    await maker.button("Levels").tap();
    await maker.paste(snippet);
    expect(await maker.rows()).toEqual(drawn);
    await maker.button("Share").tap();
    expect(await maker.written("script")).toBe(snippet);
    await maker.button("Draw").tap();
    await touch([0, 0]);
    await maker.button("Share").tap();
    expect(await maker.written("script")).toMatch(/ map="x\.{11}\//);
    await expect(page.getByText("Not cleared as it is now")).toBeVisible();
    await maker.button("Undo").tap();
    expect(await maker.written("script")).toBe(snippet);
  });
});

test("options, a title and colours travel in the snippet, the frame and the link", async ({
  page,
  site,
}) => {
  const screen = await Studio.open(page, site, "embed.html");
  await embedField(page, /^Mode/).selectOption("arena");
  await embedField(page, /^Players/).selectOption("2");
  await embedField(page, /^Difficulty/).selectOption("3");
  await embedField(page, /^Columns/).selectOption("20");
  await embedField(page, /^Time limit/).fill("４５");
  await embedField(page, "2, like a tortoise").check();
  await screen.button("Ice").click();
  await embedField(page, /^Title/).fill('"><img src=x> #replay=A&amp;');
  await embedField(page, /^Field/).fill("#112244");
  const chosen = {
    mode: "arena",
    players: 2,
    rivals: 4,
    skill: 3,
    cols: 20,
    seconds: 45,
    level: 2,
    twists: ["ice"],
  };
  const check = async (player) => {
    expect(await player.state()).toMatchObject(chosen);
    await expect(player.element.locator(".caption")).toHaveText('"><img src=x> #replay=A&amp;');
    await expect(player.element.locator(".probe-field")).toHaveCSS("--tint", "#112244");
  };
  await check(await screen.player());
  await eachWay(screen, site, check);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download tanchi.js").click(),
  ]);
  expect(download.suggestedFilename()).toBe("tanchi.js");
  expect(readFileSync(await download.path()).equals(readFileSync("dist/tanchi.js"))).toBe(true);
});
