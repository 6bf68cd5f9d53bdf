// The checks that need no browser and no bundle.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { run, say } from "./shell.ts";
import { ensureRustLinters, WASM_TARGET } from "./toolchain.ts";

export function lintRust(): void {
  ensureRustLinters();
  say("Checking the Rust: rustfmt, then clippy on everything, on the crate alone and on each wasm");
  run("cargo fmt --all --check");
  const clippy = (what: string) => run(`cargo clippy --locked ${what} -- -D warnings`);
  clippy("--workspace --all-targets");
  clippy("--package tanchi");
  clippy(`--package tanchi-web --package tanchi-editor --target ${WASM_TARGET}`);
  clippy(`--package guest-crate --target ${WASM_TARGET}`);
}

/** The engine's glue must have been built. */
export function lintTypeScript(): void {
  say("Checking the TypeScript: Biome, then tsc");
  run("biome ci --error-on-warnings");
  run("tsc");
  run("tsc --project www/pages/offline");
}

export function runRustTests(): void {
  say("Running the Rust tests");
  run("cargo test --locked");
}

export function runNodeTests(folder: string): void {
  say(`Running ${folder}`);
  const files = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  const paths = files.map((name) => `${folder}/${name}`).join(" ");
  // Left alone, it keeps one core free, which of two is half.
  run(`tsx --test --test-concurrency ${availableParallelism()} --test-reporter spec ${paths}`);
}
