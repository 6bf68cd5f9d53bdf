// What a tab remembers through a reload. With storage blocked it lasts as long as the page.

const known = new Map<string, string | undefined>();

export function recall(key: string): string | undefined {
  try {
    return known.get(key) ?? sessionStorage[`tanchi ${key}`];
  } catch {
    return undefined;
  }
}

export function remember(key: string, value?: string): void {
  known.set(key, value);
  try {
    if (value) sessionStorage[`tanchi ${key}`] = value;
    else sessionStorage.removeItem(`tanchi ${key}`);
  } catch {}
}
