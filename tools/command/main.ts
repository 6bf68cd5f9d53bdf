#!/usr/bin/env node
// `npx tanchi`: serves the folder that this is bundled into, or tries a bot. Includes sirv,
// (c) Luke Edwards, MIT, and fflate, (c) Arjun Barrett, MIT.
import { fileURLToPath } from "node:url";
import { filesIn, serve } from "../lib/serve.ts";
import { BOT_USAGE, tryBot } from "./bot.ts";

const USAGE = `Usage: [PORT=8080] tanchi
Serves the game on 127.0.0.1.

${BOT_USAGE}`;

const [task, ...words] = process.argv.slice(2);
if (task === undefined) {
  await serve(filesIn(fileURLToPath(new URL(".", import.meta.url))));
} else if (task === "bot" && words.length && !words.includes("--help")) {
  await tryBot(words, new URL("index.html", import.meta.url).href).catch((error: Error) => {
    console.error(error.message);
    if (error.cause) console.error(error.cause);
    process.exitCode = 1;
  });
} else {
  console.log(USAGE);
}
