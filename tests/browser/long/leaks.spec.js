import { expect, test } from "../support/test.js";

test("after 300 games and 60 elements, memory, listeners and nodes are steady", async ({
  page,
  embed,
}) => {
  test.slow();
  await page.addInitScript(() => {
    // Games must be freed by the element, not left to the garbage collector.
    delete window.FinalizationRegistry;
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parameters) => {
      const result = await instantiate(...parameters);
      window.memory = Object.values(result.instance.exports).find((item) => item.buffer);
      return result;
    };
  });
  const player = await embed("<tanchi-snake hidden></tanchi-snake>");
  const devtools = await page.context().newCDPSession(page);
  const churn = async (elements) => {
    for (let made = 0; made < elements; made += 10) {
      await page.evaluate(async () => {
        const tag =
          '<tanchi-snake cols=4 rows=4 level=9 style="position:fixed;top:0;width:300px"></tanchi-snake>';
        document.body.insertAdjacentHTML("afterbegin", `<div>${tag.repeat(10)}</div>`);
        for (const game of document.body.firstChild.children) {
          let games = 1;
          game.addEventListener("snake-end", () => {
            window.ended = (window.ended ?? 0) + 1;
            if (games++ < 5) game.start();
          });
          await game.ready;
          game.start();
        }
      });
      await player.ready();
      await player.pass(800);
      await page.evaluate(() => document.body.firstChild.remove());
    }
    await player.ready();
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return {
      nodes,
      jsEventListeners,
      bytes: await page.evaluate(() => window.memory.buffer.byteLength),
    };
  };
  const warm = await churn(20);
  const after = await churn(60);
  expect(await page.evaluate(() => window.ended)).toBe(80 * 5);
  // One leaked element would be over 100 nodes and 30 listeners.
  expect(after.nodes).toBeLessThan(warm.nodes + 50);
  expect(after.jsEventListeners).toBeLessThan(warm.jsEventListeners + 10);
  expect(after.bytes).toBeLessThanOrEqual(warm.bytes + 2 * 65536);
});
