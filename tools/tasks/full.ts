// All that `npm test` leaves out.
import { findOtherBrowsers } from "../lib/browsers.ts";
import { runBrowserTests, runNodeTests } from "../lib/checks.ts";
import { lackingProgram } from "../lib/rooms/cluster.ts";
import { fail } from "../lib/shell.ts";
import { buildSite } from "../lib/site.ts";

for (const [name, path] of Object.entries(findOtherBrowsers())) {
  if (path) continue;
  if (process.env.ALL_BROWSERS) fail(`${name} is missing, and ALL_BROWSERS is set.`);
  console.log(
    `Leaving out ${name}, which is not installed; docs/development.md says how to add it.`,
  );
}

const lacking = lackingProgram();
if (lacking && process.env.ALL_SERVERS) fail(`${lacking} is missing, and ALL_SERVERS is set.`);
if (lacking) console.log(`Leaving out tests/cluster, because ${lacking} is not installed.`);

await buildSite();
runNodeTests("tests/guest-crate", "tests/package", ...(lacking ? [] : ["tests/cluster"]));
runBrowserTests("long", "details");
