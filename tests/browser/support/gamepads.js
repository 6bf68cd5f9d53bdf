export const BUTTONS = { a: 0, x: 2, lb: 4, rt: 7, up: 12, down: 13 };

/** Plugs in two, and returns the function that presses a button on some of them. */
export async function plugInPads(player) {
  const { page } = player;
  await page.evaluate(() => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = () => ({ connected: true, mapping: "standard", axes: [0, 0], buttons: buttons() });
    window.pads = [pad(), pad()];
    navigator.getGamepads = () => window.pads;
    dispatchEvent(new Event("gamepadconnected"));
  });
  const hold = async (places, button, pressed) => {
    await page.evaluate(
      (given) => {
        for (const place of given.places) window.pads[place].buttons[given.button] = given;
      },
      { places, button, pressed },
    );
    await player.pass(17);
  };
  return async (places, button) => {
    await hold(places, button, true);
    await hold(places, button, false);
  };
}
