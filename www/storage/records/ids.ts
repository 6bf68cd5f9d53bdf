/** FNV-1a. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x1000193);
  return hash >>> 0;
}

/** So that a map of thousands of cells makes a short key. */
export const fingerprint = (text: string) => hashOf(text).toString(36);

/** Long enough that no two of a lifetime's games share one. */
export const newId = () => Math.floor(Math.random() * 2 ** 53).toString(36);
