// Two servers that share Redis, behind nginx.
import assert from "node:assert/strict";
import { afterEach, before, beforeEach, test } from "node:test";
import init, { Game } from "../../dist/engine.js";
import { startNginx, startRedis } from "../../tools/lib/rooms/cluster.ts";
import { Guest } from "../../tools/lib/rooms/guest.ts";
import { freePort, startServer, until } from "../../tools/lib/rooms/server.ts";

const WAYS = { u: "up", r: "right", d: "down", l: "left" };

let [redis, nginx, servers] = [];

const serveAt = (port) => startServer(["--redis", redis.url, "--behind-proxy"], { port });
const portOf = ({ url }) => new URL(url).port;

before(init);
beforeEach(async () => {
  redis = await startRedis(await freePort());
  servers = await Promise.all([0, 0].map(serveAt));
  nginx = await startNginx(servers.map(portOf));
});
afterEach(() => Promise.all([...servers, nginx, redis].map((own) => own.stop())));

const enter = ({ url, ca }, room, { token } = {}) =>
  new Guest(url, room, { ca, token, options: { mode: "arena", level: 7 } });

async function startGame(at, room) {
  const pair = [];
  for (const _ of [0, 1]) {
    pair.push(enter(at, room));
    await until(() => pair.at(-1).lobby);
    pair.at(-1).send({ ready: true });
  }
  // A rival then steers, so that there are turns to lose.
  pair[1].send({ away: true });
  await until(() => pair[0].steps.length > 10);
  return pair;
}

/** The game that a guest has been told of, as it stood after so many steps. */
function gameHeardBy(guest, steps) {
  const game = Game.load(guest.game.code);
  for (const [, number, , , ways] of guest.steps.map((line) => line.split(" "))) {
    if (number > steps) break;
    assert.equal(Number(number), game.state().steps + 1);
    if (game.state().phase !== "running") game.keypress("Enter");
    for (const [seat, way] of [...ways].entries()) if (way in WAYS) game.turn(WAYS[way], seat);
    game.step();
  }
  return game.state();
}

/** Every step that was heard before is in the game that is heard of after. */
function assertGoesOn(before, after) {
  const heard = gameHeardBy(before, Number.POSITIVE_INFINITY);
  const watched = Game.watch(after.game.code);
  watched.keypress("Enter");
  for (let step = 0; step < heard.steps; step++) watched.step();
  const { steps, snakes, food } = watched.state();
  assert.deepEqual(
    { steps, snakes, food },
    { steps: heard.steps, snakes: heard.snakes, food: heard.food },
  );
  assert.equal(after.game.seat, before.game.seat);
}

async function comeBack(guest, at, room) {
  await until(() => guest.closed);
  const again = enter(at, room, guest);
  await until(() => again.steps.length);
  return again;
}

test("nginx spreads the rooms, and a killed server's games go on with no step lost", async () => {
  const rooms = Array.from({ length: 24 }, (_, index) => `room-${index}`);
  const pairs = await Promise.all(rooms.map((room) => startGame(nginx, room)));
  await servers[0].stop();
  const heard = pairs.map(([guest]) => guest.steps.length);
  await until(() =>
    pairs.every(([guest], index) => guest.closed || guest.steps.length > heard[index] + 3),
  );
  const lost = rooms.filter((_, index) => pairs[index][0].closed);
  assert.ok(lost.length > 0 && lost.length < rooms.length, `${lost}`);
  const moveOn = async (room) => {
    const pair = pairs[rooms.indexOf(room)];
    const again = await Promise.all(pair.map((guest) => comeBack(guest, nginx, room)));
    for (const seat of [0, 1]) assertGoesOn(pair[seat], again[seat]);
    return again;
  };
  const [[first, second]] = await Promise.all(lost.map(moveOn));

  // Once it is back, whoever comes next brings the room home.
  servers[0] = await serveAt(portOf(servers[0]));
  await until(async () => {
    const visitor = enter(nginx, lost[0], { token: "the same visitor each time" });
    await until(() => visitor.lobby || visitor.closed);
    visitor.close();
    return first.closed;
  });
  assert.equal(await until(() => second.closed), "4000 moved");
  assertGoesOn(first, await comeBack(first, nginx, lost[0]));
});

test("a server that wakes from a freeze can take no step of a room that another has taken", async () => {
  const [guest] = await startGame(servers[0], "frozen");
  servers[0].child.kill("SIGSTOP");
  const again = enter(servers[1], "frozen", guest);
  await until(() => again.steps.length > 3);
  servers[0].child.kill("SIGCONT");
  assert.equal(await until(() => guest.closed), "4000 moved");
  assertGoesOn(guest, again);
  const steps = again.steps.length;
  await until(() => again.steps.length > steps + 3);
  assert.equal(again.closed, undefined);
});

test("while Redis does not answer no step is confirmed, and then the game goes on", async () => {
  const [guest] = await startGame(servers[0], "waiting");
  redis.child.kill("SIGSTOP");
  assert.equal(await until(() => guest.closed), "4000 moved");
  redis.child.kill("SIGCONT");
  assertGoesOn(guest, await comeBack(guest, servers[0], "waiting"));
});

test("the health check follows Redis", async () => {
  const isAnswering = (status) => async () =>
    (await fetch(`${servers[0].url}/health`)).status === status;
  await until(isAnswering(200));
  await redis.stop();
  await until(isAnswering(503));
  redis = await startRedis(portOf(redis));
  await until(isAnswering(200));
  await startGame(servers[0], "afterwards");
  assert.equal(await servers[0].stop("SIGINT"), 0);
});
