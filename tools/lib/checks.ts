import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { build } from "esbuild";
import { ensureTestBrowser } from "./browsers.ts";
import { fail, run, say } from "./shell.ts";
import { ensureRustLinters, WASM_TARGET } from "./toolchain.ts";

export function lintRust(): void {
  ensureRustLinters();
  say("Checking the Rust: rustfmt, then clippy on everything, on the crate alone and on each wasm");
  run("cargo fmt --all --check");
  const clippy = (what: string) => run(`cargo clippy --locked ${what} -- -D warnings`);
  clippy("--workspace --all-targets");
  clippy("--package tanchi");
  clippy(
    `--package tanchi-web --package tanchi-editor --package tanchi-server --target ${WASM_TARGET}`,
  );
  clippy(`--package guest-crate --target ${WASM_TARGET}`);
  clippy(`--package pack --lib --target ${WASM_TARGET}`);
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
  run("cargo test --locked --workspace");
}

const testsIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`);

// Left alone, it keeps one core free, which of two is half.
const NODE_TEST = `--test --test-concurrency ${availableParallelism()} --test-reporter spec`;

export function runNodeTests(...folders: string[]): void {
  say(`Running ${folders.join(" and ")}`);
  run(`tsx ${NODE_TEST} ${folders.flatMap(testsIn).join(" ")}`);
}

/** Runs the files whose paths have one of these words, or else all. The wasm must have been built. */
export async function runUnitTests(words: string[] = []): Promise<void> {
  say("Running tests/unit");
  const isWanted = (path: string) => !words.length || words.some((word) => path.includes(word));
  const entryPoints = testsIn("tests/unit").filter(isWanted);
  if (!entryPoints.length) fail(`No file of tests/unit is named for ${words.join(" or ")}.`);
  // Node.js cannot import the shell's style sheets, and a bundle starts in a third of the time.
  await build({
    entryPoints,
    outbase: ".",
    outdir: "target",
    bundle: true,
    packages: "external",
    // It is a module in a CommonJS package, which older Node.js cannot import, so it is bundled.
    alias: { "gifenc/dist/gifenc.esm.js": "./node_modules/gifenc/dist/gifenc.esm.js" },
    platform: "node",
    format: "esm",
    target: "es2022",
    loader: { ".css": "empty" },
    sourcemap: true,
    sourcesContent: false,
  });
  const bundles = entryPoints.map((path) => `target/${path}`).join(" ");
  run(`node --enable-source-maps --disable-warning=ExperimentalWarning ${NODE_TEST} ${bundles}`);
}

/** Each project is a folder of tests/browser. The site must have been built. */
export function runBrowserTests(...projects: string[]): void {
  ensureTestBrowser();
  say(`Running the browser tests: ${projects.join(" and ")}`);
  run(`playwright test --project ${projects.join(" ")}`);
}
