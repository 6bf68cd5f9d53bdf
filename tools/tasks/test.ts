import {
  lintRust,
  lintTypeScript,
  runBrowserTests,
  runNodeTests,
  runRustTests,
  runUnitTests,
} from "../lib/checks.ts";
import { buildSite } from "../lib/site.ts";
import { ensureRust } from "../lib/toolchain.ts";

ensureRust();
lintRust();
// Before the bundle and tsc, because these regenerate TypeScript from the engine's types and tables.
runRustTests();
await buildSite();
lintTypeScript();
await runUnitTests();
runNodeTests("tests/dist");
runBrowserTests("paths");
