// Who is asking, and for which room.
import ipaddr from "ipaddr.js";
import { readRoomName } from "../../www/features/rooms/name.ts";
import type { Flags } from "./flags.ts";

/** A page is of the site itself if it came from the host that it is now asking. */
export function isAllowed(
  origin: string | null | undefined,
  host: string | null | undefined,
  flags: Flags,
): boolean {
  if (!origin || !URL.canParse(origin)) return false;
  return flags.origins.includes(origin) || new URL(origin).host === host?.toLowerCase();
}

/** What limits are counted by. One IPv6 household has a whole /64. */
export function addressOf(peer: string, forwarded: string | null, flags: Flags): string {
  // Only the last was written by our own proxy.
  const typed = (flags.isBehindProxy && forwarded?.split(",").at(-1)?.trim()) || peer;
  if (!ipaddr.isValid(typed)) return peer;
  const address = ipaddr.process(typed);
  return `${address.toByteArray().slice(0, 8)}`;
}

/** Only as a page writes it, so that a proxy sends all of one room to one server. */
export function roomIn(address: string): string | undefined {
  const [, written] = /^\/rooms\/([^/]+)$/.exec(new URL(address).pathname) ?? [];
  const name = readRoomName(new URLSearchParams(`name=${written ?? ""}`).get("name") ?? "");
  return name && encodeURIComponent(name) === written ? name : undefined;
}
