import { ensureChromium, findOtherBrowsers } from "../lib/browsers.ts";
import { fail, run, say } from "../lib/shell.ts";
import { buildSite, gzippedSize, MOST_BYTES } from "../lib/site.ts";
import { ensureRustLinters, WASM_TARGET } from "../lib/toolchain.ts";

await buildSite();
if (gzippedSize("dist/tanchi.js") > MOST_BYTES)
  fail(`dist/tanchi.js is over ${MOST_BYTES} bytes gzipped.`);
ensureRustLinters();
ensureChromium();

say("Checking the Rust: rustfmt, then clippy natively and for wasm32");
run("cargo fmt --all --check");
run("cargo clippy --locked --workspace --all-targets -- -D warnings");
run(`cargo clippy --locked --all-targets --all-features --target ${WASM_TARGET} -- -D warnings`);

say("Checking the TypeScript: Biome, then tsc");
run("biome ci --error-on-warnings");
run("tsc");
run("tsc --project www/site/offline");

say("Running the Rust tests");
run("cargo test --locked");

say("Running the browser tests");
for (const [name, path] of Object.entries(findOtherBrowsers())) {
  if (path) continue;
  if (process.env.ALL_BROWSERS) fail(`${name} is missing, and ALL_BROWSERS is set.`);
  console.log(
    `  Leaving out ${name}, which is not installed; docs/development.md says how to add it.`,
  );
}
run("playwright test");
