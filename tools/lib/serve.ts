import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import compression from "@polka/compression";
import sirv from "sirv";

const USUAL_PORT = 8080;

function listen(server: Server, port: number): Promise<string> {
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      resolve(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    });
  });
}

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

/** Serves on the port that `PORT` names, and prints the address. */
export async function serve(respond: RequestListener): Promise<void> {
  const asked = process.env.PORT?.trim();
  const newServer = () => createServer(respond);
  try {
    if (asked && !(/^\d+$/.test(asked) && Number(asked) < 65536)) {
      throw new Error(`PORT must be a number from 0 to 65535, not "${asked}"`);
    }
    const address = asked
      ? await listen(newServer(), Number(asked))
      : await listen(newServer(), USUAL_PORT).catch(() => listen(newServer(), 0));
    console.log(`\nPlay Tanchi at ${address}  (Ctrl+C stops the server)`);
  } catch (error) {
    console.error(`Cannot serve the game: ${(error as Error).message}. Choose another PORT.`);
    process.exitCode = 1;
  }
}
