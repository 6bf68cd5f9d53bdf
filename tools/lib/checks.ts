import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { ensureTestBrowser } from "./browsers.ts";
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

export function runNodeTests(...folders: string[]): void {
  say(`Running ${folders.join(" and ")}`);
  const paths = folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .filter((path) => path.endsWith(".test.js"))
    .join(" ");
  // Left alone, it keeps one core free, which of two is half.
  run(`tsx --test --test-concurrency ${availableParallelism()} --test-reporter spec ${paths}`);
}

/** Each project is a folder of tests/browser. The site must have been built. */
export function runBrowserTests(...projects: string[]): void {
  ensureTestBrowser();
  say(`Running the browser tests: ${projects.join(" and ")}`);
  run(`playwright test --project ${projects.join(" ")}`);
}
