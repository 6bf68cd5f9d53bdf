// Which server an element uses, and whether that has rooms for it.
import type { Page } from "../../core/model/index.ts";

const PATIENCE_MS = 8000;

export type Obstacle = "no-rooms" | "not-allowed" | "unreachable";

/** The folder of the server that the page names, or else its own. False if what it names is no use. */
export function serverOf(page: Page): URL | false | undefined {
  const typed = page
    .typed("server")
    .trim()
    .replace(/^ws/i, (ws, _, all) => (/^wss?:/i.test(all) ? "http" : ws));
  if (!typed)
    return page.isOwn && /^http/.test(page.address) ? new URL(".", page.address) : undefined;
  try {
    const server = new URL(/^\.*\/|:\/\//.test(typed) ? typed : `//${typed}`, page.address);
    const folder = server.pathname.replace(/\/*(\/rooms\/?|\/index\.html)?$/, "/");
    // A browser lets an https page use plain http only on the reader's own machine.
    const isBlocked =
      page.address.startsWith("https") && server.protocol === "http:" && !isLocal(server.href);
    return /^https?:$/.test(server.protocol) && !isBlocked && new URL(folder, server);
  } catch {
    return false;
  }
}

export const isLocal = (address: string) =>
  /^\w+:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(address);

/** Resolves to what stands in the way, if anything. */
export async function askServer(server: URL | undefined): Promise<Obstacle | undefined> {
  if (!server) return "no-rooms";
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const response = await fetch(new URL("rooms", server), { signal: patience.signal }).catch(
    () => {},
  );
  if (!response || response.status >= 500) return "unreachable";
  // A static host has a page of its own to answer with.
  const { isAllowed } = (await response.json().catch(() => {})) ?? {};
  return isAllowed ? undefined : isAllowed === false ? "not-allowed" : "no-rooms";
}
