import { readdirSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { extname } from "node:path";
import { RELEASE, writeRelease } from "../../../tools/lib/release.ts";

/** Puts the built site in a folder as a new release, in place of what was there. Each of its scripts notes its number as it runs. */
export async function deploy(folder, number) {
  const [built] = readdirSync("dist/parts");
  const paths = readdirSync("dist", { recursive: true }).filter(
    (path) => /^(parts|.*\.html$|tanchi.*\.js$)/.test(path) && extname(path),
  );
  const contentsOf = (path) => {
    const contents = readFileSync(`dist/${path}`);
    if (path.endsWith(".wasm")) return contents;
    const note = path.endsWith(".js") ? `;(window.releases ??= new Set()).add(${number})` : "";
    return `${contents}`.replaceAll(built, RELEASE) + note;
  };
  const files = paths.map((path) => [path.replace(built, RELEASE), contentsOf(path)]);
  await rm(folder, { recursive: true, force: true });
  await writeRelease(folder, Object.fromEntries(files));
}

/** The numbers of the releases that have run in a page. */
export const releasesIn = (page) => page.evaluate(() => [...(window.releases ?? [])]);
