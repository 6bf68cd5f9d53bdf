/** The player's own date, `back` days before `now`, as `YYYY-MM-DD`. */
export function localDate(back = 0, now = new Date()): string {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - back);
  return new Date(day).toISOString().slice(0, 10);
}
