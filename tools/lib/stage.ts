// A browser and a gzipping server for dist/, for the benchmarks and the pictures.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { ensureChromium, launchChromium } from "./browsers.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

const POST = `<!doctype html><link rel="icon" href="data:,"><script src="/tanchi.js" defer></script>
<h1>A post</h1><p style="height:400vh">Its game is far below.</p><tanchi-snake></tanchi-snake>`;

/** tsx names functions through this, also those that are sent to the page. */
const NAME_HELPER = "window.__name = (named) => named";

export interface Stage {
  url: string;
  /** The address of a blog post with one element, out of view. */
  post: string;
  /** The same with the lite script. */
  litePost: string;
  /** Runs `use` on a page in a fresh profile. */
  withPage<Result>(
    use: (page: Page) => Promise<Result>,
    options?: BrowserContextOptions,
  ): Promise<Result>;
  /** The same in a profile that keeps its storage on disk, as a person's does. */
  withDisk<Result>(use: (page: Page) => Promise<Result>): Promise<Result>;
  /** Holds back each answer while `use` runs. A page's throttling does not reach its service worker. */
  withDelay<Result>(ms: number, use: () => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export async function openStage(): Promise<Stage> {
  // Beforehand, as a static host does, so that no request waits for it.
  const files = new Map([["/post.html", gzipSync(POST)]]);
  files.set("/lite-post.html", gzipSync(POST.replace("tanchi.js", "tanchi-lite.js")));
  for (const name of readdirSync("dist", { recursive: true, encoding: "utf8" }).filter(extname)) {
    files.set(`/${name.replaceAll("\\", "/")}`, gzipSync(readFileSync(`dist/${name}`)));
  }
  let delayMs = 0;
  const server = createServer(async (request, response) => {
    if (delayMs) await setTimeout(delayMs);
    const path = new URL(request.url ?? "", "http://host").pathname.replace(/\/$/, "/index.html");
    response.writeHead(200, {
      "content-type": TYPES[extname(path)] ?? "text/html",
      "content-encoding": "gzip",
    });
    // Any other address is an empty page of the same origin.
    response.end(files.get(path) ?? gzipSync("<!doctype html>"));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await launchChromium();
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return {
    url,
    post: `${url}post.html`,
    litePost: `${url}lite-post.html`,
    async withPage(use, options) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
      await page.addInitScript(NAME_HELPER);
      return use(page).finally(() => page.close());
    },
    async withDisk(use) {
      const context = await chromium.launchPersistentContext("", {
        executablePath: ensureChromium(),
      });
      await context.addInitScript(NAME_HELPER);
      return use(await context.newPage()).finally(() => context.close());
    },
    withDelay(ms, use) {
      delayMs = ms;
      return use().finally(() => {
        delayMs = 0;
      });
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export async function openGame(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.evaluate(() => document.querySelector("tanchi-snake")?.ready);
}
