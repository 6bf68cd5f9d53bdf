/** Minutes and seconds, such as `2:05`. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const hundredths = (ms: number) => String(Math.floor(ms / 10) % 100).padStart(2, "0");

/** The time of a run, such as `2:05.40`. */
export const runTime = (ms: number) => `${clockTime(ms)}.${hundredths(ms)}`;

/** How one run's time differs from another's, as the two are shown: `−1.20` is faster. */
export function timeGap(ms: number, otherMs: number): string {
  const gap = Math.floor(ms / 10) - Math.floor(otherMs / 10);
  return `${gap < 0 ? "−" : "+"}${(Math.abs(gap) / 100).toFixed(2)}`;
}
