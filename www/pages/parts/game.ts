// The entry of the first part's script, which fetches the others. A bundler can follow each of its
// addresses, and so split them as we do.

import { type Language, TEXTS } from "../../core/text/index.ts";
import { loadPart, loadPartsWith, type Part, requestPart } from "../../engine/index.ts";
import { addLaterWasm, startFirstWasm } from "../../engine/split.ts";
import "../../features/first.ts";
import { fetchFile, readBytes } from "./download.ts";

// Several later parts use these, and a part may share code only with the first.
export * from "../../core/text/en-grammar.ts";
export * from "../../core/text/zh-grammar.ts";
export { startGame } from "../play/start-game.ts";
export { loadPart };

/** Set by the build. */
declare const WASM_BYTES: Record<Part, number>;

const WASMS = {
  first: () => new URL("./first.wasm", import.meta.url),
  solo: () => new URL("./solo.wasm", import.meta.url),
  rest: () => new URL("./rest.wasm", import.meta.url),
  puzzle: () => new URL("./puzzle.wasm", import.meta.url),
  endless: () => new URL("./endless.wasm", import.meta.url),
  room: () => new URL("./room.wasm", import.meta.url),
};

/** A browser remembers that an import has failed, so another try needs another address. */
function script<Module>(name: string, load: () => Promise<Module>): () => Promise<Module> {
  const address = () => `${import.meta.url.replace(/[^/]*$/, name)}.js?again=${Date.now()}`;
  let loading: Promise<Module> | undefined;
  const forget = (error: unknown) => {
    loading = undefined;
    throw error;
  };
  return () => {
    loading ??= load()
      .catch(() => import(/* @vite-ignore */ /* webpackIgnore: true */ address()))
      .catch(forget);
    return loading;
  };
}

const SCRIPTS = {
  en: script("en", async () => import("../../core/text/en.ts")),
  zh: script("zh", async () => import("../../core/text/zh.ts")),
  solo: script("features", async () => import("../../features/index.ts")),
  rest: script("rest", async () => import("../../features/rest.ts")),
  puzzle: script("puzzle", async () => import("../../features/puzzle-part.ts")),
  endless: script("endless", async () => import("../../features/endless-part.ts")),
  room: script("room", async () => import("../../features/room-part.ts")),
};

/** What the lite script has asked for already. Each serves one try. */
export type Responses = Partial<Record<Part, Promise<Response>>>;

let responses: Responses = {};

function fetchWasm(part: Part): Promise<Response> {
  const { [part]: asked, ...others } = responses;
  responses = others;
  return asked ?? fetchFile(WASMS[part]());
}

/** What each part needs before it. Settings can change the language, and `rest` opens them. */
const NEEDS = {
  solo: ["first"],
  rest: ["solo", "en", "zh"],
  puzzle: ["rest"],
  endless: ["rest"],
  room: ["rest"],
} as const;

async function loadLater(part: keyof typeof NEEDS, report: (share: number) => void): Promise<void> {
  const download = async () =>
    readBytes(await fetchWasm(part), (bytes) => report(bytes / WASM_BYTES[part]));
  const [bytes] = await Promise.all([download(), SCRIPTS[part](), ...NEEDS[part].map(loadPart)]);
  await addLaterWasm(bytes);
}

loadPartsWith(async (name, report) => {
  if (name === "en") TEXTS.en = (await SCRIPTS.en()).en;
  else if (name === "zh") TEXTS.zh = (await SCRIPTS.zh()).zh;
  else if (name === "first") await startFirstWasm(fetchWasm(name));
  else await loadLater(name, report);
});

/**
 * Begins to load a part and those before it. It resolves once the first wasm is seen to be coming,
 * so that the element can be made while it does.
 */
export async function prepare(
  language: Language,
  part: Part,
  asked: Responses = {},
): Promise<void> {
  responses = { first: asked.first ?? fetchFile(WASMS.first()), ...asked };
  const coming = responses.first;
  requestPart(part);
  await Promise.all([coming, loadPart(language)]);
}
