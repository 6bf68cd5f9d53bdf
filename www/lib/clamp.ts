export const clamp = (least: number, value: number, most: number) =>
  Math.max(least, Math.min(value, most));
