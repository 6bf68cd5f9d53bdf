// The entry of dist/tanchi-lite.js. It asks for all that a game needs in one round.

import type { Language } from "../../core/text/language.ts";
import { type Part, partsFor } from "../../engine/needs.ts";
import { keepInstallPrompt } from "../../lib/install-prompt.ts";
import { isOwnPage } from "../../lib/own-page.ts";
import { fetchFile } from "../parts/download.ts";
import { FIRST_SCRIPTS, GRID_SCRIPTS } from "../parts/files.ts";
import type * as FirstPart from "../parts/game.ts";
import { startLite } from "./lite.ts";

/** Set by the build. */
declare const RELEASE: string;

const own = (document.currentScript ??
  document.querySelector('script[src*="tanchi-lite"]')) as HTMLScriptElement | null;

// Read now, because a relative `src` leads elsewhere once a site has swapped its page.
const ownAddress = own?.src || document.baseURI;

const beside = (path: string) => new URL(path, ownAddress).href;

const inParts = (name: string) => beside(`parts/${RELEASE}/${name}`);

/** The first part's script hears of a failure when it comes to use the file. */
function begun<Value>(loading: Promise<Value>): Promise<Value> {
  loading.catch(() => {});
  return loading;
}

async function loadParts(language: Language, part: Part): Promise<void> {
  const parts = partsFor(part);
  const wasms = parts.map((name) => [name, begun(fetchFile(inParts(`${name}.wasm`)))]);
  const later = {
    first: [`${language}.js`],
    solo: [`${language}.js`, "features.js"],
    rest: GRID_SCRIPTS,
    puzzle: [...GRID_SCRIPTS, "puzzle.js"],
    endless: [...GRID_SCRIPTS, "endless.js"],
    room: [...GRID_SCRIPTS, "room.js"],
  };
  for (const name of [...FIRST_SCRIPTS, ...later[part]]) begun(import(inParts(name)));
  const game: typeof FirstPart = await import(inParts("game.js"));
  await game.prepare(language, part, Object.fromEntries(wasms));
  game.startGame();
}

/** An import needs no Trusted Types policy, and a script element needs no leave from another origin. */
function loadWhole(): Promise<unknown> {
  const src = beside(`tanchi.js?v=${RELEASE}`);
  const byElement = () =>
    new Promise((onload, onerror) => {
      const fields = { src, nonce: own?.nonce ?? "", onload, onerror };
      document.head.append(Object.assign(document.createElement("script"), fields));
    });
  return import(src).catch(byElement);
}

if (isOwnPage()) keepInstallPrompt();
startLite(loadParts, loadWhole);
