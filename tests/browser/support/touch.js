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
