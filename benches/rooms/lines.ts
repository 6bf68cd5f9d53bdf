// Real pages in a room, through a bad line.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { lackingProgram, startNginx, startRedis } from "../../tools/lib/rooms/cluster.ts";
import { Guest } from "../../tools/lib/rooms/guest.ts";
import { startProxy } from "../../tools/lib/rooms/proxy.ts";
import { freePort, startServer } from "../../tools/lib/rooms/server.ts";
import type { Stage } from "../../tools/lib/stage.ts";
import { begin, enter, phaseIs, saidBy, steer, stepsIn } from "./page.ts";

type Line = Awaited<ReturnType<typeof startProxy>>;

const SMALL = { viewport: { width: 390, height: 700 } };
const USUAL_LINE = { roundTripMs: 150, jitterMs: 30 };
const WITH_A_RIVAL = "?room=bench&mode=arena&level=5&rivals=1&skill=1&wrap&seconds=3600";

async function withLines<Result>(
  count: number,
  quality: typeof USUAL_LINE,
  use: (...lines: Line[]) => Promise<Result>,
) {
  const server = await startServer();
  const lines = await Promise.all(
    Array.from({ length: count }, () => startProxy(server.url, quality)),
  );
  try {
    return await use(...lines);
  } finally {
    for (const line of lines) line.close();
    await server.stop();
  }
}

const inAGame = <Result>(stage: Stage, use: (page: Page, line: Line) => Promise<Result>) =>
  withLines(1, USUAL_LINE, (line) =>
    stage.withPage(async (page) => {
      await enter(page, `${line.url}/${WITH_A_RIVAL}`);
      await begin(page);
      return use(page, line);
    }, SMALL),
  );

/**
 * Runs in the page. With time held still, it draws a frame, then one more, then presses a key and draws
 * a third. The second must be as the first, and the third differ. Nothing, if there was no turn to make.
 */
async function showsInNextFrame(): Promise<boolean | undefined> {
  const element = document.querySelector("tanchi-snake");
  const canvas = element?.shadowRoot?.querySelector("canvas") as HTMLCanvasElement;
  const [askForFrame, readClock] = [window.requestAnimationFrame, performance.now];
  let next: FrameRequestCallback = () => {};
  await new Promise<void>((asked) => {
    window.requestAnimationFrame = (callback) => {
      next = callback;
      asked();
      return -1;
    };
  });
  const now = performance.now();
  performance.now = () => now;
  const frame = () => {
    next(now);
    return canvas.toDataURL();
  };
  frame();
  const [first, second, said] = [frame(), frame(), window.said.length];
  for (const code of ["ArrowUp", "ArrowLeft"]) {
    if (window.said.length === said)
      canvas.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
  }
  const hasTurned = window.said.slice(said).some(({ text }) => text.includes("turn"));
  const third = frame();
  [window.requestAnimationFrame, performance.now] = [askForFrame, readClock];
  requestAnimationFrame(next);
  return hasTurned ? first === second && second !== third : undefined;
}

export const turns = (stage: Stage) =>
  inAGame(stage, async (page) => {
    const shown: boolean[] = [];
    while (shown.length < 100) {
      await sleep(250 + 200 * Math.random());
      shown.push(...[await page.evaluate(showsInNextFrame)].filter((own) => own !== undefined));
    }
    await saidBy(page);
    await steer(page, 300);
    await sleep(240_000);
    const said = await saidBy(page);
    const ways = new Map(stepsIn(said).map(({ number, ways }) => [number, ways[0]]));
    const meant = said
      .filter(({ text }) => text.startsWith('{"turn'))
      .map(({ text }) => JSON.parse(text).turn);
    const judged = meant.filter(([, step]) => ways.has(step));
    const taken = judged.filter(([, step, way]) => ways.get(step) === way[0]).length;
    const share = ((100 * taken) / judged.length).toFixed(1);
    return `the next frame, ${shown.filter(Boolean).length} times in 100; ${share}% of ${judged.length}`;
  });

/** Two pages, whose lines stall by turns. */
export const stalls = (stage: Stage) =>
  withLines(2, { roundTripMs: 300, jitterMs: 30 }, (near, far) =>
    stage.withPage(
      (first) =>
        stage.withPage(async (second) => {
          const [pages, lines] = [
            [first, second],
            [near, far],
          ];
          let [stalled, agreed] = [0, 0];
          const timer = setInterval(() => lines[stalled++ % 2]?.stall(1000), 10_000);
          const games = [
            "arena&seconds=60",
            "duel&seconds=15",
            "arena&seconds=60&rivals=2&twists=ice",
            "duel&seconds=15&rivals=1",
          ];
          for (const [index, game] of games.entries()) {
            for (const [seat, page] of pages.entries())
              await enter(page, `${lines[seat]?.url}/?room=r${index}&level=5&mode=${game}`);
            await Promise.all(pages.map((page) => begin(page).then(() => steer(page, 400))));
            await Promise.all(pages.map((page) => phaseIs(page, /won|over/)));
            const save = () => document.querySelector("tanchi-snake")?.save();
            agreed += Number((await first.evaluate(save)) === (await second.evaluate(save)));
          }
          clearInterval(timer);
          return `${games.length} of ${games.length} finish, and ${agreed} agree, through ${stalled} stalls`;
        }, SMALL),
      SMALL,
    ),
  );

/** Until the page hears of a step that no rival took for it. Each cut ends at another moment of a try. */
export const cuts = (stage: Stage) =>
  inAGame(stage, async (page, line) => {
    // A game that everybody has left would wait, and go on after a count.
    const watcher = new Guest(line.serverUrl, "bench");
    const waits = [];
    for (let cut = 0; cut < 8; cut++) {
      line.cut();
      await sleep(10_000 + 220 * cut);
      await saidBy(page);
      line.mend();
      const mendedAt = Date.now();
      await sleep(4000);
      const back = stepsIn(await saidBy(page)).find(({ standIns }) => !standIns);
      waits.push(((back?.at ?? Number.POSITIVE_INFINITY) - mendedAt) / 1000);
    }
    watcher.close();
    return `${Math.min(...waits).toFixed(1)} to ${Math.max(...waits).toFixed(1)} s`;
  });

/** Each server is killed in turn, since either may have the room. */
export async function failover(stage: Stage): Promise<string> {
  if (lackingProgram()) return `not measured, for want of ${lackingProgram()}`;
  const redis = await startRedis(await freePort());
  const ports = [await freePort(), await freePort()];
  const serve = (port: number) => startServer(["--redis", redis.url, "--behind-proxy"], { port });
  const servers = await Promise.all(ports.map(serve));
  const nginx = await startNginx(ports);
  const steps = await stage.withPage(
    async (page) => {
      await enter(page, `${nginx.url}/${WITH_A_RIVAL}`);
      await begin(page);
      for (const index of [0, 1, 0, 1]) {
        await servers[index]?.stop();
        await sleep(6000);
        servers[index] = await serve(ports[index] as number);
        await sleep(6000);
      }
      return stepsIn(await saidBy(page));
    },
    { ...SMALL, ignoreHTTPSErrors: true },
  );
  await Promise.all([...servers, nginx, redis].map((own) => own.stop()));
  const gaps = steps.slice(1).map(({ at }, index) => at - (steps[index]?.at ?? 0));
  const retaken = steps
    .slice(1)
    .filter(({ number }, index) => number <= (steps[index]?.number ?? 0));
  return `${(Math.max(...gaps) / 1000).toFixed(1)} s; ${retaken.length} lost`;
}
