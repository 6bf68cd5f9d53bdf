import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { output, run, say } from "./shell.ts";
import { ensureRust, WASM_TARGET } from "./toolchain.ts";

const FOLDER = "www/engine/generated";
const WASM = `${FOLDER}/tanchi_bg.wasm`;
const DEFLATED = `${FOLDER}/deflated.ts`;

/** What the oldest browsers that we serve all have. wasm-opt refuses anything else. */
const FEATURES = [
  "bulk-memory",
  "bulk-memory-opt",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/** Compiles a package of the workspace, and returns the path of its wasm. */
export function compileToWasm(name: string, features = ""): string {
  // The crate type is given here, so that a crate that depends on ours builds no second wasm.
  const build = `--package ${name} --features "${features}" --crate-type cdylib --profile wasm`;
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  run(`cargo rustc --locked --lib ${build} --target ${WASM_TARGET}`, {
    // Keeps the builder's folders out of the shipped file.
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=`,
  });
  const metadata = JSON.parse(output("cargo metadata --no-deps --format-version 1") ?? "{}");
  return join(metadata.target_directory, WASM_TARGET, "wasm", `${name.replaceAll("-", "_")}.wasm`);
}

export function writeGlue(wasm: string, folder: string): void {
  run(`cargo run --locked --quiet --package bindgen -- "${wasm}" "${folder}"`);
}

/** Compiles the engine, and writes its glue and its deflated bytes as modules. */
export async function buildWasm(): Promise<void> {
  ensureRust();
  say("Compiling the engine to wasm");
  const compiled = compileToWasm("tanchi", "web,small-allocator");

  const hash = createHash("sha256");
  const inputs = [compiled, "tools/lib/wasm.ts", "tools/bindgen/src/main.rs", "package-lock.json"];
  for (const input of inputs) hash.update(readFileSync(input));
  const stamp = `// Built from ${hash.digest("hex")}\n`;
  if (existsSync(DEFLATED) && readFileSync(DEFLATED, "utf8").startsWith(stamp)) return;

  say("Writing the JavaScript glue, and optimising the wasm (slow the first time)");
  await rm(FOLDER, { recursive: true, force: true });
  writeGlue(compiled, FOLDER);
  const features = FEATURES.map((feature) => `--enable-${feature}`).join(" ");
  run(`wasm-opt ${WASM} -o ${WASM} -Os --mvp-features ${features} --strip-target-features`);
  // Base64 of plain wasm would gzip to half as much again.
  const base64 = deflateRawSync(readFileSync(WASM), { level: 9 }).toString("base64");
  writeFileSync(DEFLATED, `${stamp}export const deflatedWasm: string = "${base64}";\n`);
}
