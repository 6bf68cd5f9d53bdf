import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import compression from "@polka/compression";
import sirv from "sirv";

const USUAL_PORT = 8080;

function listen(server: Server, host: string, port: number) {
  return new Promise<{ server: Server; port: number }>((resolve, reject) => {
    server.once("error", reject).listen(port, host, () => {
      resolve({ server, port: (server.address() as AddressInfo).port });
    });
  });
}

export const addressAt = (host: string, port: number) =>
  `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;

/** Reads the folder at each request, so that a new build needs no new server. */
export const filesIn = (folder: string): RequestListener => sirv(folder, { dev: true });

/** The same for Tanchi's own files: compressed, open to posts of any origin, and cached where that is safe. */
export function siteIn(folder: string): RequestListener {
  const compress = compression({ mimes: /text|javascript|json|wasm/, brotli: true, level: 5 });
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // A part has its release in its address. Anything else may be replaced by the next.
      const isLasting = path.startsWith("/parts/");
      response.setHeader(
        "Cache-Control",
        isLasting ? "public,max-age=31536000,immutable" : "no-cache",
      );
      response.setHeader("Access-Control-Allow-Origin", "*");
      response.setHeader("Vary", "Accept-Encoding");
    },
  });
  return (request, response) => compress(request, response, () => files(request, response));
}

/** Serves on the port that `PORT` names, and prints the address. Resolves to nothing if it cannot. */
export async function serve(respond: RequestListener, host = "127.0.0.1", shownHost = host) {
  const asked = process.env.PORT?.trim();
  const newServer = () => createServer(respond);
  try {
    if (asked && !(/^\d+$/.test(asked) && Number(asked) < 65536)) {
      throw new Error(`PORT must be a number from 0 to 65535, not "${asked}"`);
    }
    const served = asked
      ? await listen(newServer(), host, Number(asked))
      : await listen(newServer(), host, USUAL_PORT).catch(() => listen(newServer(), host, 0));
    console.log(`\nPlay Tanchi at ${addressAt(shownHost, served.port)}  (Ctrl+C stops the server)`);
    return served;
  } catch (error) {
    const { message, code = "" } = error as NodeJS.ErrnoException;
    const isHostWrong = /^(EADDRNOTAVAIL|ENOTFOUND|EAI_)/.test(code);
    const advice = isHostWrong
      ? "--host must be an address of this machine"
      : "Choose another PORT";
    console.error(`Cannot serve the game: ${message}. ${advice}.`);
    process.exitCode = 1;
    return undefined;
  }
}
