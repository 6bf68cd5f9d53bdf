import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { installPackage } from "./support/package.js";
import { Player } from "./support/player.js";
import { expect, test } from "./support/test.js";

test("the tarball installs outside the checkout, has types, and plays", async ({ open }) => {
  const { cwd, run } = installPackage();

  const program = `import "tanchi";
    import init, { Game } from "tanchi/engine";
    await init();
    const game = new Game({ mode: "digits", seed: 7 });
    game.keypress("Enter");
    while (game.step() & 1);
    console.log(Game.load(game.save()).state().cause);
    export const score = () => document.querySelector("tanchi-snake")?.state()?.score.toFixed();`;
  for (const file of ["play.mjs", "play.mts"]) writeFileSync(join(cwd, file), program);
  expect(run("node play.mjs")).toBe("wall\n");
  run(`"${resolve("node_modules/.bin/tsc")}" --noEmit --strict --module nodenext play.mts`);

  const server = spawn("node_modules/.bin/tanchi", { cwd, env: { ...process.env, PORT: "0" } });
  try {
    const [address] = `${await once(server.stdout, "data")}`.match(/http:\S+/);
    const player = await open(`${address}?seed=3`);
    expect((await player.eat()).score).toBe(10);
  } finally {
    server.kill();
    rmSync(cwd, { recursive: true });
  }
});

test("the package's starter plays by its command, which stops bots that would never end", async ({
  open,
}) => {
  const { cwd, run } = installPackage();
  const tanchi = (words) =>
    spawnSync(`node_modules/.bin/tanchi bot ${words}`, { cwd, shell: true, encoding: "utf8" });
  const tried = (body, words = "--games 2 --cols 6 --rows 6") => {
    writeFileSync(join(cwd, "own.mjs"), `export default ${body}`);
    return tanchi(`own.mjs ${words}`);
  };
  try {
    expect(readdirSync(join(cwd, "node_modules/tanchi/docs"))).toEqual(["bots.md", "bots.zh.md"]);
    run("cp node_modules/tanchi/examples/bot.mjs node_modules/tanchi/examples/bot.rs .");
    const alone = tanchi("bot.mjs --games 3 --cols 8 --rows 8").stdout;
    expect(alone).toMatch(/won +0 +3/);
    const [, best] = /best score +(\d+) +610/.exec(alone);
    const player = await open(/file:\S+/.exec(alone)[0]);
    await expect(player.element.locator(".card h2")).toContainText(
      new RegExp(`${best}.*or a bot`, "s"),
    );
    expect(tanchi("bot.mjs --games 2 --mode Duel --skill 3").stdout).toMatch(/lost +2/);
    const gamesIn = (table) =>
      [...table.matchAll(/^(?!.*(?:score|steps|length)).* (\d+) +\d+$/gm)]
        .map(([, games]) => Number(games))
        .reduce((a, b) => a + b);
    for (const [words, games] of [
      ["journey", 40],
      ["journey --stage 3", 1],
      ["quest", 1],
      ["daily", 1],
    ]) {
      expect(gamesIn(tanchi(`bot.mjs --mode ${words}`).stdout), words).toBe(games);
    }

    const circle = '({ steps }) => ["down", "left", "up", "right"][steps % 4]';
    expect(tried(circle).stdout).toMatch(/stopped: circling +2 +0/);
    expect(tried('() => "north"')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('returned "north"'),
    });
    expect(tried("() => { for (;;); }").stderr).toContain("endless loop");
    expect(tried("() => {\n  return up down;\n}").stderr).toMatch(/own\.mjs:2.*SyntaxError/s);
    expect(tanchi("bot.mjs --players 2").stderr).toContain("--players is no option");
    expect(tried("5").stderr).toContain("a function");
    expect(tanchi("bot.mjs --mode duel --rivals 5").stderr).toContain("2 to 4 seats");
  } finally {
    rmSync(cwd, { recursive: true });
  }
});

test("the guide's commands show a bot playing, and again when it is saved", async ({ page }) => {
  const { cwd, run } = installPackage();
  const [guide, chinese] = ["bots.md", "bots.zh.md"].map((name) =>
    readFileSync(`docs/${name}`, "utf8").match(/^(cp|npx) .*/gm),
  );
  expect(chinese).toEqual(guide);
  run(guide[0]);
  const env = { ...process.env, PORT: "0" };
  const server = spawn(guide.at(-1), { cwd, env, shell: true, detached: true });
  try {
    await page.goto(`${await once(server.stdout, "data")}`.match(/http:\S+/)[0]);
    const player = await new Player(page).ready();
    await expect.poll(() => player.state()).toMatchObject({ mode: "duel", assisted: true });
    writeFileSync(join(cwd, "bot.mjs"), "export default () => { return up down }");
    await expect(page.getByRole("alert").first()).toContainText("SyntaxError");
    writeFileSync(join(cwd, "bot.mjs"), 'export default () => { document.title = "Asked" }');
    await expect(page).toHaveTitle("Asked");
  } finally {
    process.kill(-server.pid);
    rmSync(cwd, { recursive: true });
  }
});
