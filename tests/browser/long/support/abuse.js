// What every soak of the element does to it at random, and what must hold afterwards.
import { expect, setHidden } from "../../support/test.js";

const KEYS = `ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape Tab
  KeyP KeyB KeyN KeyL KeyH KeyR KeyE KeyQ KeyT KeyW KeyA KeyJ KeyZ KeyY KeyM`.split(/\s+/);

/** Runs in each page: the same seeds and ids in every run, and others after each load. */
function fixChance(salt) {
  if (!/^http/.test(origin)) return;
  localStorage.loads = Number(localStorage.loads ?? 0) + 1;
  let state = Math.imul(1000 * salt + Number(localStorage.loads), 0x9e3779b1);
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  crypto.getRandomValues = (numbers) => {
    numbers.set(numbers.map(() => Math.random() * 2 ** 32));
    return numbers;
  };
}

/** Runs in each page. Only the test leaves it, so that no action is cut off half way. */
function stay() {
  navigation.addEventListener("navigate", (event) => {
    if (!event.destination.sameDocument && event.downloadRequest === null) event.preventDefault();
  });
}

/** People with different `salt` are dealt different games. */
export async function prepare(page, salt) {
  await page.context().addInitScript(() => delete Element.prototype.requestFullscreen);
  await page.context().addInitScript(fixChance, salt);
  await page.context().addInitScript(stay);
  page.on("filechooser", () => {});
}

/** Runs in a browser: works one of the controls that a player could reach, or gives its middle. */
function workControl(game, [choice, isOnlyFound]) {
  const isReachable = (control) => control.getClientRects().length && !control.closest("[inert]");
  // Full screen would stop the window from being resized.
  const all = game.shadowRoot.querySelectorAll("button:not(.fill), select, input, canvas");
  const controls = [...all].filter(isReachable);
  const control = controls[choice % controls.length];
  control?.focus();
  if (isOnlyFound) {
    const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
    return control?.localName === "button" && { x: x + width / 2, y: y + height / 2 };
  }
  if (control?.localName === "select") control.selectedIndex = choice % control.length;
  else if (control?.matches("[type=range], [type=text]")) control.value = choice % 300;
  else return control?.click();
  control.dispatchEvent(new Event("input"));
}

/** By name. None waits for a part, or leaves the page. */
export function handling(page, player, thumb, { below, pick }) {
  const spot = () => ({ x: 10 + below(300), y: 10 + below(300) });
  const focusBoard = (game) => game.shadowRoot.querySelector(".stage > canvas")?.focus();
  return {
    key: () => player.evaluate(focusBoard).then(() => player.press(pick(KEYS))),
    control: () => player.evaluate(workControl, [below(1000)]),
    wait: () => player.pass(below(1500)),
    async doubleTap() {
      const at = await player.evaluate(workControl, [below(1000), true]);
      for (const _ of at ? [1, 2] : []) await thumb.down(at).then(thumb.up);
    },
    reinsert: () =>
      player.element.evaluate(async (game, atOnce) => {
        game.remove();
        if (!atOnce) await Promise.resolve();
        document.body.prepend(game);
      }, below(2)),
    strayKey: () => player.press(pick(KEYS)),
    swipe: () => thumb.swipe(spot(), below(100) - 50, below(100) - 50),
    tap: () => thumb.down(spot()).then(thumb.up),
    resize: () => page.setViewportSize({ width: 320 + below(700), height: 320 + below(500) }),
    hide: () => setHidden(page, true).then(() => setHidden(page, false)),
    call: () => player.call(pick(["start", "start", "pause", "reset", "save"])),
  };
}

/** Until no part, code or picture is on its way, so that a slow machine meets the same controls. */
export const settle = (player) =>
  expect(
    player.element.locator("progress, [aria-busy=true]").filter({ visible: true }),
  ).toHaveCount(0, { timeout: 90_000 });

/** From whatever is showing, the buttons alone must lead to a game that moves. */
export async function expectAWayOut(page, player) {
  await player.element.evaluate((game) => {
    game.hidden = false;
    game.bot = null;
    // A fixed game has no menu.
    for (const name of ["locked", "challenge", "pack", "compact", "replies"])
      game.removeAttribute(name);
  });
  await settle(player);
  await player.ready();
  const click = (selector) => player.element.locator(selector).last().dispatchEvent("click");
  // Past the pause after an ending, and any return to ready.
  await player.call("pause");
  await player.pass(2000);
  for (let sheets = 0; await player.element.locator(".sheet").count(); sheets++) {
    expect(sheets).toBeLessThan(2);
    await click(".top button, .sheet:not(:has(.top button)) .primary");
  }
  await click(".picker");
  await player.element.locator(".sheet .door").first().dispatchEvent("click");
  if (await player.element.locator(".sheet").count()) await click(".bottom .primary");
  await click(".renew");
  // A swipe or a key may have set the page gliding, and out of view the game rightly takes no keys.
  await expect(async () => {
    await player.evaluate((game) => game.scrollIntoView());
    await player.ready();
    expect(await page.evaluate(() => scrollY)).toBeLessThan(10);
  }).toPass();
  await player.board.focus();
  await player.press("Enter");
  await player.pass(500);
  // In turn-by-turn play nothing moves unasked.
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowRight"]) {
    if (!(await player.state()).steps) await player.press(key);
  }
  expect((await player.state()).steps).toBeGreaterThan(0);
  expect(await page.locator("tanchi-snake").count()).toBe(1);
}
