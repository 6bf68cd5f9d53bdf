import { readFileSync } from "node:fs";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";

export const OLDEST_BROWSERS = ["chrome96", "firefox113", "safari15.4"];

export const FFLATE_NOTICE = "fflate (c) Arjun Barrett, MIT licence";
export const LIT_NOTICE = "Lit (c) Google LLC, BSD-3-Clause licence";

export const licenceComment = (...notices: string[]) =>
  `/*! Tanchi, MIT licence. Includes ${notices.join("; ")}. */`;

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

/** Bundles an entry as ASCII, which reads the same in a page of any encoding. */
export async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    charset: "ascii",
    // The characters of a tagged template can be escaped only once it is a plain call.
    supported: { "template-literal": false },
    legalComments: "none",
    target: OLDEST_BROWSERS,
    plugins: [cssAsText],
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** The element's script, which does nothing on a server or if it is loaded twice. */
export async function bundleElement(): Promise<string> {
  // Browsers that are too old to play must still be able to read the file, and so to say why.
  const target = [...OLDEST_BROWSERS, "es2017"];
  const parts = [
    await bundle("www/element/too-old.ts", { target }),
    await bundle("www/site/main.ts", { target, inject: ["www/element/private-globals.ts"] }),
  ];
  const isWanted =
    'typeof document=="object"&&typeof customElements=="object"&&!customElements.get("tanchi-snake")';
  const script = parts.map((part) => `if(${isWanted}){${part}}`).join("");
  // With this first line Chromium compiles the script as it downloads, off the main thread.
  return `//# allFunctionsCalledOnLoad\n${licenceComment(LIT_NOTICE, FFLATE_NOTICE)}\n${script}\n`;
}
