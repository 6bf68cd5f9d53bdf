// Bundles the element's scripts: whole, lite, and in parts. Rollup does it, because it leaves what a
// later part shares with the first in the first, where esbuild would make a file for each overlap.
import { relative, resolve } from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { transform } from "esbuild";
import {
  type GetManualChunk,
  type InputOptions,
  type OutputOptions,
  type Plugin,
  rollup,
} from "rollup";
import { minify } from "terser";
import { PARTS } from "../../www/engine/needs.ts";
import { OLDEST_BROWSERS } from "./bundle.ts";
import { licencesOf } from "./licences.ts";
import { lower, withoutConst } from "./lower.ts";
import { PARTS_FOLDER, RELEASE } from "./release.ts";
import { fail } from "./shell.ts";
import { withoutTexts } from "./texts.ts";
import { ELEMENTS_WASM, pack, readWasm } from "./wasm.ts";

/** With this first line Chromium compiles a script as it downloads, off the main thread. */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad";

const pathOf = (id: string) => relative(".", id).replaceAll("\\", "/");

const sources = (): Plugin => {
  const wasmBytes = Object.fromEntries(PARTS.map((part) => [part, readWasm(part).length]));
  const define = { RELEASE: `"${RELEASE}"`, WASM_BYTES: JSON.stringify(wasmBytes) };
  return {
    name: "sources",
    async transform(code, id) {
      const path = pathOf(id);
      if (path.endsWith(".css")) {
        const sheet = await transform(code, {
          loader: "css",
          minify: true,
          target: OLDEST_BROWSERS,
        });
        return `const sheetText = ${JSON.stringify(sheet.code.trim())}; export default sheetText`;
      }
      if (path.includes("node_modules/")) {
        const globals = JSON.stringify(resolve("www/core/element/private-globals.ts"));
        return code.includes("globalThis") ? `import { globalThis } from ${globals};${code}` : null;
      }
      if (!path.endsWith(".ts")) return null;
      // The indentation of a template means nothing in the page, and is a kilobyte even gzipped.
      const flush = /^www\/(ui|core\/views|features)\//.test(path)
        ? code.replace(/\n +/g, "\n")
        : code;
      const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } };
      return (await transform(flush, { loader: "ts", target: "es2022", define, tsconfigRaw })).code;
    },
  };
};

interface Chunk {
  name: string;
  code: string;
  inputs: string[];
}

async function compile(input: InputOptions, output: OutputOptions): Promise<Chunk[]> {
  const bundle = await rollup({
    ...input,
    plugins: [nodeResolve({ browser: true }), sources(), input.plugins],
    onwarn: ({ message }) => fail(message),
  });
  const { output: files } = await bundle.generate(output);
  await bundle.close();
  return files.flatMap((file) => {
    if (file.type !== "chunk") return [];
    const used = Object.entries(file.modules).filter(([, module]) => module.renderedLength);
    return { name: file.fileName, code: file.code, inputs: used.map(([id]) => pathOf(id)) };
  });
}

/** The constants that hold wasm, a style sheet or words, as Rollup numbers them. */
const TEXTS = /^(packedPayload|unpackerText|sheetText|en|zh)(?![a-z])/;

/** Minifiers leave a tagged template as it is, since its tag might read the raw text. Lit's does not. */
const inAscii = (code: string) =>
  code.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** As ASCII, which reads the same in a page of any encoding. A module is always read as UTF-8. */
async function shrink(code: string, isModule: boolean): Promise<string> {
  const lowered = await transform(code, {
    // Browsers that are too old to play must still be able to read a script, and so to say why.
    target: [...OLDEST_BROWSERS, ...(isModule ? [] : ["es2017"])],
    // None of our code has an async generator, for whose sake each `yield*` would be lowered.
    supported: { "dynamic-import": true, "async-generator": true },
    format: "esm",
    charset: isModule ? "utf8" : "ascii",
    legalComments: "none",
  });
  // Terser's output gzips to some 4 KB less than esbuild's.
  const { code: small = "" } = await minify(withoutConst(lowered.code), {
    ecma: isModule ? 2020 : 2017,
    module: isModule,
    toplevel: true,
    // It would move each text to where it is used, and away from those that are like it.
    compress: { passes: 2, ...(!isModule && { top_retain: TEXTS }) },
    format: { ascii_only: !isModule, comments: /vite-ignore|webpackIgnore/ },
  });
  return isModule ? small : `(()=>{${inAscii(small)}})();`;
}

/** None of our own files but the entry does anything by being imported into a lite script. */
const LEAN = { moduleSideEffects: false };

async function classic(
  entry: string,
  options: InputOptions = {},
  rewrite = async (code: string) => code,
) {
  const [chunk, ...others] = await compile({ input: entry, ...options }, {});
  if (!chunk || others.length) fail(`${entry} does not make one file.`);
  return { code: await shrink(await rewrite(chunk.code), false), inputs: chunk.inputs };
}

/** The unpacker, style sheets, and then the words of each language. */
const KINDS = [
  /generated\/packed\.ts$/,
  /\.css$/,
  /^www\/.*\/zh(-\w+)?\.ts$/,
  /^www\/.*\/en(-\w+)?\.ts$/,
];

const LATER_FEATURES = "www/pages/later-features.ts";

/** A module that is only this statement shows where the later features begin in the bundle. */
const DIVIDE = "laterFeaturesBeginHere();";

/** The later features become a function, and their texts go into the payload beside the wasm. */
async function withPayload(bundle: string): Promise<string> {
  const [first, later] = bundle.split(DIVIDE);
  if (!later) fail("The bundle has no later features.");
  const { code, text } = withoutTexts(later, "addLaterFeatures");
  return `const packedPayload = "${await pack(ELEMENTS_WASM, text)}";\n${first}\n${code}`;
}

async function bundleWhole(entry: string) {
  const inputs = (await compile({ input: entry }, {})).flatMap(({ inputs }) => inputs);
  // Gzip sees only 32 KB back, so files of a kind are put together. None has any side effect.
  const grouped = KINDS.flatMap((kind) => inputs.filter((path) => kind.test(path)));
  const ids = [
    ...[...grouped, entry].map((path) => resolve(path)),
    "divide",
    resolve(LATER_FEATURES),
  ];
  const modules: Record<string, string> = {
    whole: ids.map((id) => `import ${JSON.stringify(id)};`).join(""),
    divide: DIVIDE,
  };
  const madeUp: Plugin = {
    name: "made-up",
    resolveId: (id) => (id in modules ? id : null),
    load: (id) => modules[id],
  };
  return classic("whole", { plugins: [madeUp] }, async (code) => lower(await withPayload(code)));
}

const IN_A_PAGE = 'typeof document=="object"&&typeof customElements=="object"';
const KNOWN = 'customElements.get("tanchi-snake")';

/** It does nothing on a server, in a browser that is too old, or unless `isWanted`. */
const guarded = (tooOld: string, isWanted: string, code: string) =>
  `if(${IN_A_PAGE}){if(!${KNOWN}){${tooOld}}if(${isWanted}){${code}}}\n`;

const SEE_LICENCES = (path: string) => `/*! Tanchi, MIT licence. See ${path}licences.txt. */`;

const GAME = "www/pages/parts/game.ts";

/** What each of the parts' scripts is built from. A kind of game has a part and an entry of its own name. */
const PART_SCRIPTS = {
  [GAME]: "game.js",
  "www/core/text/en.ts": "en.js",
  "www/core/text/zh.ts": "zh.js",
  "www/features/index.ts": "features.js",
  "www/features/rest.ts": "rest.js",
  ...Object.fromEntries(PARTS.map((part) => [`www/features/${part}-part.ts`, `${part}.js`])),
  "www/pages/studio.ts": "studio.js",
};

/**
 * The first part's script is three files, by the layers of www. Files share a link evenly, so it
 * then comes well before its wasm, and the element is made in the meantime.
 */
const LAYERS = {
  storage: /^www\/(engine|lib|storage)\/|node_modules\/(idb|valibot)\//,
  ui: /\.css$|^www\/(ui|core\/(text|audio|model|queries|element\/private-globals))|node_modules\/@?lit/,
};

const layerOf: GetManualChunk = (id, { getModuleInfo }) => {
  const first = new Set([resolve(GAME)]);
  for (const each of first)
    for (const next of getModuleInfo(each)?.importedIds ?? []) first.add(next);
  return first.has(id)
    ? Object.entries(LAYERS).find(([, paths]) => paths.test(pathOf(id)))?.[0]
    : undefined;
};

async function bundleParts(): Promise<Record<string, string>> {
  const nameOf = ({ name, moduleIds }: { name: string; moduleIds: string[] }) =>
    Object.entries(PART_SCRIPTS).find(([entry]) => moduleIds.map(pathOf).includes(entry))?.[1] ??
    (name in LAYERS ? "[name].js" : "shared-[name].js");
  const chunks = await compile(
    {
      input: [GAME, "www/pages/studio.ts"],
      preserveEntrySignatures: "allow-extension",
    },
    {
      entryFileNames: nameOf,
      chunkFileNames: nameOf,
      hoistTransitiveImports: false,
      manualChunks: layerOf,
    },
  );
  // Another file would be another round trip, and one that could not be tried again.
  const stray = chunks.find(({ name }) => name.startsWith("shared-"));
  if (stray)
    fail(`Later parts share ${stray.inputs.join(", ")}, which the first must then import.`);
  const files = { "licences.txt": `${licencesOf(chunks.flatMap(({ inputs }) => inputs))}\n` };
  for (const { name, code } of chunks) {
    const head = [/^(game|storage|ui)\./.test(name) && COMPILE_AT_ONCE, SEE_LICENCES("")].filter(
      Boolean,
    );
    Object.assign(files, { [name]: [...head, await shrink(code, true), ""].join("\n") });
  }
  return files;
}

/** The same as the lite script, with imports that a bundler can follow. */
async function bundleLiteModule(tooOld: string): Promise<string> {
  const paths = { "../parts/game.ts": `./${PARTS_FOLDER}/game.js`, "../tanchi.ts": "./tanchi.js" };
  const options = {
    external: Object.keys(paths),
    makeAbsoluteExternalsRelative: false,
    treeshake: LEAN,
  };
  const [chunk] = await compile({ input: "www/pages/lite/module.ts", ...options }, { paths });
  return guarded(tooOld, `!${KNOWN}`, await shrink(chunk?.code ?? "", false));
}

/** By their paths in the site. */
export async function bundleScripts(): Promise<Record<string, string>> {
  const { code: tooOld } = await classic("www/core/element/too-old.ts");
  const whole = await bundleWhole("www/pages/tanchi.ts");
  const lite = await classic("www/pages/lite/script.ts", { treeshake: LEAN });
  const parts = Object.entries(await bundleParts());
  const notice = SEE_LICENCES(`${PARTS_FOLDER}/`);
  // The lite script defines the element, and then waits for a game.
  const isWholeWanted = `!${KNOWN}||${KNOWN}.takeGame`;
  return {
    "tanchi.js": `${COMPILE_AT_ONCE}\n${licencesOf(whole.inputs)}\n${guarded(tooOld, isWholeWanted, whole.code)}`,
    "tanchi-lite.js": `${notice}\n${guarded(tooOld, `!${KNOWN}`, lite.code)}`,
    "lite.js": `${notice}\n${await bundleLiteModule(tooOld)}`,
    ...Object.fromEntries(parts.map(([name, text]) => [`${PARTS_FOLDER}/${name}`, text])),
  };
}
