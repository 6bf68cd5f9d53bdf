import { runNodeTests } from "../lib/checks.ts";
import { buildWasm } from "../lib/wasm.ts";

await buildWasm();
runNodeTests("tests/unit");
