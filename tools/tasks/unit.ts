import { runUnitTests } from "../lib/checks.ts";
import { buildWasm } from "../lib/wasm.ts";

await buildWasm();
await runUnitTests(process.argv.slice(2));
