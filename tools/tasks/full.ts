// All that `npm test` leaves out.
import { findOtherBrowsers } from "../lib/browsers.ts";
import { runBrowserTests, runNodeTests } from "../lib/checks.ts";
import { fail } from "../lib/shell.ts";
import { buildSite } from "../lib/site.ts";

for (const [name, path] of Object.entries(findOtherBrowsers())) {
  if (path) continue;
  if (process.env.ALL_BROWSERS) fail(`${name} is missing, and ALL_BROWSERS is set.`);
  console.log(
    `Leaving out ${name}, which is not installed; docs/development.md says how to add it.`,
  );
}

await buildSite();
runNodeTests("tests/guest-crate", "tests/package");
runBrowserTests("long", "details");
