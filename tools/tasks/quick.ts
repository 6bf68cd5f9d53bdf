import { lintRust, lintTypeScript, runNodeTests, runRustTests } from "../lib/checks.ts";
import { buildWasm } from "../lib/wasm.ts";

await buildWasm();
lintRust();
// These come before tsc, because they regenerate the types of the engine's data.
runRustTests();
lintTypeScript();
runNodeTests("tests/unit");
