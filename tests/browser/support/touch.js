export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 375, height: 553 } };

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger that makes real touch events, after any that are `resting` have come down. */
export async function finger(page, resting = []) {
  const devtools = await page.context().newCDPSession(page);
  let at;
  const send = (type, points) => {
    const all = type === "touchEnd" ? [] : [...resting, ...points];
    const touchPoints = all.map((point, id) => ({ ...point, id }));
    return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  if (resting.length) await send("touchStart", []);
  return {
    down(point) {
      at = point;
      return send("touchStart", [at]);
    },
    async move(dx, dy) {
      for (let part = 0; part < 6; part++) {
        at = { x: at.x + dx / 6, y: at.y + dy / 6 };
        await send("touchMove", [at]);
      }
    },
    up: () => send("touchEnd", []),
    async swipe(point, dx, dy) {
      await this.down(point);
      await this.move(dx, dy);
      await this.up();
    },
  };
}

/** Returns a function that swipes from two points at the very same time. */
export async function twoFingers(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  return async (points, moves) => {
    const at = (share) =>
      points.map(({ x, y }, id) => ({
        id,
        x: x + moves[id][0] * share,
        y: y + moves[id][1] * share,
      }));
    await send("touchStart", at(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await send("touchMove", at(share));
    await send("touchEnd", []);
  };
}

export const SWIPES = { up: [0, -40], right: [40, 0], down: [0, 40], left: [-40, 0] };
