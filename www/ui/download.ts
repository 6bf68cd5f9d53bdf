/** Long enough for a browser that asks where to save. */
const KEEP_MS = 60_000;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
