// `tanchi watch FILE`: shows a bot playing in the browser, and starts again whenever it is saved.
import { watch } from "node:fs";
import type { ServerResponse } from "node:http";
import { basename, dirname, resolve } from "node:path";
import { writtenAttribute } from "../../www/core/address/tag-writer.ts";
import { OPTION_NAMES } from "../../www/engine/catalogue.ts";
import { Game } from "../../www/engine/index.ts";
import { loadEngine } from "../../www/engine/standalone.ts";
import { filesIn, serve } from "../lib/serve.ts";
import { readWords } from "./words.ts";

export const WATCH_USAGE = `Usage: [PORT=8080] tanchi watch FILE [options]
Serves a page on which that bot plays, and reloads it when the file is saved.
With --mode duel --players 2 you play against it with the arrow keys.`;

/** An editor may write a file in several steps. */
const SETTLING_MS = 100;
const SCRIPT = /\.m?js$/;

const pageFor = (file: string, attributes: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Tanchi</title>
<link rel="icon" href="data:,">
<body style="margin:0">
<pre role="alert" style="margin:1em;white-space:pre-wrap" hidden></pre>
<tanchi-snake${attributes} style="width:100%;height:100vh"></tanchi-snake>
<script src="/tanchi.js"></script>
<script type="module">
  new EventSource("/saved").onmessage = () => location.reload();
  const [alert, game] = document.querySelectorAll("pre, tanchi-snake");
  try {
    const module = await import("/bot/${encodeURIComponent(file)}");
    const bot = module.default ?? module.bot;
    if (typeof bot !== "function") throw new Error('The file must "export default" a function.');
    game.bot = bot;
    await game.ready;
    game.reset();
    game.focus();
    if (game.state().players < 2) game.start();
  } catch (error) {
    Object.assign(alert, { hidden: false, textContent: "The bot could not be loaded. " + error });
  }
</script>
</html>`;

export async function watchBot(words: string[], site: string): Promise<void> {
  const { file, values } = readWords(words, [...OPTION_NAMES], WATCH_USAGE);
  await loadEngine();
  // So that a wrong option is named here, and not in the page.
  new Game(values).free();
  const attributes = Object.entries({ mode: "classic", ...values }).map(([name, value]) =>
    writtenAttribute(name, `${value}`),
  );
  const [page, folder] = [pageFor(basename(file), attributes.join("")), dirname(resolve(file))];
  const [ours, theirs] = [filesIn(site), filesIn(folder)];
  const pages = new Set<ServerResponse>();

  await serve((request, response) => {
    const [path = "/"] = request.url?.split("?") ?? [];
    if (path === "/") {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
    } else if (path === "/saved") {
      response.writeHead(200, { "content-type": "text/event-stream" }).write(":\n\n");
      pages.add(response.on("close", () => pages.delete(response)));
    } else if (path.startsWith("/bot/") && SCRIPT.test(path)) {
      // Its other modules too, but nothing else that lies in its folder.
      theirs(Object.assign(request, { url: path.slice("/bot".length) }), response);
    } else {
      ours(request, response);
    }
  });

  let timer: NodeJS.Timeout | undefined;
  const reload = () => {
    for (const open of pages) open.write("data: saved\n\n");
  };
  // The folder, since many editors save by putting a new file in the old one's place.
  watch(folder, (_, name) => {
    if (!SCRIPT.test(name ?? "")) return;
    clearTimeout(timer);
    timer = setTimeout(reload, SETTLING_MS);
  }).unref();
}
