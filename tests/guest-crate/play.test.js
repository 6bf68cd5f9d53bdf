import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { compileToWasm, writeGlue } from "../../tools/lib/wasm.ts";

test("another wasm crate can depend on this one, and exports only what is its own", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "tanchi-guest-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeGlue(compileToWasm("guest-crate"), folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');

  const guest = await import(pathToFileURL(join(folder, "guest_crate.js")));
  guest.initSync({ module: readFileSync(join(folder, "guest_crate_bg.wasm")) });
  assert.deepEqual(Object.keys(guest), ["Game", "default", "initSync"]);
  assert.equal(new guest.Game(6).finish(), "won");
  assert.throws(() => new guest.Game(2), { code: "bad-option", option: "cols" });
});
