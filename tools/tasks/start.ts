import { fail } from "../lib/shell.ts";
import { buildSite } from "../lib/site.ts";

await buildSite();
// It needs what the build has just written.
const { serveWithRooms } = await import("../server/main.ts");
await serveWithRooms("dist", process.argv.slice(2)).catch((error) => fail(error.message));
