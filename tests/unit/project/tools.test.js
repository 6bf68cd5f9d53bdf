import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { SOURCES } from "../../../tools/lib/site.ts";

test("a Node.js that is too old for the build is told so", () => {
  const pretend = `Object.defineProperty(process.versions,"node",{value:"20.9.0"})`;
  const given = ["--import", `data:text/javascript,${pretend}`, "tools/run.mjs", "build"];
  const { status, stderr } = spawnSync(process.execPath, given, { encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /needs Node\.js 20\.17 or later/);
});

test("the build avoids the calls that crash on Windows under a path with Chinese letters", () => {
  const files = readdirSync("tools", { recursive: true }).filter((name) =>
    /\.(ts|mjs)$/.test(name),
  );
  const callers = files.filter((name) =>
    /\b(cp|rm)Sync\(/.test(readFileSync(`tools/${name}`, "utf8")),
  );
  assert.deepEqual([files.includes("run.mjs"), callers], [true, []]);
});

test("npm run dev watches every crate that goes into a wasm", () => {
  const tree = "tree --package tanchi-web --package tanchi-editor --edges normal --prefix none";
  const crates = execSync(`cargo ${tree}`, { encoding: "utf8" }).match(
    /(?<=^tanchi.*\().*?(?=\))/gm,
  );
  const folders = crates.filter((path) => path !== "*").map((path) => join(path, "src"));
  assert.ok(folders.includes(resolve("crates/render/src")));
  const isWatched = (folder) => SOURCES.some((source) => folder.startsWith(resolve(source)));
  assert.deepEqual(
    folders.filter((folder) => !isWatched(folder)),
    [],
  );
});
