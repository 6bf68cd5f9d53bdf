// A release is named by a hash of its files, and has its parts in a folder of that name.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { bundle } from "./bundle.ts";

/** Stands for the name until that is known. */
export const RELEASE = "RELEASE0NAME";

export const PARTS_FOLDER = `parts/${RELEASE}`;

/** Last in a file, and in a form that no host's minifier removes: the service worker knows a whole file by it. */
function stampFor(name: string, release: string): Buffer {
  // In wasm, an empty section of that name.
  if (name.endsWith(".wasm"))
    return Buffer.from([0, release.length + 1, release.length, ...Buffer.from(release)]);
  if (name.endsWith(".css")) return Buffer.from(`.shell{--release:"${release}"}\n`);
  return Buffer.from(
    name.endsWith(".js") ? `;typeof URL=="function"&&new URL("tanchi:${release}");\n` : "",
  );
}

/** A release's files by their paths, with `RELEASE` wherever its name is to stand. */
export type Files = Record<string, string | Buffer>;

/** Writes a release, with the service worker that keeps it offline. */
export async function writeRelease(folder: string, files: Files): Promise<void> {
  const statics = readdirSync("www/pages/static").filter((name) => name !== "preview.png");
  const hash = createHash("sha256");
  for (const name of statics) hash.update(readFileSync(`www/pages/static/${name}`));
  for (const contents of Object.values(files)) hash.update(contents);
  const release = hash.digest("hex").slice(0, 10);
  const named = (text: string) => text.replaceAll(RELEASE, release);

  await cp("www/pages/static", folder, { recursive: true });
  mkdirSync(`${folder}/${named(PARTS_FOLDER)}`, { recursive: true });
  for (const [name, contents] of Object.entries(files)) {
    const bytes = typeof contents === "string" ? Buffer.from(named(contents)) : contents;
    writeFileSync(`${folder}/${named(name)}`, Buffer.concat([bytes, stampFor(name, release)]));
  }
  const offline = [...Object.keys(files), ...statics]
    .filter((name) => name !== "lite.js")
    .map((name) => named(/^[^/]*\.js$/.test(name) ? `${name}?v=${RELEASE}` : name));
  const define = { FILES: JSON.stringify(offline), VERSION: JSON.stringify(release) };
  writeFileSync(`${folder}/sw.js`, await bundle("www/pages/offline/worker.ts", { define }));
}
