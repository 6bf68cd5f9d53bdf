// One server process under as many rooms as it is meant for.
import { exec } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { setFlagsFromString } from "node:v8";
import { Guest } from "../../tools/lib/rooms/guest.ts";
import { startServer, until } from "../../tools/lib/rooms/server.ts";
import { percentile } from "../browser/statistics.ts";

const [ROOMS, PEOPLE, SECONDS] = [500, 4, 60];
/** In steps. A page sends a turn about two ahead of what it has heard. */
const [TURN_EVERY, AHEAD] = [4, 2];
const WAYS = ["up", "right", "down", "left"] as const;

const run = promisify(exec);

/** Notes by how much each step came after the time that the server had given for it. */
function play(guest: Guest, note: (lateMs: number) => void): void {
  let [game, due, turns] = [0, 0, 0];
  /** The room's clock less ours, by the quickest ping. */
  let [offset, quickest] = [0, Number.POSITIVE_INFINITY];
  const phase = Math.floor(Math.random() * TURN_EVERY);
  guest.onLine = (line) => {
    const [now, [kind, first, second]] = [performance.now(), line.split(" ")];
    const [a, b] = [Number(first), Number(second)];
    if (kind === "game") game = a;
    if (kind === "pong" && now - a < quickest) [offset, quickest] = [b - (a + now) / 2, now - a];
    if (kind !== "step") return;
    if (due) note(now + offset - due);
    due = b;
    if (a % TURN_EVERY === phase)
      guest.send({ turn: [game, a + AHEAD, WAYS[turns++ % 4] ?? "up"] });
  };
}

export async function load(): Promise<string> {
  // As in the server. This process's own pauses count as lateness.
  setFlagsFromString("--heap-growing-percent=300");
  const server = await startServer(["--behind-proxy"]);
  const guests: Guest[] = [];
  let lateness: number[] = [];
  for (let room = 0; room < ROOMS; room++) {
    const wishes = {
      options: { mode: "arena", level: 5, seconds: 3600 } as const,
      headers: { "x-forwarded-for": `10.0.${room >> 8}.${room % 256}` },
    };
    const people = Array.from({ length: PEOPLE }, () => new Guest(server.url, `r${room}`, wishes));
    for (const guest of people) play(guest, (ms) => lateness.push(ms));
    await until(() => people.every(({ lobby }) => lobby));
    for (const guest of people) guest.send({ ready: true });
    guests.push(...people);
  }
  await sleep(5000);
  lateness = [];
  let megabytes = 0;
  for (let second = 0; second < SECONDS; second += 10) {
    await sleep(10_000);
    megabytes = Math.max(
      megabytes,
      Number((await run(`ps -o rss= -p ${server.child.pid}`)).stdout) / 1024,
    );
  }
  const playing = guests.filter(({ closed, lobby }) => !closed && lobby?.isPlaying).length;
  await server.stop();
  const late = percentile(lateness, 99).toFixed(1);
  return `${late} ms, in ${megabytes.toFixed(0)} MB, with ${playing.toLocaleString("en")} still playing`;
}
