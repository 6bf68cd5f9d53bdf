// Whose saved game is whose: each element of each post has a slot for each set of options.
// The id of every game saved there begins with the slot.
import { Collection } from "./database/collection.ts";
import { optionsInSlot, upgradeSave, withoutRoute } from "./migrations/saves.ts";
import { fingerprint } from "./records/ids.ts";
import type { Save, StoredSave } from "./records/saves.ts";

/** Blogs without tidy addresses tell their posts apart by one of these. */
const POST_PARAMETERS = ["p", "page_id", "id", "post", "cid", "tid", "title"];

/** The post that a site which routes by its fragment is showing, or else nothing. */
function routeOf(hash: string): string {
  const [, path = "", search] = /^#([!/][^?&]*)(\?.*)?/.exec(hash) ?? [];
  const query = new URLSearchParams(search);
  // A word as the `id` is more likely a heading within the post, as docsify has it.
  if (!/^(\d+|[\da-f-]{12,})$/.test(`${query.get("id")}`)) query.delete("id");
  const names = POST_PARAMETERS.flatMap((name) => query.get(name) || []);
  return [path.replace(/^!|\/$/g, ""), ...names].join("?").replace(/^./, "#$&");
}

/**
 * @param element its id, or else its place among the page's elements
 * @param options the option attributes that it has: each one's text, or true if that is blank
 */
export function slotOf(
  { pathname, search, hash = "" }: Pick<URL, "pathname" | "search"> & { hash?: string },
  element: string | number | undefined,
  options: Record<string, string | true>,
): string {
  const query = new URLSearchParams(search);
  const details = [...POST_PARAMETERS.map((name) => query.get(name)), ...optionsInSlot(options)];
  const path = pathname.replace(/index\.html$/, "") + routeOf(hash);
  return JSON.stringify([path, element, fingerprint(details.join())]);
}

export interface SavedGame {
  id: string;
  save: Save;
}

export class Saves extends Collection<StoredSave> {
  /** The newest first. */
  inSlot(...slots: string[]): SavedGame[] {
    return this.entries()
      .filter(([id]) => slots.some((slot) => id === slot || id.startsWith(`${slot}|`)))
      .map(([id, save]) => ({ id, save: upgradeSave(save) }))
      .sort((a, b) => b.save.at - a.save.at);
  }

  /** With those that may be any post's, which are offered and never put back unasked. */
  onOffer(slot: string): SavedGame[] {
    return this.inSlot(slot, withoutRoute(slot));
  }
}
