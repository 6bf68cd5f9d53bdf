import { readdirSync, readFileSync, writeFileSync } from "node:fs";
// Not cpSync and rmSync, which in Node.js 22 to 24 crash on Windows paths with Chinese letters.
import { cp, rm } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { PARTS } from "../../www/engine/needs.ts";
import { FIRST_SCRIPTS, LATER_SCRIPTS, WASM_FILES } from "../../www/pages/parts/files.ts";
import { WORDMARK } from "../../www/ui/wordmark.ts";
import { bundle } from "./bundle.ts";
import { PARTS_FOLDER, RELEASE, writeRelease } from "./release.ts";
import { bundleScripts } from "./scripts.ts";
import { fail, say } from "./shell.ts";
import { buildWasm, readWasm } from "./wasm.ts";

/** What the site is built from. */
export const SOURCES = ["src", "crates", "www", "index.html", "Cargo.toml"];

/** A tripwire for an accident, such as a library bundled whole. It is not a budget. */
export const MOST_BYTES = 340_000;

/** This is a budget, and is never raised: a new feature belongs in a later part. */
export const MOST_FIRST_BYTES = 174_000;

export const MOST_LITE_BYTES = 6000;

export const gzippedSize = (path: string) => gzipSync(readFileSync(path), { level: 9 }).length;

/** The tags for a link's preview picture, which must have a whole address. */
export function previewTags(site = process.env.SITE_URL?.trim()): string {
  if (!site) return "";
  if (!/^https?:\/\/[^?#]+$/i.test(site) || !URL.canParse(site)) {
    fail(`SITE_URL must be the site's http or https address, not "${site}".`);
  }
  const folder = new URL(site.replace(/\/*(index\.html)?$/, "/")).href.replace(
    /[&"]/g,
    (mark) => `&#${mark.charCodeAt(0)};`,
  );
  return `<meta property="og:image" content="${folder}preview.png">
<meta name="twitter:card" content="summary_large_image">`;
}

/** The attribute that names the rooms server of a site that is hosted elsewhere. */
export function serverAttribute(server = process.env.ROOMS_URL?.trim()): string {
  if (!server) return "";
  if (!/^(http|ws)s?:\/\/[^?#"&]+$/i.test(server) || !URL.canParse(server))
    fail(`ROOMS_URL must be the rooms server's http or https address, not "${server}".`);
  return ` server="${server}"`;
}

/** What the page shows while its script is on the way. */
function wordmarkPicture(): string {
  const paths = WORDMARK.strokes.map(
    ([path, width, color]) => `<path d="${path}" stroke-width="${width}" stroke="${color}"/>`,
  );
  return `<svg viewBox="0 0 ${WORDMARK.width} ${WORDMARK.height}" aria-hidden="true">${paths.join("")}</svg>`;
}

const preloads = (...names: string[]) =>
  names
    .map((name) => {
      const kind = name.endsWith(".js") ? '"modulepreload"' : '"preload" as="fetch" crossorigin';
      return `<link rel=${kind} href="${PARTS_FOLDER}/${name}">`;
    })
    .join("\n");

function pages(): Record<string, string> {
  const studio = readFileSync("www/pages/studio.html", "utf8")
    .replaceAll("PARTS", PARTS_FOLDER)
    .replace(
      "<!-- preloads -->",
      preloads(...FIRST_SCRIPTS, ...LATER_SCRIPTS, ...WASM_FILES, "maker.wasm"),
    );
  return {
    "index.html": readFileSync("index.html", "utf8")
      .replace("tanchi-lite.js", `$&?v=${RELEASE}`)
      .replace("<!-- preloads -->", preloads(...FIRST_SCRIPTS, "first.wasm"))
      .replace("<tanchi-snake>", () => `<tanchi-snake${serverAttribute()}>`)
      .replace("<!-- preview -->", () => previewTags())
      .replace("<!-- wordmark -->", wordmarkPicture),
    "embed.html": studio.replace("SCREEN", "embed"),
    "maker.html": studio.replace("SCREEN", "maker"),
  };
}

/** All that a first visit to the page fetches before it can be played. */
export function firstPart(language: "en" | "zh"): string[] {
  const [release] = readdirSync("dist/parts");
  const parts = [...FIRST_SCRIPTS, `${language}.js`, "first.wasm"].map(
    (name) => `parts/${release}/${name}`,
  );
  return ["index.html", "tanchi-lite.js", ...parts].map((path) => `dist/${path}`);
}

export const gzippedSizeOfAll = (paths: string[]) =>
  paths.reduce((sum, path) => sum + gzippedSize(path), 0);

export async function buildSite(): Promise<void> {
  await buildWasm();
  say("Bundling dist/");
  const wasms = [...PARTS, "maker" as const].map((part) => [
    `${PARTS_FOLDER}/${part}.wasm`,
    readWasm(part),
  ]);
  const files = {
    ...pages(),
    ...(await bundleScripts()),
    ...Object.fromEntries(wasms),
    [`${PARTS_FOLDER}/studio.css`]: await bundle("www/pages/studio.css"),
  };
  await rm("dist", { recursive: true, force: true });
  await writeRelease("dist", files);
  writeFileSync("dist/engine.js", await bundle("www/engine/published.ts", { format: "esm" }));
  await cp("www/public", "dist", { recursive: true });

  // Its libraries are CommonJS, and ask for Node.js's own modules by `require`.
  const js =
    'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);';
  const command = {
    platform: "node",
    format: "esm",
    target: "node20",
    minify: false,
    banner: { js },
  } as const;
  writeFileSync("dist/serve.mjs", await bundle("tools/command/main.ts", command), { mode: 0o755 });

  const sizes = {
    "the first part": gzippedSizeOfAll(firstPart("en")),
    "tanchi-lite.js": gzippedSize("dist/tanchi-lite.js"),
    "tanchi.js": gzippedSize("dist/tanchi.js"),
    "engine.js": gzippedSize("dist/engine.js"),
  };
  for (const [name, bytes] of Object.entries(sizes)) {
    console.log(`  ${name.padEnd(16)}${bytes.toLocaleString("en").padStart(7)} bytes gzipped`);
  }
}
