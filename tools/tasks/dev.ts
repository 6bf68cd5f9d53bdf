import { spawn } from "node:child_process";
import { once } from "node:events";
import { tsImport } from "tsx/esm/api";
import { liveSite } from "../lib/live-site.ts";
import { serve } from "../lib/serve.ts";
import { SOURCES } from "../lib/site.ts";
import { readFlags } from "../server/flags.ts";
import type * as Rooms from "../server/rooms.ts";
import { withStatus } from "../server/status.ts";

const flags = readFlags([]);
let rooms: ReturnType<typeof Rooms.hostRooms> | undefined;

/** A room takes only pages of its own release. Unlike `import`, `tsImport` reads the files afresh. */
async function restartRooms(): Promise<void> {
  const { hostRooms }: typeof Rooms = await tsImport("../server/rooms.ts", import.meta.url);
  rooms?.close();
  rooms = hostRooms(flags);
}

/** In a process of its own, so that a failed build does not end the server. */
async function build(): Promise<boolean> {
  const builder = spawn(process.execPath, ["tools/run.mjs", "build"], { stdio: "inherit" });
  const [status] = await once(builder, "exit");
  if (status === 0) await restartRooms();
  return status === 0;
}

const site = await liveSite({
  folder: "dist",
  sources: SOURCES,
  generated: "www/engine/generated",
  build,
});
const served = await serve(withStatus(site.respond, flags));
served?.server.on("upgrade", (request, socket, head) => {
  if (rooms) rooms.upgrade(request, socket, head);
  else socket.destroy();
});
if (!served) await site.close();
