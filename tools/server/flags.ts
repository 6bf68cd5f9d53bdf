// The server's part of the command line.
import { parseArgs } from "node:util";

export const SERVER_USAGE = `Usage: [PORT=8080] tanchi [--host ADDRESS] [--allow-origin ORIGIN] [--redis URL] [--behind-proxy]
Serves the game and its rooms on 127.0.0.1.
  --host ADDRESS         Listens there instead. With 0.0.0.0, phones on the same network can join.
  --allow-origin ORIGIN  Lets that site's posts use the rooms. It may be given more than once.
  --redis URL            Keeps rooms there, so that several servers can take over from each other.
  --behind-proxy         Takes a player's address from the proxy's X-Forwarded-For.`;

export interface Flags {
  host: string;
  origins: string[];
  redis: string | undefined;
  isBehindProxy: boolean;
}

/** People give a site's name, or the address of one of its posts. */
function readOrigin(typed: string): string {
  const address = typed.includes("://") ? typed : `https://${typed}`;
  if (/^https?:\/\/[^*]+$/i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new Error(`--allow-origin must be one site, such as https://example.com, not "${typed}".`);
}

export function readFlags(args: string[]): Flags {
  const { values } = parseArgs({
    args,
    options: {
      host: { type: "string", default: "127.0.0.1" },
      "allow-origin": { type: "string", multiple: true, default: [] },
      redis: { type: "string" },
      "behind-proxy": { type: "boolean", default: false },
    },
  });
  const [host, redis] = [values.host.trim().replace(/^\[(.*)\]$/, "$1"), values.redis?.trim()];
  if (!host || /\/|^[^:]*:\d+$/.test(host))
    throw new Error(`--host must be an address alone, such as 0.0.0.0. The port goes in PORT.`);
  // It may have a password in it, and so is not quoted.
  if (redis !== undefined && !(/^rediss?:\/\//.test(redis) && URL.canParse(redis)))
    throw new Error("--redis must be an address such as redis://127.0.0.1:6379.");
  const typed = values["allow-origin"].flatMap((list) => list.split(/[\s,\uff0c]+/));
  const origins = typed.filter(Boolean).map(readOrigin);
  return { host, origins, redis, isBehindProxy: values["behind-proxy"] };
}
