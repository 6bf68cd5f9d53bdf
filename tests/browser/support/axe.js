import { readFileSync } from "node:fs";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** axe-core waits on timers, so it needs real ones. Call this before the page's clock is stopped. */
export const keepRealTimers = (page) =>
  page.context().addInitScript(() => {
    window.realTimers = [setTimeout.bind(window), clearTimeout.bind(window)];
  });

export async function violations(page) {
  if (!(await page.evaluate(() => !!window.axe))) {
    const timers = "window.realTimers ?? [setTimeout, clearTimeout]";
    await page.evaluate(`(function (setTimeout, clearTimeout) { ${AXE} })(...(${timers}))`);
  }
  return page.evaluate(async () => {
    const game = document.querySelector("tanchi-snake");
    for (const animation of game?.shadowRoot.getAnimations() ?? []) animation.finish();
    const rules = { "target-size": { enabled: true } };
    const { violations } = await window.axe.run({ rules, resultTypes: ["violations"] });
    return violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`,
    );
  });
}
