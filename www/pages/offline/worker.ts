// The page's service worker. Pages come from the network when it answers, and name their
// scripts and parts by release, so a visit is never a mix of two releases.

declare const self: ServiceWorkerGlobalScope;
/** Set by the build: each file's address within the scope. */
declare const FILES: string[];
declare const VERSION: string;

const PATIENCE_MS = 3000;
const { scope } = self.registration;
const FAMILY = `tanchi:${scope} `;
const CACHE = FAMILY + VERSION;

/** Pages and all that they run name their release, also after a host has minified or added to them. */
const isEssential = (name: string) => /\.(html|js|css|wasm)\b/.test(name);

const isWhole = async (name: string, response: Response) =>
  response.ok && (!isEssential(name) || (await response.clone().text()).includes(VERSION));

const download = (name: string, cache: RequestCache) =>
  fetch(name, { cache }).catch(() => Response.error());

/** Fetches what the cache lacks, or has wrong. Any app of the origin can change it. */
async function mend(): Promise<void> {
  const fetchIfNeeded = async (name: string) => {
    const cached = await fromCache(name);
    if (cached && (await isWhole(name, cached))) return [];
    // The page has just loaded most parts, and a part's address never has other contents.
    let response = await download(name, name.startsWith("parts/") ? "force-cache" : "no-cache");
    if (!(await isWhole(name, response))) response = await download(name, "reload");
    // A copy, because a response that was redirected may not answer a navigation.
    if (await isWhole(name, response))
      return [[name, new Response(await response.blob(), { headers: response.headers })] as const];
    // A deployment may be half done. It is tried again at the next visit.
    if (isEssential(name)) throw new Error(`${name} is not of this release`);
    return [];
  };
  const files = (await Promise.all(FILES.map(fetchIfNeeded))).flat();
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
}

async function dropOlderCaches(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** A cache that is broken or denied holds nothing. */
async function fromCache(name: string): Promise<Response | undefined> {
  try {
    return await caches.match(name, { cacheName: CACHE });
  } catch {
    return undefined;
  }
}

/** Our file for an address. Some hosts strip `.html`, and a person leaves out a script's version. */
function fileFor(path: string): string | undefined {
  const bare = path.replace(/[?#].*/, "");
  const versioned = /[?&]v=/.test(path) ? path : `${bare}?v=${VERSION}`;
  return [versioned, bare, `${bare || "index"}.html`].find((name) => FILES.includes(name));
}

async function answer(request: Request, name: string): Promise<Response> {
  const cached = await fromCache(name);
  if (!cached || !(await isWhole(name, cached))) {
    // The browser's own cache is one that no other app can clear.
    return fetch(request).catch(() => fetch(name, { cache: "force-cache" }));
  }
  if (request.mode !== "navigate" && request.url === scope + name) return cached;
  const fresh = fetch(request, { cache: "no-cache" }).then((page) =>
    page.status < 500 ? page : cached,
  );
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, cached));
  return Promise.race([fresh.catch(() => cached), late]);
}

self.addEventListener("install", (event) => event.waitUntil(mend().then(() => self.skipWaiting())));
self.addEventListener("message", (event) => event.waitUntil(mend().catch(() => {})));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderCaches()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = fileFor(request.url.slice(scope.length));
  if (name) event.respondWith(answer(request, name));
});

export {};
