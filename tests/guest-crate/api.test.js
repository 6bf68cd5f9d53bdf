import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

/** A type's own variants, fields, constants and methods, in the order of the alphabet. */
function membersOf(page) {
  const [own] = page.split('id="trait-implementations"');
  const members = own.matchAll(/ id="(?:variant|structfield|associatedconstant|method)\.(\w+)"/g);
  return [...members].map(([, name]) => name).sort();
}

// The engine's insides are public for our own crates, so a missing #[doc(hidden)] would publish one.
test("the crate documents just what api.txt lists", () => {
  const folder = join(process.env.CARGO_TARGET_DIR ?? "target", "doc/tanchi");
  rmSync(folder, { recursive: true, force: true });
  execSync("cargo doc --locked --no-deps --package tanchi", { stdio: "pipe" });
  const pages = readdirSync(folder).filter((name) => /^\w+\.\w+\.html$/.test(name));
  const lines = pages.sort().map((name) => {
    const members = membersOf(readFileSync(join(folder, name), "utf8"));
    return `${[`${name.split(".")[1]}:`, ...members].join(" ")}\n`;
  });
  assert.equal(lines.join(""), readFileSync("tests/guest-crate/api.txt", "utf8"));
});
