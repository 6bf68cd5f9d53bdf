import { buildSync } from "esbuild";
import { expect, test } from "../support/test.js";

const MOST_LOSS_DB = 8;

/** Less than this is hardly heard as louder. */
const LOUDER_DB = 3;

/** From -1 to 1, which is for the same shape. */
function correlation(...pair) {
  const sum = (values) => values.reduce((total, value) => total + value);
  const [a, b] = pair.map((values) => values.map((value) => value - sum(values) / values.length));
  const product = (x, y) => sum(x.map((value, index) => value * y[index]));
  return product(a, b) / Math.sqrt(product(a, a) * product(b, b));
}

test("every sound survives a phone's speaker, keeps its proportion, and never clips", async ({
  page,
}) => {
  const { outputFiles } = buildSync({
    entryPoints: ["tests/browser/support/mixing-desk.js"],
    bundle: true,
    globalName: "desk",
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  const [calm, urgent, voices] = await page.evaluate(async () => [
    await window.desk.measureMusic(false),
    await window.desk.measureMusic(true),
    {
      usual: await window.desk.measureEffects("usual"),
      buzzer: await window.desk.measureEffects("buzzer"),
    },
  ]);
  const musicPeak = Math.max(...[...calm, ...urgent].map(({ peak }) => peak));

  for (const [voice, { effects, peak }] of Object.entries(voices)) {
    const { death, stage, win } = effects;
    for (const [name, effect] of Object.entries(effects)) {
      expect.soft(effect.loss, `${voice} ${name} loses`).toBeLessThan(MOST_LOSS_DB);
      if (!name.startsWith("eat")) continue;
      for (const figure of ["loudness", "phoneLoudness"]) {
        const margin = death[figure] - effect[figure];
        expect.soft(margin, `${voice} death over ${name}, ${figure}`).toBeGreaterThan(LOUDER_DB);
      }
    }
    expect.soft(peak + musicPeak, `${voice}, all at once`).toBeLessThan(1);
    expect.soft(win.seconds, `${voice} win`).toBeGreaterThan(stage.seconds * 3);
  }

  expect(calm).toHaveLength(7);
  for (const [index, tune] of calm.entries()) {
    const hurried = urgent[index];
    expect
      .soft(Math.max(tune.loss, hurried.loss), `tune ${index} loses`)
      .toBeLessThan(MOST_LOSS_DB);
    expect.soft(hurried.seconds, `tune ${index} hurries`).toBeLessThan(tune.seconds * 0.85);
    expect.soft(hurried.notesAnEighth - tune.notesAnEighth, `tune ${index} ticks`).toBeCloseTo(1);
    for (const other of [hurried, ...calm.slice(0, index)]) {
      expect
        .soft(correlation(tune.contour, other.contour), `tune ${index} differs`)
        .toBeLessThan(0.6);
    }
  }
});
