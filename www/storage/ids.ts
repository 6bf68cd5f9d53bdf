/** FNV-1a, so that a map of thousands of cells makes a short key. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x1000193);
  return (hash >>> 0).toString(36);
}

export const newId = () => fingerprint(`${Date.now()}${Math.random()}`);
