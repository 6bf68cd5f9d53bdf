// The pages that the installed npm package serves. tests/package has the rest of it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { importMetaAssets } from "@web/rollup-plugin-import-meta-assets";
import { rollup } from "rollup";
import { Guest } from "../../../tools/lib/rooms/guest.ts";
import { installPackage } from "../../support/package.js";
import { noteRequests } from "../support/network.js";
import { Player } from "../support/player.js";
import { serveSite } from "../support/site.js";
import { expect, test } from "../support/test.js";

const GUIDE = readFileSync("docs/bots.md", "utf8").match(/^(cp|npx) .*/gm);

let installed;
let server;

// In one worker, so that it is installed once.
test.describe.configure({ mode: "default" });
test.beforeAll(() => {
  installed = installPackage();
});
test.beforeEach(() => installed.run(GUIDE[0]));
test.afterEach(() => {
  if (server) process.kill(-server.pid);
  server = undefined;
});
test.afterAll(() => installed.remove());

/** Runs a command that serves until the test ends, and returns the address that it prints. */
async function serve(command) {
  const env = { ...process.env, PORT: "0" };
  server = spawn(command, { cwd: installed.cwd, env, shell: true, detached: true });
  return `${await once(server.stdout, "data")}`.match(/http:\S+/)[0];
}

test("its command serves the game, compressed, and lets only the parts be kept", async ({
  page,
  open,
}) => {
  const headers = {};
  page.on("response", (response) => {
    headers[new URL(response.url()).pathname.split("/").pop()] = response.headers();
  });
  const player = await open(`${await serve("node_modules/.bin/tanchi")}?seed=3`);
  expect((await player.eat()).score).toBe(10);
  const packed = { "content-encoding": expect.stringMatching(/br|gzip/), vary: "Accept-Encoding" };
  const lasting = { ...packed, "cache-control": expect.stringContaining("immutable") };
  const checked = { ...packed, "cache-control": "no-cache", etag: expect.any(String) };
  expect(headers).toMatchObject({
    "": checked,
    "tanchi-lite.js": checked,
    "game.js": { ...lasting, "access-control-allow-origin": "*" },
    "first.wasm": { ...lasting, "content-type": "application/wasm" },
  });
});

test("a room runs from it", async ({ page }) => {
  const site = await serve("node_modules/.bin/tanchi");
  await page.goto(`${site}?room=packed&mode=arena&seconds=5`);
  const player = await new Player(page).shown();
  await player.button("I’m ready").click();
  const friend = new Guest(site.slice(0, -1), "packed");
  await expect.poll(() => friend.game?.seat).toBe("1");
  friend.send({ ready: true });
  await expect(player.element.locator(".podium")).toBeVisible({ timeout: 30_000 });
  expect(friend.steps).toHaveLength((await player.state()).steps);
});

test("a bundler splits tanchi/lite into the same parts", async ({ page, arrive }) => {
  writeFileSync(join(installed.cwd, "main.js"), 'import "tanchi/lite";');
  const bundle = await rollup({
    input: join(installed.cwd, "main.js"),
    plugins: [nodeResolve(), importMetaAssets()],
  });
  await bundle.write({ dir: join(installed.cwd, "site") });
  const [host, requests] = [await serveSite(join(installed.cwd, "site")), noteRequests(page)];
  const tag = '<div style="height:500vh"></div><tanchi-snake seed=3 twists=ice></tanchi-snake>';
  const player = await arrive(host.add(`<script type="module" src="/main.js"></script>${tag}`));
  await page.waitForLoadState("networkidle");
  expect(requests.slice(1)).toEqual(["main.js"]);
  await player.element.scrollIntoViewIfNeeded();
  expect((await (await player.shown()).state()).twists).toEqual(["ice"]);
  const names = requests.map((name) => name.replace(/[-.].*/, ""));
  expect(names).toEqual(expect.arrayContaining(["game", "first", "solo"]));
  expect(names.filter((name) => ["rest", "tanchi"].includes(name))).toEqual([]);
  host.close();
});

test("the link that a bot's trial prints opens its best game", async ({ open }) => {
  const printed = installed.run("node_modules/.bin/tanchi bot bot.mjs --games 3 --cols 8 --rows 8");
  const [, best] = /best score +(\d+)/.exec(printed);
  const { element } = await open(/file:\S+/.exec(printed)[0]);
  await expect(element.locator(".card h2")).toContainText(new RegExp(`${best}.*or a bot`, "s"));
});

test("the guide's commands show a bot playing, and again when it is saved", async ({ page }) => {
  const save = (body) => writeFileSync(join(installed.cwd, "bot.mjs"), `export default ${body}`);
  await page.goto(await serve(GUIDE.at(-1)));
  const player = await new Player(page).ready();
  await expect.poll(() => player.state()).toMatchObject({ mode: "duel", assisted: true });
  save("() => { return up down }");
  await expect(page.getByRole("alert").first()).toContainText("SyntaxError");
  save('() => { document.title = "Asked" }');
  await expect(page).toHaveTitle("Asked");
});
