// Whose saved game is whose: each element of each post has a slot for each set of options.
// The id of every game saved there begins with the slot.
import { fingerprint } from "./ids.ts";

/** Blogs without tidy addresses tell their posts apart by one of these. */
const POST_PARAMETERS = ["p", "page_id", "id", "post", "cid", "tid", "title"];

/** Every slot's name has a place for these. Never add to them: saved games would be left behind. */
const VERSION_1_OPTIONS = "mode seed level cols rows wrap foods map date".split(" ");

/**
 * @param element its id, or else its place among the page's elements
 * @param options the option attributes that it has: each one's text, or true if that is blank
 */
export function slotOf(
  { pathname, search }: Pick<URL, "pathname" | "search">,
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
  const path = pathname.replace(/index\.html$/, "");
  return JSON.stringify([path, element, fingerprint(details.join())]);
}
