// Names and labels, as they are kept.

export const LONGEST_NAME = 40;
export const LONGEST_LABEL = 80;

/** One line of at most so many characters. */
export function cleanLine(typed: string, most: number): string {
  const start = typed
    .replace(/\p{Cc}/gu, " ")
    .trim()
    .slice(0, 2 * most);
  return [...start].slice(0, most).join("");
}

/** A name as it is kept, whether typed or imported. */
export const cleanName = (typed: string) => cleanLine(typed, LONGEST_NAME);
