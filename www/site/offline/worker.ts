// The page's service worker. Pages come from the network when it answers, and name their
// scripts by version, so a visit is never a mix of two releases.

declare const self: ServiceWorkerGlobalScope;
/** Set by the build: each file's address within the scope, and its hash. */
declare const FILES: Record<string, string>;
declare const VERSION: string;

const PATIENCE_MS = 3000;
const { scope } = self.registration;
const FAMILY = `tanchi:${scope} `;
const CACHE = FAMILY + VERSION;

async function install(): Promise<void> {
  // A script's hash makes this fail, and be tried again later, while a deployment is half done.
  // Pages have none, because some hosts rewrite them; they must name this version instead.
  const fetchWhole = async ([name, integrity]: [string, string]) => {
    const response = await fetch(name, { cache: "no-cache", integrity });
    const isCurrent = !name.endsWith(".html") || (await response.clone().text()).includes(VERSION);
    if (!response.ok || !isCurrent) throw new Error(`${name} is not of this release`);
    // A copy, because a response that was redirected may not answer a navigation.
    return [name, new Response(await response.blob(), { headers: response.headers })] as const;
  };
  const files = await Promise.all(Object.entries(FILES).map(fetchWhole));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await self.skipWaiting();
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
  return [versioned, bare, `${bare || "index"}.html`].find((name) => Object.hasOwn(FILES, name));
}

async function answer(request: Request, name: string): Promise<Response> {
  const cached = await fromCache(name);
  if (!cached) return fetch(request);
  if (request.mode !== "navigate" && request.url === scope + name) return cached;
  const fresh = fetch(request, { cache: "no-cache" }).then((page) =>
    page.status < 500 ? page : cached,
  );
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, cached));
  return Promise.race([fresh.catch(() => cached), late]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderCaches()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = fileFor(request.url.slice(scope.length));
  if (name) event.respondWith(answer(request, name));
});

export {};
