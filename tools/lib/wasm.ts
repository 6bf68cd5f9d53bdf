import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { deflateRawSync } from "node:zlib";
import type { Part } from "../../www/engine/needs.ts";
import { SHIFT, unpack } from "../../www/engine/packing/unpack.ts";
import { fail, output, run, say } from "./shell.ts";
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

const ALLOWED = `--mvp-features --enable-${FEATURES.join(" --enable-")} --strip-target-features`;

const PASSES = [
  // The first kilobyte is the far end of a stack of a megabyte.
  "--low-memory-unused",
  // A larger function packs better by itself than within its one caller.
  "--one-caller-inline-max-function-size=40",
  "-Os",
  // Each pass finds more in what the last has left.
  "-Os",
  "-Os",
  // Instances of one generic function then lie together, within deflate's reach of each other.
  "--reorder-functions-by-name",
];

const PARTS_LIST = "crates/web/parts.txt";
/** The parts, and then what tanchi.js and engine.js each keep. */
const LISTS = [PARTS_LIST, "crates/web/left-out.txt", "crates/web/standalone.txt"];

export const ELEMENTS_WASM = `${FOLDER}/element.wasm`;
const UNPACKER_WASM = `${FOLDER}/unpacker.wasm`;

const ENGINE_FLAGS = [
  // Keeps the builder's folders out of the shipped file.
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`,
  // The splitter follows pointers by the relocations, and knows a closure by its full name.
  "-Clink-arg=--emit-relocs",
  "-Csymbol-mangling-version=v0",
  // In place of 50, and of 325 for what is marked #[inline]. Less than this slows drawing by a fifth.
  "-Cllvm-args=-inline-threshold=15",
  "-Cllvm-args=-inlinehint-threshold=130",
  // It gives a loop a counter for each address that it works out, which in wasm gains no speed.
  "-Cllvm-args=-disable-lsr",
  // These copy or move code to spare work, which a browser's own compiler does again.
  "-Cllvm-args=-enable-pre=false",
  "-Cllvm-args=-enable-load-pre=false",
  "-Cllvm-args=-disable-machine-licm",
];

/** Compiles a package of the workspace, and returns the path of its wasm. */
export function compileToWasm(name: string, flags = ENGINE_FLAGS): string {
  // The crate type is given here, so that a crate that depends on ours builds no second wasm.
  const build = `--package ${name} --crate-type cdylib --profile wasm`;
  run(`cargo rustc --locked --lib ${build} --target ${WASM_TARGET}`, {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
  const metadata = JSON.parse(output("cargo metadata --no-deps --format-version 1") ?? "{}");
  return join(metadata.target_directory, WASM_TARGET, "wasm", `${name.replaceAll("-", "_")}.wasm`);
}

const runTool = (tool: string, ...paths: string[]) =>
  run(`cargo run --locked --quiet --package ${tool} -- "${paths.join('" "')}"`);

export function writeGlue(wasm: string, folder: string, name = basename(wasm, ".wasm")): void {
  runTool("bindgen", wasm, folder, name);
}

function optimise(wasm: string, options = ""): void {
  run(`wasm-opt ${wasm} -o ${wasm} ${options} ${PASSES.join(" ")} ${ALLOWED}`);
}

function buildUnpacker(): void {
  const compiled = compileToWasm("pack", []);
  run(
    `wasm-opt "${compiled}" -o ${UNPACKER_WASM} --low-memory-unused -Os --strip-debug --strip-producers ${ALLOWED}`,
  );
}

export const unpackerText = () =>
  Buffer.from(readFileSync(UNPACKER_WASM).map((byte) => byte + SHIFT)).toString("latin1");

/** Packs the wasm at this path and a text, as base64. Its working files lie beside the wasm. */
export async function pack(wasm: string, text = ""): Promise<string> {
  const [textFile, packedFile] = [`${wasm}.text`, `${wasm}.packed`];
  writeFileSync(textFile, text);
  runTool("pack", wasm, textFile, packedFile);
  const base64 = readFileSync(packedFile, "base64");
  const unpacked = await unpack(unpackerText(), base64);
  if (!readFileSync(wasm).equals(unpacked.wasm) || unpacked.text !== text)
    fail(`${wasm} does not unpack to what was packed.`);
  return base64;
}

/** The packer foresees a local better if it is written only once. Gzip does not. */
function finishElement(trimmed: string): void {
  const passes = "--low-memory-unused -Os --ssa-nomerge --strip-debug";
  run(`wasm-opt ${trimmed} -o ${ELEMENTS_WASM} ${passes} ${ALLOWED}`);
  runTool("renumber", ELEMENTS_WASM);
}

/** As base64. Only what nothing reaches is taken out, so that the rest runs as it does in a page. */
function deflateStandalone(trimmed: string): string {
  const passes = "--remove-unused-module-elements --duplicate-function-elimination --strip-debug";
  run(`wasm-opt ${trimmed} -o ${trimmed} ${passes} ${ALLOWED}`);
  return deflateRawSync(readFileSync(trimmed), { level: 9 }).toString("base64");
}

/** Writes the engine in parts, and trimmed for tanchi.js and for engine.js. */
async function finishEngine(compiled: string): Promise<void> {
  const [wasm, stem] = [`${FOLDER}/tanchi_bg.wasm`, `${FOLDER}/engine`];
  // An entry that is merged into its caller would take its part along. The names are mangled.
  const entries = readFileSync(PARTS_LIST, "utf8").matchAll(
    /^function tanchi\S*?(\w+)\*?::(\w+)\*?$/gm,
  );
  const kept = [...entries].map(([, owner, name]) => `"--no-inline=*${owner}*${name}*"`);
  optimise(wasm, `--debuginfo ${kept.join(" ")}`);
  runTool("split", compiled, wasm, stem, ...LISTS);
  finishElement(`${stem}_element.wasm`);
  buildUnpacker();
  const deflatedEngine = deflateStandalone(`${stem}_standalone.wasm`);
  const constants = { deflatedEngine, unpackerText: unpackerText() };
  const lines = Object.entries(constants).map(
    ([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`,
  );
  writeFileSync(`${FOLDER}/packed.ts`, lines.join(""));
}

const MAKER_WASM = `${FOLDER}/maker/maker_wasm_bg.wasm`;

/** As a module, so that the command is one file. */
function wrapServer(): void {
  const base64 = readFileSync(`${FOLDER}/server/server_wasm_bg.wasm`, "base64");
  writeFileSync(`${FOLDER}/server/wasm.ts`, `export default "${base64}" as string;\n`);
}

/**
 * Names all that a page and a rooms server must agree on. It is of the sources, so that a site and a
 * server that were built apart still match.
 */
function writeRoomRelease(): void {
  const hash = createHash("sha256").update(
    JSON.parse(readFileSync("package.json", "utf8")).version,
  );
  for (const folder of ["src", "crates/room/src"]) {
    const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
    const sources = paths
      .map((path) => path.replaceAll("\\", "/"))
      .filter((path) => /^(?!.*tests).*\.rs$/.test(path));
    for (const path of sources.sort()) hash.update(readFileSync(`${folder}/${path}`));
  }
  const release = hash.digest("hex").slice(0, 10);
  writeFileSync(`${FOLDER}/release.ts`, `export const ROOM_RELEASE: string = "${release}";\n`);
}

/** Each wasm's folder and package, the name of its glue, and what follows writing that. */
const WASMS = [
  { folder: FOLDER, crate: "tanchi-web", name: "tanchi", finish: finishEngine },
  // Later, because writing the engine's folder empties theirs.
  {
    folder: `${FOLDER}/maker`,
    crate: "tanchi-editor",
    name: "maker_wasm",
    finish: () => optimise(MAKER_WASM),
  },
  { folder: `${FOLDER}/server`, crate: "tanchi-server", name: "server_wasm", finish: wrapServer },
];

/** The packages whose wasm these files of a bundle start. */
export const cratesIn = (inputs: string[]) =>
  WASMS.filter(({ folder, name }) => inputs.includes(`${folder}/${name}.js`)).map(
    ({ crate }) => crate,
  );

export const readWasm = (part: Part | "maker") =>
  readFileSync(part === "maker" ? MAKER_WASM : `${FOLDER}/engine_${part}.wasm`);

function hashOfInputs(compiled: string): string {
  const tools = ["bindgen", "pack", "renumber", "split"].flatMap((tool) =>
    readdirSync(`tools/${tool}/src`).map((file) => `tools/${tool}/src/${file}`),
  );
  const hash = createHash("sha256");
  for (const input of [
    compiled,
    ...LISTS,
    "tools/lib/wasm.ts",
    "Cargo.lock",
    "node_modules/binaryen/package.json",
    ...tools,
  ]) {
    hash.update(readFileSync(input));
  }
  return hash.digest("hex");
}

export async function buildWasm(): Promise<void> {
  ensureRust();
  say("Compiling the engine, the maker and the rooms server to wasm");
  for (const { folder, crate, name, finish } of WASMS) {
    const compiled = compileToWasm(crate);
    const [stamp, hash] = [`${folder}/built-from`, hashOfInputs(compiled)];
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) continue;
    say(`Writing the glue of ${basename(compiled)}, and optimising it (slow the first time)`);
    await rm(folder, { recursive: true, force: true });
    writeGlue(compiled, folder, name);
    await finish(compiled);
    writeFileSync(stamp, hash);
  }
  writeRoomRelease();
}
