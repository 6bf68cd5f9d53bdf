// The one writer of addresses. `address.ts` reads back exactly what is written here.

const hex = (mark: string) => `%${mark.charCodeAt(0).toString(16)}`;

/**
 * As well as what an address needs, what Markdown, templates and chat apps would act on. What follows
 * a percent sign is escaped too, so that the text is not taken for one that was escaped twice.
 */
export const escaped = (text: string) =>
  `${new URLSearchParams({ "": text })}`
    .slice(1)
    .replace(/%25([\da-f])/gi, (_, digit) => `%25${hex(digit)}`)
    .replace(/[+*_.-]/g, (mark) => (mark === "+" ? "%20" : hex(mark)));

export const signed = (code: string, sender: string) => (sender ? `${sender}:${code}` : code);

/** These have only signs that an address may hold, or few others. */
const plainly = (text: string) =>
  encodeURIComponent(text).replaceAll("%2F", "/").replaceAll("%20", ",");

/** The label comes first, so that what a sentence leaves on a link's end cannot become part of it. */
export function queryOf({ label, ...rest }: Record<string, unknown>): string {
  const pair = ([name, value]: [string, unknown]) => {
    if (value === undefined || value === "") return [];
    // Ending in a slash, a map keeps its last cells where a chat would drop a full stop.
    if (name === "map") return `map=${plainly(`${value}`)}/`;
    if (name === "twists") return `twists=${plainly(`${value}`)}`;
    // A code needs no escaping, but the name before it does.
    if (name === "challenge" || name === "replay")
      return `${name}=${`${value}`.replace(/^.*(?=:)/s, escaped)}`;
    return `${name}=${/^[\w-]*$/.test(`${value}`) ? value : escaped(`${value}`)}`;
  };
  return Object.entries({ label, ...rest })
    .flatMap(pair)
    .join("&");
}
