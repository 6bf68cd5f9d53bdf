import { readFileSync } from "node:fs";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { minify } from "terser";
import { cratesOf, licenceComment, type Part, packagesOf } from "./licences.ts";
import { WASMS } from "./wasm.ts";

export const OLDEST_BROWSERS = ["chrome96", "firefox113", "safari15.4"];

/** Lets a module import a style sheet as minified text. */
const cssAsText: Plugin = {
  name: "css-as-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: "css", minify: true, target: OLDEST_BROWSERS } as const;
      const { code } = await transform(readFileSync(path, "utf8"), options);
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/** The indentation of a template means nothing in the page, and is a kilobyte even gzipped. */
const flushTemplates: Plugin = {
  name: "flush-templates",
  setup({ onLoad }) {
    onLoad({ filter: /www[\\/](ui|core[\\/]views|features)[\\/].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\n +/g, "\n"),
      loader: "ts",
    }));
  },
};

const crates = new Map<string, Part[]>();

/** The licences of all that went into some bundles. */
function licencesOf(...bundles: Bundled[]): string {
  const inputs = bundles.flatMap((each) => each.inputs);
  const wasms = WASMS.filter(([folder]) => inputs.includes(`${folder}/deflated.ts`));
  for (const [, name] of wasms) crates.set(name, crates.get(name) ?? cratesOf(name));
  const linked = wasms.flatMap(([, name]) => crates.get(name) ?? []);
  return licenceComment([...packagesOf(inputs), ...linked], wasms.length > 0);
}

interface Bundled {
  code: string;
  inputs: string[];
}

/** Bundles an entry as ASCII, which reads the same in a page of any encoding. */
async function compile(entry: string, options: BuildOptions): Promise<Bundled> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    charset: "ascii",
    // The characters of a tagged template can be escaped only once it is a plain call.
    supported: { "template-literal": false },
    legalComments: "none",
    target: OLDEST_BROWSERS,
    plugins: [cssAsText, flushTemplates],
    ...options,
    write: false,
    metafile: true,
  });
  const sizes = Object.values(metafile.outputs).flatMap((file) => Object.entries(file.inputs));
  return {
    code: outputFiles.map((file) => file.text).join(""),
    inputs: sizes.flatMap(([path, { bytesInOutput }]) => (bytesInOutput ? path : [])),
  };
}

/** A file that can travel alone, and so carries its licences, after any line that names its interpreter. */
export async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const bundled = await compile(entry, options);
  return bundled.code.replace(/^(#!.*\n)?/, (first) => `${first}${licencesOf(bundled)}\n`);
}

/** The element's script, which does nothing on a server or if it is loaded twice. */
export async function bundleElement(): Promise<string> {
  // Browsers that are too old to play must still be able to read the file, and so to say why.
  const target = [...OLDEST_BROWSERS, "es2017"];
  const inject = ["www/core/element/private-globals.ts"];
  const parts = [
    await compile("www/core/element/too-old.ts", { target }),
    await compile("www/pages/tanchi.ts", { target, inject }),
  ];
  const isWanted =
    'typeof document=="object"&&typeof customElements=="object"&&!customElements.get("tanchi-snake")';
  const script = parts.map((part) => `if(${isWanted}){${part.code}}`).join("");
  // Terser's output gzips to some 4 KB less than esbuild's.
  const { code } = await minify(script, {
    ecma: 2017,
    compress: { passes: 2 },
    format: { ascii_only: true },
  });
  // With this first line Chromium compiles the script as it downloads, off the main thread.
  return `//# allFunctionsCalledOnLoad\n${licencesOf(...parts)}\n${code}\n`;
}
