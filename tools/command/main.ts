#!/usr/bin/env node
// `npx tanchi`: serves the folder that this is bundled into with its rooms, or tries or shows a bot.
import { fileURLToPath } from "node:url";
import { SERVER_USAGE } from "../server/flags.ts";
import { serveWithRooms } from "../server/main.ts";
import { BOT_USAGE, tryBot } from "./bot.ts";
import { WATCH_USAGE, watchBot } from "./watch.ts";

const USAGE = `${SERVER_USAGE}

${BOT_USAGE}

${WATCH_USAGE}`;

function report(error: Error): void {
  console.error(error.message);
  if (error.cause) console.error(error.cause);
  process.exitCode = 1;
}

const folder = fileURLToPath(new URL(".", import.meta.url));
const args = process.argv.slice(2);
const [task = "--", ...words] = args;
const wantsHelp = args.includes("--help");
const hasWords = words.length > 0 && !wantsHelp;
if (task.startsWith("--") && !wantsHelp) await serveWithRooms(folder, args).catch(report);
else if (task === "watch" && hasWords) await watchBot(words, folder).catch(report);
else if (task === "bot" && hasWords)
  await tryBot(words, new URL("index.html", import.meta.url).href).catch(report);
else console.log(USAGE);
