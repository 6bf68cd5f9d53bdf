import { ensureTestBrowser, findOtherBrowsers } from "../lib/browsers.ts";
import { runNodeTests } from "../lib/checks.ts";
import { fail, run, say } from "../lib/shell.ts";
import { buildSite, gzippedSize, MOST_BYTES } from "../lib/site.ts";

await import("./quick.ts");
runNodeTests("tests/guest-crate");

await buildSite();
if (gzippedSize("dist/tanchi.js") > MOST_BYTES) {
  fail(`dist/tanchi.js is over ${MOST_BYTES} bytes gzipped.`);
}

ensureTestBrowser();
say("Running the browser tests");
for (const [name, path] of Object.entries(findOtherBrowsers())) {
  if (path) continue;
  if (process.env.ALL_BROWSERS) fail(`${name} is missing, and ALL_BROWSERS is set.`);
  console.log(
    `  Leaving out ${name}, which is not installed; docs/development.md says how to add it.`,
  );
}
run("playwright test");
