// Whose saved game is whose: each element of each post has a slot for each set of options.
// The id of every game saved there begins with the slot.
import { fingerprint } from "./ids.ts";

/** Blogs without tidy addresses tell their posts apart by one of these. */
const POST_PARAMETERS = ["p", "page_id", "id", "post", "cid", "tid", "title"];

/** Every slot's name has a place for these. Never add to them: saved games would be left behind. */
const VERSION_1_OPTIONS = "mode seed level cols rows wrap foods map date".split(" ");

/** The post that a site which routes by its fragment is showing, or else nothing. */
function routeOf(hash: string): string {
  const [, path = "", search] = /^#([!/][^?&]*)(\?.*)?/.exec(hash) ?? [];
  const query = new URLSearchParams(search);
  // A word there is more likely a heading within the post, as docsify has it.
  const numbers = POST_PARAMETERS.flatMap((name) => /^\d+$/.exec(query.get(name) ?? "") ?? []);
  return [path.replace(/^!|\/$/g, ""), ...numbers].join("?").replace(/^./, "#$&");
}

export const isInSlot = (id: string, slot: string) => id === slot || id.startsWith(`${slot}|`);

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
  const laterOptions = Object.keys(options).filter((name) => !VERSION_1_OPTIONS.includes(name));
  const details = [
    ...POST_PARAMETERS.map((name) => query.get(name)),
    ...VERSION_1_OPTIONS.map((name) => options[name] ?? false),
    ...laterOptions.sort().map((name) => `${name}=${options[name]}`),
  ];
  const path = pathname.replace(/index\.html$/, "") + routeOf(hash);
  return JSON.stringify([path, element, fingerprint(details.join())]);
}

/** The slot that an earlier release, which knew nothing of routes, gave the same element. */
export const withoutRoute = (slot: string) => slot.replace(/^(\["[^#"]*)#(?:[^"\\]|\\.)*"/, '$1"');
