// The files that a blogger uploads. They are fetched here, because a browser's own download goes round
// the service worker and so would fail offline.

import { zipSync } from "fflate";
import { fetchFile } from "../parts/download.ts";
import { FIRST_SCRIPTS, LATER_SCRIPTS, WASM_FILES } from "../parts/files.ts";

/** Set by the build. */
declare const RELEASE: string;

/** Throws for a file that is missing, or that a deployment has replaced since this page was loaded. */
async function fetchOwn(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetchFile(path.includes("/") ? path : `${path}?v=${RELEASE}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const isOwn = path.endsWith(".txt") || new TextDecoder().decode(bytes).includes(RELEASE);
  if (!isOwn) throw new Error(`${path} is not of this release`);
  return bytes;
}

export const wholeScript = async () => new File([await fetchOwn("tanchi.js")], "tanchi.js");

/** The lite script with all that it may fetch, in a folder. */
export async function zipOfGame(): Promise<File> {
  const parts = [...FIRST_SCRIPTS, ...LATER_SCRIPTS, ...WASM_FILES, "licences.txt"];
  const paths = ["tanchi-lite.js", "tanchi.js", ...parts.map((name) => `parts/${RELEASE}/${name}`)];
  const files = await Promise.all(
    paths.map(async (path) => [`tanchi/${path}`, await fetchOwn(path)]),
  );
  const zip = zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
  return new File([zip], "tanchi.zip", { type: "application/zip" });
}
