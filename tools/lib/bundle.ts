// Bundles what is not the element's: the engine, the command, the service worker and style sheets.
import { type BuildOptions, build } from "esbuild";
import { licencesOf } from "./licences.ts";

export const OLDEST_BROWSERS = ["chrome96", "firefox113", "safari15.4"];

/** A file that can travel alone, and so carries its licences, after any line that names its interpreter. */
export async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    charset: "ascii",
    legalComments: "none",
    target: OLDEST_BROWSERS,
    ...options,
    write: false,
    metafile: true,
  });
  const sizes = Object.values(metafile.outputs).flatMap((file) => Object.entries(file.inputs));
  const licences = licencesOf(
    sizes.flatMap(([path, { bytesInOutput }]) => (bytesInOutput ? path : [])),
  );
  const code = outputFiles.map((file) => file.text).join("");
  return code.replace(/^(#!.*\n)?/, (first) => `${first}${licences}\n`);
}
