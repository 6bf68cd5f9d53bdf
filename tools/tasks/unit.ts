import { runNodeTests } from "../lib/checks.ts";
import { buildWasm } from "../lib/wasm.ts";

buildWasm();
runNodeTests("tests/unit");
