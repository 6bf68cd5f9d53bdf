import { readFileSync } from "node:fs";

export const wasmOf = (part) => readFileSync(`www/engine/generated/engine_${part}.wasm`);

/** As its glue takes it. */
export const makerWasm = () => ({
  module_or_path: readFileSync("www/engine/generated/maker/maker_wasm_bg.wasm"),
});
