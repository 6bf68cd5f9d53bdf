import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { output, run, say } from "./shell.ts";
import { ensureRust, WASM_TARGET } from "./toolchain.ts";

const FOLDER = "www/engine/generated";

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

const PASSES = [
  // The first kilobyte is the far end of a stack of a megabyte.
  "--low-memory-unused",
  "-Os",
  // A second pass finds more in what the first has left.
  "-Os",
  // Instances of one generic function then lie together, within deflate's reach of each other.
  "--reorder-functions-by-name",
];

/** Compiles a package of the workspace, and returns the path of its wasm. */
export function compileToWasm(name: string): string {
  // The crate type is given here, so that a crate that depends on ours builds no second wasm.
  const build = `--package ${name} --crate-type cdylib --profile wasm`;
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  run(`cargo rustc --locked --lib ${build} --target ${WASM_TARGET}`, {
    // Keeps the builder's folders out of the shipped file.
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=`,
  });
  const metadata = JSON.parse(output("cargo metadata --no-deps --format-version 1") ?? "{}");
  return join(metadata.target_directory, WASM_TARGET, "wasm", `${name.replaceAll("-", "_")}.wasm`);
}

export function writeGlue(wasm: string, folder: string, name = basename(wasm, ".wasm")): void {
  run(`cargo run --locked --quiet --package bindgen -- "${wasm}" "${folder}" ${name}`);
}

/** Writes a wasm's glue and its deflated bytes as modules, unless they are up to date. */
async function writeModules(compiled: string, folder: string, name: string): Promise<void> {
  const wasm = `${folder}/${name}_bg.wasm`;
  const deflated = `${folder}/deflated.ts`;
  const hash = createHash("sha256");
  const tools = ["tools/lib/wasm.ts", "tools/bindgen/src/main.rs", "tools/deflate/src/main.rs"];
  const inputs = [compiled, ...tools, "package-lock.json"];
  for (const input of inputs) hash.update(readFileSync(input));
  const stamp = `// Built from ${hash.digest("hex")}\n`;
  if (existsSync(deflated) && readFileSync(deflated, "utf8").startsWith(stamp)) return;

  say(`Writing the glue of ${basename(compiled)}, and optimising it (slow the first time)`);
  await rm(folder, { recursive: true, force: true });
  writeGlue(compiled, folder, name);
  const features = FEATURES.map((feature) => `--enable-${feature}`).join(" ");
  const passes = PASSES.join(" ");
  run(`wasm-opt ${wasm} -o ${wasm} ${passes} --mvp-features ${features} --strip-target-features`);
  // Base64 of plain wasm would gzip to half as much again.
  run(`cargo run --locked --quiet --package deflate -- ${wasm} ${wasm}.deflated`);
  const base64 = readFileSync(`${wasm}.deflated`, "base64");
  writeFileSync(deflated, `${stamp}export const deflatedWasm: string = "${base64}";\n`);
}

/** Each wasm's folder, with the package that it is built from and the name of its files. */
export const WASMS: [folder: string, crate: string, name: string][] = [
  [FOLDER, "tanchi-web", "tanchi"],
  // Second, because writing the engine's folder empties this one.
  [`${FOLDER}/maker`, "tanchi-editor", "maker_wasm"],
];

export async function buildWasm(): Promise<void> {
  ensureRust();
  say("Compiling the engine and the maker to wasm");
  for (const [folder, crate, name] of WASMS) await writeModules(compileToWasm(crate), folder, name);
}
