import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

test("the Rust starter runs against the packed crate, outside the checkout", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "tanchi-starter-"));
  t.after(() => rmSync(folder, { recursive: true }));
  // It shares the checkout's builds of the dependencies, and nothing else.
  const env = {
    ...process.env,
    CARGO_TARGET_DIR: resolve(process.env.CARGO_TARGET_DIR ?? "target"),
  };
  const run = (command, cwd) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });
  run(`cargo package --no-verify --allow-dirty --target-dir "${folder}"`);
  mkdirSync(join(folder, "tanchi"));
  run("tar -xzf package/tanchi-*.crate -C tanchi --strip-components 1", folder);

  const project = join(folder, "my-bot");
  run("cargo new --vcs none my-bot", folder);
  writeFileSync(join(project, "Cargo.toml"), 'tanchi = { path = "../tanchi" }\n', { flag: "a" });
  copyFileSync(join(folder, "tanchi/Cargo.lock"), join(project, "Cargo.lock"));
  copyFileSync(join(folder, "tanchi/examples/bot.rs"), join(project, "src/main.rs"));
  const printed = run("cargo run --quiet", project);
  const scores = [...printed.matchAll(/with (\d+) points/g)].map(([, score]) => Number(score));
  assert.ok(scores.length === 5 && scores.every((score) => score > 100), printed);
  assert.match(printed, /#replay=3\S+/);
});
