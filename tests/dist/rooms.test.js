// The command's rooms, over real sockets. crates/room tests what a room decides.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { after, before, test } from "node:test";
import { Guest } from "../../tools/lib/rooms/guest.ts";
import { startServer, until } from "../../tools/lib/rooms/server.ts";
import { HostedRoom } from "../../tools/server/hosted-room.ts";
import { LIMITS, Work } from "../../tools/server/limits.ts";
import { hostRooms } from "../../tools/server/rooms.ts";
import { addressOf } from "../../tools/server/visitors.ts";
import { ROOM_RELEASE } from "../../www/engine/generated/release.ts";

const BLOG = "https://blog.example";

let server;
before(async () => {
  server = await startServer(["--allow-origin", "Blog.example/a/post.html", "--behind-proxy"]);
});
after(() => server.stop());

const outcomeOf = (guest) => until(() => guest.closed ?? (guest.lobby && "joined"));

const from = (address) => ({ headers: { "x-forwarded-for": `10.9.9.9, ${address}` } });

async function playing(url, room, name) {
  const guest = new Guest(url, room, { name, options: { mode: "arena", rivals: 1, level: 9 } });
  await outcomeOf(guest);
  guest.send({ ready: true });
  await until(() => guest.steps.length);
  return guest;
}

test("only the site's own origin and those allowed connect, and a page can ask which it is", async () => {
  for (const [origin, outcome] of [
    [server.url, "joined"],
    [BLOG, "joined"],
    ["http://blog.example", 403],
    [`${BLOG}.evil.example`, 403],
    ["http://127.0.0.1:1", 403],
    ["null", 403],
  ]) {
    assert.equal(await outcomeOf(new Guest(server.url, "origins", { origin })), outcome, origin);
    const answer = await fetch(`${server.url}/rooms`, { headers: { origin } });
    assert.deepEqual(await answer.json(), { isAllowed: outcome === "joined" });
  }
  assert.equal(await outcomeOf(new Guest(server.url, "origins", { origin: "" })), 403);
});

test("a room has one address, and none tells which rooms there are", async () => {
  const name = encodeURIComponent("三年级-2");
  assert.equal(await outcomeOf(new Guest(server.url, name)), "joined");
  for (const other of ["", "Upper", "%61", "%", "a/b", "a".repeat(41)])
    assert.equal(await outcomeOf(new Guest(server.url, other)), 404, other);
  const [real, unreal] = await Promise.all(
    [name, "none"].map((own) => fetch(`${server.url}/rooms/${own}`)),
  );
  assert.deepEqual([real.status, unreal.status], [404, 404]);
  assert.deepEqual(await (await fetch(`${server.url}/health`)).json(), { isHealthy: true });
});

test("bad input closes its own connection with a reason, while another room plays on", async () => {
  const bystander = await playing(server.url, "bystander");
  const flood = (socket) => Array.from({ length: 500 }, () => socket.send('{"ping":[0,0]}'));
  for (const [misbehave, reason] of [
    [(socket) => socket.send("{"), "4000 malformed"],
    [(socket) => socket.send(Buffer.from([255, 0])), "4000 malformed"],
    [(socket) => socket.send(" ".repeat(2000)), "4000 too-long"],
    [(socket) => socket.send(" ".repeat(2 * LIMITS.frameBytes)), "1009"],
    [flood, "4000 too-fast"],
  ]) {
    const guest = new Guest(server.url, "unruly");
    await outcomeOf(guest);
    misbehave(guest.socket);
    assert.equal(await until(() => guest.closed), reason);
  }
  assert.equal(
    await outcomeOf(new Guest(server.url, "unruly", { release: "old" })),
    "4000 other-release",
  );
  for (const host of ["[", "a b", "x"]) {
    const raw = connect(new URL(server.url).port, "127.0.0.1").resume();
    raw.end(
      `GET /rooms/a HTTP/1.1\r\nHost: ${host}\r\nOrigin: http://x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n`,
    );
    await once(raw, "close");
  }
  const steps = bystander.steps.length;
  await until(() => bystander.steps.length > steps);
  assert.deepEqual(
    bystander.steps.map((line) => Number(line.split(" ")[1])),
    bystander.steps.map((_, index) => index + 1),
  );
});

test("an address has only so many rooms and connections, and others are not held to that", async () => {
  const crowd = Array.from(
    { length: LIMITS.connectionsOfAnAddress },
    (_, index) => (address) =>
      new Guest(server.url, `r${index % LIMITS.roomsOfAnAddress}`, from(address)),
  );
  const outcomesOf = async (guests) => new Set(await Promise.all(guests.map(outcomeOf)));
  const guests = crowd.slice(0, LIMITS.roomsOfAnAddress).map((arrive) => arrive("192.0.2.1"));
  assert.deepEqual(await outcomesOf(guests), new Set(["joined"]));
  assert.equal(await outcomeOf(new Guest(server.url, "more", from("192.0.2.1"))), "4000 too-many");
  guests.push(...crowd.slice(LIMITS.roomsOfAnAddress).map((arrive) => arrive("::ffff:192.0.2.1")));
  assert.deepEqual(await outcomesOf(guests), new Set(["joined"]));
  assert.equal(await outcomeOf(crowd[0]("192.0.2.1")), "4000 too-many");
  assert.equal(await outcomeOf(crowd[0]("192.0.2.2")), "joined");
  for (const guest of guests) guest.close();
  await until(async () => (await outcomeOf(crowd[0]("192.0.2.1"))) === "joined");
});

test("an address is believed only behind a proxy, and a household's IPv6 ones are one", () => {
  const [direct, proxied] = [{ isBehindProxy: false }, { isBehindProxy: true }];
  assert.equal(addressOf("192.0.2.1", "192.0.2.2", direct), addressOf("192.0.2.1", null, proxied));
  const ofSix = (address) => addressOf("::1", address, proxied);
  assert.equal(ofSix("2001:db8:0:1::5"), ofSix("2001:db8:0:1:f::6"));
  assert.notEqual(ofSix("2001:db8:0:1::5"), ofSix("2001:db8:0:2::5"));
});

test("a reader that has stalled is closed, and a room that nobody has joined goes with its socket", async () => {
  hostRooms({ origins: [] });
  const [closings, ends] = [[], []];
  const hostOf = (name) => ({ allowsWork: () => true, onEnd: () => ends.push(name) });
  const socket = { send: () => LIMITS.unsentBytes + 1, close: (...how) => closings.push(how) };
  const room = new HostedRoom("stalled", undefined, hostOf("stalled"));
  const join = {
    release: ROOM_RELEASE,
    token: "t".repeat(16),
    player: { name: "", skin: "jade" },
    options: {},
  };
  room.receive(room.open(socket), JSON.stringify({ join }));
  assert.deepEqual(closings, [[4000, "stalled"]]);
  const unused = new HostedRoom("unused", undefined, hostOf("unused"));
  unused.close(unused.open(socket));
  await until(() => ends.length);
  assert.deepEqual(ends, ["unused"]);
  room.end();
});

test("an address's rooms are closed until they take no more than their share of the time", () => {
  const roomsLeftOf = (count) => {
    let [work, rooms] = [new Work(), count];
    // Each takes a hundredth of the time.
    for (let now = 0; now < 60_000; now += 100) {
      for (let room = rooms; room > 0; room--) rooms -= Number(!work.add("busy", 1, now));
      assert.ok(work.add("another", now ? 1 : 60_000, now));
    }
    return rooms;
  };
  assert.equal(roomsLeftOf(25), 25);
  assert.ok(roomsLeftOf(100) > 15 && roomsLeftOf(100) <= 25, `${roomsLeftOf(100)}`);
  hostRooms({ origins: [] });
  const closings = [];
  const room = new HostedRoom("costly", undefined, { allowsWork: () => false, onEnd() {} });
  room.open({ close: (...how) => closings.push(how) });
  assert.deepEqual(closings, [[4000, "too-many"]]);
});

test("it prints a QR code for --host, logs nothing of its players, and stops cleanly", async () => {
  const own = await startServer(["--host", "127.0.0.1"]);
  await until(() => own.printed.includes("\x1b[47m"));
  const banner = own.printed;
  const guest = await playing(own.url, "secret-room", "Ann");
  const deaf = await playing(own.url, "deaf");
  deaf.socket.pause();
  assert.equal(await own.stop("SIGTERM"), 0);
  assert.equal(await until(() => guest.closed), "4000 moved");
  assert.equal(own.printed, banner);
  deaf.close();
});

test("a wrong flag is refused with its reason", () => {
  for (const [flags, message] of [
    [["--allow-origin", "*"], /must be one site/],
    [["--host", "0.0.0.0:80"], /The port goes in PORT/],
    [["--host", "192.0.2.1"], /address of this machine/],
    [["--redis", "localhost"], /redis:\/\//],
    [["--redis", "redis://:secret@127.0.0.1:1"], /^Redis cannot be used: (?!.*secret)/],
    [["--port", "80"], /--port/],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, ["dist/serve.mjs", ...flags], {
      encoding: "utf8",
    });
    assert.equal(status, 1, `${flags}`);
    assert.match(stderr, message);
  }
});
