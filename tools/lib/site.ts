import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
// Not cpSync and rmSync, which in Node.js 22 to 24 crash on Windows paths with Chinese letters.
import { cp, rm } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { WORDMARK } from "../../www/ui/wordmark.ts";
import { bundle, bundleElement } from "./bundle.ts";
import { fail, say } from "./shell.ts";
import { buildWasm } from "./wasm.ts";

/** What the site is built from. */
export const SOURCES = ["src", "crates", "www", "index.html", "Cargo.toml"];

/** A tripwire for an accident, such as a library bundled whole. It is not a budget. */
export const MOST_BYTES = 340_000;

export const gzippedSize = (path: string) => gzipSync(readFileSync(path), { level: 9 }).length;

const sha256 = (text: string) => createHash("sha256").update(text);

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

/** What the page shows while its script is on the way. */
function wordmarkPicture(): string {
  const paths = WORDMARK.strokes.map(
    ([path, width, color]) => `<path d="${path}" stroke-width="${width}" stroke="${color}"/>`,
  );
  return `<svg viewBox="0 0 ${WORDMARK.width} ${WORDMARK.height}" aria-hidden="true">${paths.join("")}</svg>`;
}

/** Writes the pages, their scripts and the service worker that keeps them all offline. */
export async function writePages(folder: string, element: string): Promise<void> {
  const studio = await bundle("www/pages/studio.ts");
  const studioStyles = await bundle("www/pages/studio.css", { plugins: [] });
  const studioPage = readFileSync("www/pages/studio.html", "utf8");
  const pages = {
    "index.html": readFileSync("index.html", "utf8")
      .replace("<!-- preview -->", () => previewTags())
      .replace("<!-- wordmark -->", wordmarkPicture),
    "embed.html": studioPage.replace("SCREEN", "embed"),
    "maker.html": studioPage.replace("SCREEN", "maker"),
  };
  const scripts = { "tanchi.js": element, "studio.js": studio, "studio.css": studioStyles };
  const statics = readdirSync("www/pages/static").filter((name) => name !== "preview.png");
  const contents = statics.map((name) => readFileSync(`www/pages/static/${name}`, "base64"));
  const version = sha256(JSON.stringify([pages, scripts, contents]))
    .digest("hex")
    .slice(0, 10);

  await cp("www/pages/static", folder, { recursive: true });
  const offline = [...Object.keys(pages), ...statics];
  for (const [name, text] of Object.entries(scripts)) {
    // Last, and in a form that no host's minifier removes: the service worker knows a whole file by it.
    const stamp = name.endsWith(".css")
      ? `.shell{--release:"${version}"}`
      : `;typeof URL=="function"&&new URL("tanchi:${version}");`;
    writeFileSync(`${folder}/${name}`, `${text}${stamp}\n`);
    offline.push(`${name}?v=${version}`);
  }
  for (const [name, text] of Object.entries(pages)) {
    writeFileSync(`${folder}/${name}`, text.replace(/(?<=="\w+\.(js|css))"/g, `?v=${version}"`));
  }
  const define = { FILES: JSON.stringify(offline), VERSION: JSON.stringify(version) };
  writeFileSync(`${folder}/sw.js`, await bundle("www/pages/offline/worker.ts", { define }));
}

export async function buildSite(): Promise<void> {
  await buildWasm();
  say("Bundling dist/");
  const element = await bundleElement();
  await rm("dist", { recursive: true, force: true });
  await writePages("dist", element);
  writeFileSync("dist/engine.js", await bundle("www/engine/published.ts", { format: "esm" }));
  await cp("www/public", "dist", { recursive: true });

  const command = { platform: "node", format: "esm", target: "node20", minify: false } as const;
  writeFileSync("dist/serve.mjs", await bundle("tools/command/main.ts", command), { mode: 0o755 });

  for (const file of ["dist/index.html", "dist/tanchi.js", "dist/engine.js", "dist/studio.js"]) {
    console.log(
      `  ${file.padEnd(16)}${gzippedSize(file).toLocaleString("en").padStart(7)} bytes gzipped`,
    );
  }
}
