import { fixture } from "../../support/fixtures.js";
import { passForSafari } from "./installing.js";
import { solve } from "./puzzles.js";
import { signedRun } from "./runs.js";
import { clear, storeProgress } from "./stages.js";
import { fillBoard, ORCHARD, win } from "./wins.js";

/**
 * Goes through every screen, calling `visit` with the name of each as it shows.
 * Each game has a seed or a date, so every tour sees the same boards.
 */
export async function tourScreens(open, query, visit) {
  let player;
  const click = async (selector, index = 0) => {
    // The clock stands still, so without a key between them two clicks could be a double click.
    await player.press("Shift");
    await player.element.locator(selector).nth(index).click();
  };
  const look = (name) => player.pass(50).then(() => visit(name, player));
  const fromMenu = async (selector, index) => {
    await click(".picker");
    await click(`.sheet ${selector}`, index);
  };
  const go = async (address) => {
    player = await open(address);
    await player.element.focus();
  };
  await go(`?seed=3&${query}`);
  await look("ready");
  await click(".picker");
  await look("menu");
  await click(".sheet .door");
  await look("classic");
  await click(".bottom button");
  await look("twists");
  await player.press("Escape");
  for (const [name, selector, index] of [
    ["battle", ".door", 3],
    ["retro", ".door", 5],
    ["wardrobe", ".other-screens button", 0],
    ["scores", ".other-screens button", 1],
    ["help", ".other-screens button", 2],
  ]) {
    await fromMenu(selector, index);
    await look(name);
    await player.press("Escape");
  }
  await click(".tools button");
  await look("settings");
  await click(".note .row button", 1);
  await look("paste-link");
  await player.press("Escape");
  await click(".tools button");
  await click(".note .row button");
  await player.element.locator(".qr-code").waitFor();
  await look("moving");
  await player.press("Escape");
  await player.eat(2);
  await look("running");
  await player.press("KeyP");
  await look("paused");
  await player.finish();
  await look("first-result");
  await click(".card .stacked", 1);
  await player.element.locator(".sharing input").fill("Maximiliana 欧阳小明");
  const link = (await player.element.locator("textarea").inputValue()).split("\n").at(-1);
  await look("share");
  await player.press("Escape");
  await fromMenu(".other-screens button", 1);
  await look("top-five");
  await player.press("Escape");
  await click(".card .stacked");
  await player.pass(1500);
  await look("replay");
  await click(".viewer button:not(.tool)");
  await player.press("ArrowDown");
  await player.pass(900);
  await look("race");
  await player.finish();
  await look("verdict");
  await player.call("reset");
  await player.eat();
  await fromMenu(".menu > button");
  await look("unfinished");
  await player.press("Escape", "KeyN");
  await look("undo");

  await go(`?seed=3&mode=maze&${query}#replay=${link.split("replay=")[1]}`);
  await look("invitation");
  const rivals = ["Ann", "欧阳小明和他的好朋友们都来玩这一局了 Maximiliana", ""].map(
    (name, meals) => signedRun(name, meals + 1, { seed: 3 }),
  );
  await go(`?${query}#replay=${rivals.join("&vs=")}`);
  await player.element.locator(".way").nth(2).waitFor();
  await look("invitation-table");
  await click(".way", 2);
  await click("button.entry", 1);
  await look("friends");
  await click(".bottom button");
  await look("friends-paste");
  await click(".runs .primary");
  await player.press("ArrowDown");
  await player.finish();
  await look("friends-verdict");
  await go(`?seed=3&${query}`);
  await player.eat(3);
  await player.finish();
  await look("record");

  await go(`?mode=daily&${query}#replay=abc`);
  await look("problem");
  await player.press("Escape");
  await look("daily");
  await go(`?seed=3&mode=frogs&${query}`);
  await look("frogs");
  await go(`?seed=3&mode=maze&look=lcd&${query}`);
  await look("maze");

  await go(`?seed=50&twists=mines,keys,gaps&goal=100&seconds=9&${query}`);
  await look("new-rules");
  await fromMenu(".door");
  await click(".bottom button");
  await click(".twist", 6);
  await look("conflict");
  await player.page.evaluate(() => {
    const run = { eaten: 11, isWon: true, splits: [{ foods: 10, ms: 61_000 }] };
    const value = { name: "", score: 110, ms: 65_430, at: 1, run };
    const table = "classic,9,6,6,,false,5,false,twists=night,goal=11";
    localStorage[`tanchi:score:${table}|slow`] = JSON.stringify({ v: 1, value });
  });
  await go(`?seed=3&cols=6&rows=6&foods=5&level=9&goal=11&twists=night&${query}`);
  await player.eat(11);
  await player.pass(1600);
  await look("run");
  await fromMenu(".other-screens button", 1);
  await look("tables");

  await go(`?mode=duel&players=3&rivals=1&seed=2&level=9&${query}`);
  await look("players");
  await click(".card button", 1);
  await look("lobby");
  await click(".sheet .primary");
  for (let rounds = 0; !/over|won/.test(await player.phase()); await player.pass(500)) {
    if (!(await player.element.locator(".card.round").count())) continue;
    if (!rounds++) await look("round");
    await player.call("start");
  }
  await look("duel-result");
  await go(`?mode=arena&rivals=7&seed=3&level=9&seconds=5&${query}`);
  await look("arena");
  await player.call("start");
  await player.pass(1200);
  await look("arena-running");
  await player.pass(3900);
  await look("arena-result");

  const stars = [3, 2, 3, 1, 3, 3, 2, 0, 3, 1];
  await storeProgress(player.page, {
    ...Object.fromEntries(stars.map((count, index) => [`stage:${index + 1}`, { stars: count }])),
    "quest:2027-02-26": { medal: 1, onTime: false },
    "quest:2027-02-27": { medal: 2, onTime: true },
    "quest:2027-02-28": { medal: 3, onTime: true },
  });
  await go(`?mode=journey&stage=1&${query}`);
  await look("stage");
  player = await win(open, { mode: "journey", stage: 1 }, query);
  await player.pass(1000);
  await look("stage-cleared");
  await click(".card .link");
  await look("achievements");
  await go(`?mode=journey&stage=16&${query}`);
  await look("boss");
  await player.press("Enter", "KeyP");
  await look("boss-paused");
  await go(`?mode=journey&stage=36&${query}`);
  await player.call("start");
  await player.pass(600);
  await look("stage-race");
  await go(`?mode=journey&stage=4&${query}`);
  await player.press("Enter", "KeyP");
  await look("stage-paused");
  player = await win(open, { mode: "journey", stage: 8 }, query);
  await player.pass(1000);
  await look("boss-beaten");
  await storeProgress(player.page, { "stage:40": { stars: 2 } });
  await go(`?mode=journey&stage=26&${query}`);
  await player.finish();
  await look("stage-lost");
  await fromMenu(".door", 1);
  await look("journey");
  await click(".chapters > button");
  await look("ending");
  await go(`?mode=quest&${query}`);
  await look("quest");
  await player.finish();
  await look("quest-lost");
  await fromMenu(".door", 2);
  await look("daily-door");
  await click(".bottom button");
  await click(".month button");
  await look("calendar");
  await go(`?mode=quest&date=2027-03-01&${query}`);
  await clear(player);
  await player.pass(1600);
  await look("quest-won");

  await go(`?mode=puzzle&stage=49&${query}`);
  await look("puzzle");
  await fromMenu(".door", 4);
  await look("puzzles");
  await go(`?mode=puzzle&map=......./...e.../>hf..../xxxx...&${query}`);
  await player.press(...Array(5).fill("ArrowRight"), "KeyH");
  await look("puzzle-lost");
  await player.press("KeyM");
  await look("puzzle-cells");
  await go(`?mode=puzzle&date=2027-03-01&${query}`);
  await solve(player);
  await player.pass(1600);
  await look("puzzle-solved");

  await go(`?mode=arena&${query}`);
  await fromMenu(".door", 3);
  await look("battle-arena");
  await go(`?mode=endless&seed=3&${query}`);
  await look("endless");
  await player.press("ArrowUp");
  await player.pass(1000);
  await player.press("KeyP");
  await look("endless-paused");
  await player.finish();
  await player.pass(1000);
  await look("endless-result");

  const label = "Twenty apples on my board, faster than me 比我更快吃到二十个苹果";
  await go(`?${new URLSearchParams({ label, challenge: ORCHARD })}&${query}`);
  await look("challenge");
  await click(".picker");
  await look("briefing");
  await player.press("Escape");
  await player.board.focus();
  await player.press("ArrowUp");
  await player.finish();
  await look("challenge-lost");

  await go(`?autopilot&seed=3&${query}`);
  await player.pass(4000);
  await look("autopilot");

  await go(`?seed=3&mode=matrix&${query}`);
  await player.finish();
  await look("last-result");
  await click(".status button");
  await look("result-sheet");
  player = await fillBoard(open, query);
  await player.pass(1600);
  await look("victory");
  await go(`?seed=3&${query}#tanchi-move=${JSON.parse(fixture("moving-1.json"))[2].code}`);
  await look("arrival");
  await click(".bottom .primary");
  await player.page.waitForURL(({ hash }) => !hash);
  await look("arrived");
  await player.page.addInitScript(passForSafari);
  await go(`?seed=4&${query}`);
  await player.finish();
  await look("install-offer");
  await click(".card .link");
  await player.element.locator(".moving textarea").waitFor();
  await look("install");
  await go(`?level=0&${query}`);
  await look("fault");
  await go(`?twists=lava&${query}`);
  await look("unknown-twist");
}
