import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Guest } from "../../../../tools/lib/rooms/guest.ts";
import { startServer, until } from "../../../../tools/lib/rooms/server.ts";
import { serverAttribute } from "../../../../tools/lib/site.ts";
import { ROOM_RELEASE } from "../../../../www/engine/generated/release.ts";
import {
  choose,
  ENDED,
  expect,
  gather,
  PHONE,
  reaches,
  shows,
  test,
  verdictOf,
} from "../../support/rooms.js";
import { litePost, post, serveSite } from "../../support/site.js";
import { stored } from "../../support/storage.js";

function noteContacts(contacts) {
  return (page) => {
    page.on("request", (request) => contacts.push(request.url()));
    page.on("websocket", (socket) => contacts.push(socket.url()));
  };
}

async function askForRoom(player) {
  await player.element.locator(".picker").press("Enter");
  await player.element.locator(".sheet").getByRole("button", { name: "Battle" }).press("Enter");
  await player.element.getByRole("button", { name: "Play with friends" }).press("Enter");
}

for (const [script, page] of Object.entries({ whole: post, lite: litePost })) {
  test(`a post on another origin contacts nobody until its reader joins (${script})`, async ({
    visit,
    site,
    line,
  }) => {
    const [contacts, { host }] = [[], new URL(line.url)];
    const tag = `<tanchi-snake room="周末" server=" ${host}/ " mode="arena" seconds="5"></tanchi-snake>`;
    const reader = await visit(site.add(page(tag)), {}, noteContacts(contacts));
    await reader.call("start");
    await shows(reader, "Play others in this room");
    const [friend] = await gather(visit, "?room=周末&mode=arena&seconds=5", [PHONE]);
    expect(contacts.filter((url) => url.includes(host))).toEqual([]);
    await reader.button("Join the room").click();
    await reaches(reader, { seat: 1 });
    await reader.page.reload();
    await reader.shown();
    await reaches(reader, { seat: 1 });
    for (const player of [reader, friend]) await choose(player, "I’m ready");
    for (const player of [reader, friend]) await reaches(player, ENDED);
    expect(await reader.call("save")).toBe(await friend.call("save"));
    await choose(reader, "Room");
    await choose(reader, "Leave");
    await expect(reader.button("Join the room")).toBeVisible();
    await choose(friend, "Room");
    await expect(friend.element.locator(".in-room li")).toHaveCount(1);
  });
}

test("a room that a reader makes in a post outlasts a reload, and its result is counted once", async ({
  visit,
  site,
  line,
}) => {
  const reader = await visit(
    site.add(litePost(`<tanchi-snake server="${line.url}"></tanchi-snake>`)),
  );
  await askForRoom(reader);
  const link = await reader.element.locator(".in-room textarea").inputValue();
  const friend = new Guest(line.url, new URL(link).searchParams.get("room"));
  await shows(reader, "Player 2");
  await reader.element.locator("summary").click();
  // The second choice is made before the server can have answered the first.
  await reader.element.getByLabel("Speed").evaluate(
    (speed, game) => {
      for (const [field, value] of [
        [game, "duel"],
        [speed, "9"],
      ]) {
        field.value = value;
        field.dispatchEvent(new Event("input"));
      }
    },
    await reader.element.getByLabel("Game").elementHandle(),
  );
  await until(() => friend.lobby.options.level === 9);
  expect(friend.lobby.options.mode).toBe("duel");
  for (const request of [{ ready: true }, { away: true }]) friend.send(request);
  await choose(reader, "I’m ready");
  await reaches(reader, ENDED);
  const verdict = verdictOf(await reader.state());
  await shows(reader, verdict);
  await reader.page.reload();
  await shows(reader, verdict);
  await expect(reader.button("Share")).toBeVisible();
  await choose(reader, "Room");
  await choose(reader, "Leave");
  await reaches(reader, { mode: "classic" });
  expect(await stored(reader.page, "game")).toMatchObject([{ mode: "duel", isWon: false }]);
});

test("a post is told what is wrong with its tag, or that its site is not allowed", async ({
  visit,
  site,
  line,
}) => {
  for (const [attributes, message] of [
    ['room="a/b"', "“room” must be a name"],
    ['room="a" mode="classic"', "must be duel or arena"],
    ['room="a" server="ftp://a"', "“server” must be the address"],
    ['room="a" level="12"', "“level” cannot be “12”"],
  ]) {
    await shows(
      await visit(site.add(post(`<tanchi-snake ${attributes}></tanchi-snake>`))),
      message,
    );
  }
  const stranger = await serveSite();
  for (const [server, message] of [
    [line.url, "--allow-origin"],
    ["", "Rooms need a server"],
    ["127.0.0.1:1", "cannot be reached"],
  ]) {
    const reader = await visit(
      stranger.add(post(`<tanchi-snake room="a" server="${server}"></tanchi-snake>`)),
    );
    await reader.button("Join the room").click();
    await shows(reader, message);
  }
  stranger.close();
});

test("a static host explains itself, takes no server from a link, and uses one that its builder names", async ({
  visit,
  site,
  line,
}) => {
  const contacts = [];
  const player = await visit(`${site.url}/?seed=3&server=${line.url}`, {}, noteContacts(contacts));
  await askForRoom(player);
  await expect(player.element.getByText("Rooms need a server")).toBeInViewport();
  expect(await player.state()).toMatchObject({ mode: "classic", seed: 3, seat: 0 });
  expect(contacts.filter((url) => !url.startsWith(site.url))).toEqual([]);

  const index = readFileSync("dist/index.html", "utf8");
  site.add(index.replace("<tanchi-snake>", `<tanchi-snake${serverAttribute(line.url)}>`), {}, "/");
  await player.page.reload();
  await askForRoom(await player.shown());
  await expect(player.element.locator("textarea")).toHaveValue(new RegExp(`^${site.url}/\\?room=`));
});

test("a page of another release is told to reload", async ({ visit }) => {
  const folder = mkdtempSync(join(tmpdir(), "tanchi-"));
  cpSync("dist", folder, { recursive: true });
  const command = join(folder, "serve.mjs");
  writeFileSync(command, readFileSync(command, "utf8").replace(ROOM_RELEASE, "later"));
  const later = await startServer([], { command });
  const player = await visit(`${later.url}/?room=a`);
  await shows(player, "different releases");
  await Promise.all([player.page.waitForEvent("load"), choose(player, "Reload")]);
  await later.stop();
  rmSync(folder, { recursive: true });
});

test("the leader removes someone and leaves, and their own game is as they left it", async ({
  visit,
}) => {
  const ann = await visit("?mode=classic&wrap&level=1");
  await ann.press("ArrowUp");
  await expect.poll(async () => (await ann.state()).steps).toBeGreaterThan(1);
  await ann.press("KeyP");
  const saved = await ann.call("save");
  await askForRoom(ann);
  const link = await ann.element.locator("textarea").inputValue();
  const bo = await visit(link);
  await reaches(bo, { seat: 1 });
  const cy = await visit(link);
  await choose(cy, "Wow");
  await expect(ann.element.locator(".in-room li").nth(2)).toContainText("😮");
  await choose(ann, "Remove Player 2");
  await choose(ann, "Remove?");
  await shows(bo, "removed you");
  await bo.page.reload();
  await shows(bo, "removed you");
  await choose(ann, "Leave");
  await expect(cy.element.locator("summary")).toBeVisible();
  await expect(ann.element.locator(".sheet")).toHaveCount(0);
  expect(await ann.call("save")).toBe(saved);
  await expect(ann.page).not.toHaveURL(/room/);
  await Promise.all([bo.page.waitForEvent("load"), choose(bo, "Leave")]);
  await reaches(await bo.shown(), { seat: 0, phase: "ready", mode: "classic" });
  await expect(bo.page).not.toHaveURL(/room/);
});

test("a player is back in their seat after a cut that closes nothing, and in a room after a restart", async ({
  visit,
  line,
  server,
}) => {
  const [ann] = await gather(visit, "?room=cut&mode=arena&level=3", [{}]);
  const other = new Guest(server.url, "cut");
  await until(() => other.lobby);
  other.send({ ready: true });
  await choose(ann, "I’m ready");
  await reaches(ann, { phase: "running" });
  line.cut();
  await shows(ann, "Reconnecting");
  await until(() => other.lobby.standIns.includes(0));
  line.mend();
  await until(() => !other.lobby.standIns.length);
  await reaches(ann, { phase: "running", seat: 0 });

  await server.stop("SIGTERM");
  const next = await startServer([], { port: new URL(server.url).port });
  await reaches(ann, { phase: "ready", mode: "arena", level: 3, seat: 0 });
  await shows(ann, "Waiting for a friend");
  await next.stop();
});

test("a copy of a tab takes over its seat, and a room works on plain http with no storage", async ({
  visit,
  line,
}) => {
  const [ann] = await gather(visit, "?room=twice", [{}]);
  const [copy] = await Promise.all([
    ann.page.waitForEvent("popup"),
    ann.page.evaluate(() => void open(location.href)),
  ]);
  await shows(ann, "in another tab");
  await expect(copy.locator(".in-room li")).toHaveCount(1);

  const asOnPlainHttp = (page) =>
    page.addInitScript(() => {
      for (const [owner, names] of [
        [Navigator, ["clipboard", "wakeLock", "locks"]],
        [Crypto, ["randomUUID", "subtle"]],
      ])
        for (const name of names) delete owner.prototype[name];
      Object.defineProperty(window, "sessionStorage", { get: () => JSON.parse("denied") });
    });
  const bo = await visit(`${line.url}/?room=twice`, {}, asOnPlainHttp);
  await reaches(bo, { seat: 1 });
  await choose(bo, "Copy link");
  await shows(bo, "Copied");
});
