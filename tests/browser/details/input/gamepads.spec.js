import { expectRematch, FRIENDS, playDuel } from "../../support/duel.js";
import { BUTTONS, plugInPads } from "../../support/gamepads.js";
import { countWork, expect, test } from "../../support/test.js";

test("a gamepad steers, pauses and works the menus, and is polled only while there", async ({
  page,
  open,
}) => {
  const player = await open();
  const work = await countWork(page);
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { connected: true, buttons, axes: [0, 0] };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  const push = async (...buttons) => {
    for (const change of buttons.flatMap((button) => [
      [button, true],
      [button, false],
    ])) {
      await page.evaluate(
        ([index, pressed]) => Object.assign(window.pad.buttons[index], { pressed }),
        change,
      );
      await player.pass(16);
    }
  };
  const [A, B, Y, START, DOWN] = [0, 1, 3, 9, 13];
  await push(Y, ...Array(7).fill(DOWN), A, ...Array(4).fill(DOWN), A, B);
  expect(await player.state()).toMatchObject({ mode: "sprint", phase: "ready" });
  await push(DOWN);
  expect((await player.step()).heading).toBe("down");
  await page.evaluate(() => window.pad.axes.splice(0, 1, 0.9));
  expect((await player.step()).heading).toBe("right");
  await push(START);
  expect(await player.phase()).toBe("paused");
  await push(DOWN, DOWN, A);
  expect(await player.phase()).toBe("ready");

  await page.evaluate(() => Object.assign(window.pad, { connected: false }));
  await player.pass(3000);
  const before = await work();
  await player.pass(5000);
  expect(await work()).toBe(before);
});

test("each gamepad is read by itself, and an odd device not at all", async ({ page, open }) => {
  const player = await open("?wrap");
  await page.evaluate(() => {
    const pad = (mapping, axes) => ({ connected: true, mapping, axes, buttons: [] });
    window.pads = [pad("", [0, 0]), pad("standard", [0, -1]), pad("standard", [0, 0])];
    navigator.getGamepads = () => window.pads;
    dispatchEvent(new Event("gamepadconnected"));
  });
  const tilt = async (place, axes) => {
    await page.evaluate(([at, to]) => Object.assign(window.pads[at], { axes: to }), [place, axes]);
    await player.pass(32);
  };
  await tilt(0, [0, 1]);
  expect(await player.phase()).toBe("ready");
  // The stick of another pad is stuck the same way.
  await tilt(2, [0, -1]);
  expect((await player.step()).heading).toBe("up");
});

test("two friends play a whole duel with a gamepad each", async ({ open }) => {
  const player = await open(FRIENDS);
  const press = await plugInPads(player);
  await expect(player.element.locator(".card li")).toHaveText([/Gamepad 1/, /Gamepad 2/]);
  await playDuel(player, {
    goOn: () => press([0, 1], BUTTONS.a),
    turnBoth: (way) => press([0, 1], BUTTONS[way]),
  });
  await press([1], BUTTONS.a);
  await expectRematch(player);
});

test("a puzzle's undo, redo and hint each have a button", async ({ open }) => {
  const player = await open("?mode=puzzle&stage=1");
  await player.element.focus();
  const press = await plugInPads(player);
  await player.press("ArrowRight");
  for (const [button, steps] of [
    [BUTTONS.x, 0],
    [BUTTONS.rt, 1],
  ]) {
    await press([0], button);
    expect((await player.state()).steps).toBe(steps);
  }
  await press([0], BUTTONS.lb);
  await player.pass(500);
  await expect(player.element.locator(".to-hint")).toHaveClass(/primary/);
});
