// What the English sentences are built from.
export const count = (number: number, thing: string) =>
  `${number} ${thing}${number === 1 ? "" : "s"}`;
