// Seeded random abuse of a room by those in it. Time is real, so nothing here depends on who wins, or when.
import { generator, IS_LONG_SOAK } from "../support/chance.js";
import { Player } from "../support/player.js";
import { expect, reaches, test } from "../support/rooms.js";
import { litePost } from "../support/site.js";
import { finger } from "../support/touch.js";
import { handling, prepare } from "./support/abuse.js";

const SEEDS = IS_LONG_SOAK ? 6 : 1;
const ACTIONS = IS_LONG_SOAK ? 80 : 16;

const click = (player, name) => player.button(name).dispatchEvent("click");

async function actionsOf(player, random, errors) {
  const { page } = player;
  const {
    key,
    control,
    doubleTap,
    wait: _,
    ...others
  } = handling(page, player, await finger(page), random);
  const breaks = [
    () => page.reload().then(() => player.ready()),
    async () => {
      const other = await page.context().newPage();
      other.on("pageerror", (error) => errors.push(error.stack));
      await other.goto(page.url());
      await click(await new Player(other).ready(), "Join the room");
      await other.close();
    },
    () =>
      player.evaluate(
        (game, mode) => game.setAttribute("mode", mode),
        random.pick(["duel", "arena", "classic"]),
      ),
    doubleTap,
  ];
  return {
    breaks,
    all: [...Object.values(others), ...breaks, ...Array(5).fill([key, control, control]).flat()],
  };
}

/** Both join from a post, and their game starts. */
async function meet(pair, address) {
  for (const [seat, player] of pair.entries()) {
    await player.page.setViewportSize({ width: 800, height: 700 });
    await player.page.goto(address);
    await click(await player.ready(), "Join the room");
    await expect(player.element.locator(".in-room .seats li")).toHaveCount(seat + 1);
  }
  for (const player of pair) await click(player, "I’m ready");
  for (const [seat, player] of pair.entries()) {
    await reaches(player, { seat, players: 2 });
    await expect.poll(async () => (await player.state()).steps).toBeGreaterThan(0);
  }
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`soak ${seed} of a room: no error, and both can play again`, async ({
    visit,
    site,
    line,
  }) => {
    test.slow();
    const [random, errors] = [generator(seed), []];
    const postFor = (room, mode) =>
      site.add(
        litePost(
          `<tanchi-snake lang="en" room="${room}" server="${line.url}" mode="${mode}"></tanchi-snake>`,
        ),
      );
    const [first, second] = [postFor("one", ["duel", "arena"][seed % 2]), postFor("two", "arena")];
    const [pair, people] = [[], []];
    for (const salt of [1, 2]) {
      pair.push(await visit(first, { hasTouch: true }, (page) => prepare(page, salt)));
      people.push(await actionsOf(pair.at(-1), random, errors));
    }
    await meet(pair, first);
    const acts = Array.from({ length: ACTIONS }, () => random.pick(random.pick(people).all));
    for (const act of random.pick(people).breaks) acts.splice(random.below(ACTIONS), 0, act);
    for (const act of acts) await act();
    await meet(pair, second);
    expect(errors).toEqual([]);
  });
}
