#!/usr/bin/env node
// `npx tanchi`: serves the folder that this is bundled into, or tries or shows a bot.
import { fileURLToPath } from "node:url";
import { serve, siteIn } from "../lib/serve.ts";
import { BOT_USAGE, tryBot } from "./bot.ts";
import { WATCH_USAGE, watchBot } from "./watch.ts";

const USAGE = `Usage: [PORT=8080] tanchi
Serves the game on 127.0.0.1.

${BOT_USAGE}

${WATCH_USAGE}`;

function report(error: Error): void {
  console.error(error.message);
  if (error.cause) console.error(error.cause);
  process.exitCode = 1;
}

const folder = fileURLToPath(new URL(".", import.meta.url));
const [task, ...words] = process.argv.slice(2);
const hasWords = words.length > 0 && !words.includes("--help");
if (task === undefined) await serve(siteIn(folder));
else if (task === "watch" && hasWords) await watchBot(words, folder).catch(report);
else if (task === "bot" && hasWords)
  await tryBot(words, new URL("index.html", import.meta.url).href).catch(report);
else console.log(USAGE);
