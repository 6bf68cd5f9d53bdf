import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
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
