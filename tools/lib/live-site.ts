import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import type { RequestListener, ServerResponse } from "node:http";
import { basename, join, resolve } from "node:path";
import { watch } from "chokidar";
import { filesIn } from "./serve.ts";

const BUILDS = "/builds";
const RELOADER = `<script>new EventSource("${BUILDS}").onmessage = () => location.reload()</script>`;

interface Plan {
  /** What is served. */
  folder: string;
  sources: string[];
  /** A folder among the sources that the build itself writes. */
  generated: string;
  /** Resolves to whether it succeeded. */
  build(): Promise<boolean>;
}

/** A site that is built again whenever a source changes, and whose open pages then reload. */
export async function liveSite({ folder, sources, generated, build }: Plan) {
  const openPages = new Set<ServerResponse>();
  let [isBuilding, isStale] = [false, false];
  async function rebuild(): Promise<void> {
    isStale = true;
    if (isBuilding) return;
    isBuilding = true;
    while (isStale) {
      isStale = false;
      if (!(await build())) console.error("The build failed. Waiting for the next change.");
      else if (!isStale) for (const page of openPages) page.write("data: built\n\n");
    }
    isBuilding = false;
  }

  const ignored = (path: string) => resolve(path).startsWith(resolve(generated));
  // An editor may save in several writes.
  const awaitWriteFinish = { stabilityThreshold: 100, pollInterval: 25 };
  const watcher = watch(sources, { ignored, ignoreInitial: true, awaitWriteFinish });
  await once(watcher.on("all", rebuild), "ready");
  await rebuild();

  const files = filesIn(folder);
  const respond: RequestListener = (request, response) => {
    const path = (request.url ?? "/").replace(/\?.*/, "");
    const page = join(folder, path === "/" ? "index.html" : basename(path));
    if (path === BUILDS) {
      response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
      openPages.add(response.on("close", () => openPages.delete(response)));
    } else if (path === "/sw.js") {
      // A service worker would keep the reloader, and old builds, after this server has gone.
      response.writeHead(404).end();
    } else if (page.endsWith(".html") && existsSync(page)) {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
      response.end(readFileSync(page, "utf8") + RELOADER);
    } else {
      files(request, response);
    }
  };
  return { respond, close: () => watcher.close() };
}
