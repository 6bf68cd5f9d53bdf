import init, { Game } from "../../../dist/engine.js";
import { startPilot } from "../../../tools/lib/rooms/pilot.ts";
import {
  choose,
  ENDED,
  expect,
  gather,
  PHONE,
  reaches,
  shows,
  test,
  verdictOf,
} from "../support/rooms.js";
import { setHidden } from "../support/test.js";

test("one tap makes a room, and an arena goes on through a reload and a hidden tab to a rematch", async ({
  visit,
}) => {
  const ann = await visit("");
  await ann.element.getByRole("button", { name: "Battle" }).click();
  await ann.element.getByRole("button", { name: "Play with friends" }).dblclick();
  await expect(ann.element.getByRole("img", { name: "QR code" })).toBeVisible();
  await ann.element.getByLabel("Your name").fill("<b>Ann</b>");
  await ann.element.locator("summary").click();
  await ann.element.getByLabel("Time limit").selectOption("30");
  await choose(ann, "Copy link");
  const link = await ann.page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\?room=\w{16}&mode=arena$/);

  const bo = await visit(link, PHONE);
  await shows(bo, "<b>Ann</b>");
  await expect(bo.element.locator("summary")).toHaveCount(0);
  await bo.button("I’m ready").tap();
  await shows(bo, "Waiting for <b>Ann</b>");
  await choose(ann, "I’m ready");
  await expect(ann.element.locator(".countdown")).toBeVisible();
  await ann.press("ArrowUp");
  await reaches(bo, { phase: "running", seat: 1, snakes: [{ heading: "up" }, {}] });
  await ann.page.evaluate(startPilot, 400);
  await ann.press("KeyP");

  await setHidden(bo.page, true);
  await shows(ann, "A rival is steering for Player 2");
  await setHidden(bo.page, false);
  await expect(ann.element).not.toContainText("A rival is steering");
  await bo.page.reload();
  await bo.shown();
  await reaches(bo, { phase: "running", seat: 1 });
  await expect(bo.element.locator(".sheet")).toHaveCount(0);
  const late = await visit(link);
  await reaches(late, { phase: "running", seat: null });
  await shows(late, "You are watching");

  const everybody = [ann, bo, late];
  for (const player of everybody) await reaches(player, ENDED);
  const [code, ...others] = await Promise.all(everybody.map((player) => player.call("save")));
  expect(others).toEqual([code, code]);
  await init();
  const { winner, players, msLeft } = Game.load(code).state();
  expect([players, msLeft]).toEqual([2, 0]);
  await expect(bo.element.locator(".podium")).toBeVisible();
  await expect(bo.element.locator(".tally")).toBeVisible();
  await shows(bo, "A rival steered a while for you");
  await shows(ann, "A rival steered a while for Player 2");
  if (winner !== null) await shows(late, `Wins: ${["<b>Ann</b>", "Player 2"][winner]}\xa0×1`);
  await expect(ann.board).not.toHaveAccessibleName(/pauses/);
  await choose(bo, "Share");
  const shared = (await bo.element.locator("textarea").inputValue()).split("\n").at(-1);
  await shows(await visit(shared), "<b>Ann</b>");
  await bo.button("Close").tap();
  await ann.evaluate((element) => element.setAttribute("lang", "zh"));
  await expect(ann.element.locator(".podium")).toContainText("玩家 2");
  await ann.evaluate((element) => element.setAttribute("lang", "en"));
  for (const player of everybody) await choose(player, "Rematch");
  await reaches(late, { phase: "running", seat: 2, players: 3 });
});

test("a duel's rounds follow each other, and only confirmed steps reach the page", async ({
  visit,
}) => {
  const pair = await gather(visit, "?room=Friday Club&mode=duel&level=9&cols=12&rows=12", [{}, {}]);
  await pair[0].evaluate((element) => {
    window.heard = [];
    for (const name of ["start", "end"])
      element.addEventListener(`snake-${name}`, ({ detail }) =>
        window.heard.push([name, detail.seat, detail.winner]),
      );
  });
  for (const player of pair) await player.press("Enter");
  await reaches(pair[1], { phase: "running" });
  await setHidden(pair[1].page, true);
  await shows(pair[0], /wins? round 1.*Get ready/s);
  for (const player of pair) await reaches(player, ENDED);
  const end = await pair[1].state();
  expect(await pair[0].call("save")).toBe(await pair[1].call("save"));
  expect(await pair[0].page.evaluate(() => window.heard)).toEqual([
    ["start", 0, null],
    ["end", 0, end.winner],
  ]);
  await shows(pair[0], verdictOf(end));
});
