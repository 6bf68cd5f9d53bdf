import { spawn } from "node:child_process";
import { once } from "node:events";
import { liveSite } from "../lib/live-site.ts";
import { serve } from "../lib/serve.ts";
import { SOURCES } from "../lib/site.ts";

/** In a process of its own, so that a failed build does not end the server. */
async function build(): Promise<boolean> {
  const builder = spawn(process.execPath, ["tools/run.mjs", "build"], { stdio: "inherit" });
  const [status] = await once(builder, "exit");
  return status === 0;
}

const site = await liveSite({
  folder: "dist",
  sources: SOURCES,
  generated: "www/engine/generated",
  build,
});
await serve(site.respond);
if (process.exitCode) await site.close();
