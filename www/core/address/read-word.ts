/** An element, or a snippet's tag that has been read. */
export type Tagged = Pick<Element, "getAttribute" | "hasAttribute">;

/** An attribute without its spaces, letter case and full-width forms; blank counts as absent. */
export function readWord(host: Tagged, name: string): string | undefined {
  return host.getAttribute(name)?.normalize("NFKC").trim().toLowerCase() || undefined;
}
