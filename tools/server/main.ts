// Serves a built site with its rooms, until it is told to stop.
import { networkInterfaces } from "node:os";
import { setFlagsFromString } from "node:v8";
import { renderANSI } from "uqr";
import { addressAt, serve, siteIn } from "../lib/serve.ts";
import { readFlags } from "./flags.ts";
import { connectToRedis } from "./redis.ts";
import { hostRooms } from "./rooms.ts";
import { withStatus } from "./status.ts";

/** For pages to hear that they are to connect again. */
const FAREWELL_MS = 1000;

/** Those at which other devices reach a server that listens here. Home networks come first. */
function reachableHosts(host: string): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [host];
  const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const hosts = cards
    .filter((own) => !own.internal && own.family === "IPv4")
    .map((own) => own.address);
  const rank = (address: string) => Number(!address.startsWith("192.168."));
  return hosts.length ? hosts.sort((a, b) => rank(a) - rank(b)) : ["127.0.0.1"];
}

export async function serveWithRooms(folder: string, args: string[]): Promise<void> {
  const flags = readFlags(args);
  // Under load V8 would go through its small heap every few seconds, and make steps late each time.
  setFlagsFromString("--heap-growing-percent=300");
  const logs = flags.redis ? await connectToRedis(flags.redis) : undefined;
  const rooms = hostRooms(flags, logs);
  const respond = withStatus(siteIn(folder), flags, logs);

  const hosts = reachableHosts(flags.host);
  const served = await serve(respond, flags.host, hosts[0]);
  if (!served) return logs?.close();
  const { server, port } = served;
  server.on("upgrade", rooms.upgrade);
  if (args.some((word) => word.startsWith("--host"))) {
    const [first = "", ...others] = hosts.map((host) => addressAt(host, port));
    console.log(`Phones on this network can scan this:\n\n${renderANSI(first, { border: 2 })}`);
    if (others.length) console.log(`\nOn this machine's other networks: ${others.join("  ")}`);
  }

  const stop = () => {
    server.close();
    rooms.close();
    logs?.close();
    const cutOff = () => {
      rooms.terminate();
      server.closeAllConnections();
    };
    setTimeout(cutOff, FAREWELL_MS).unref();
  };
  process.once("SIGINT", stop).once("SIGTERM", stop);
}
