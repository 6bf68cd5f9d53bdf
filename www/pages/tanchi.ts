// The entry of dist/tanchi.js, which has every part.

import "../core/text/early.ts";
import { loadPartsWith } from "../engine/index.ts";
import { loadPayload } from "../engine/payload.ts";
import { nextTask } from "../lib/next-task.ts";
import { startGame } from "./play/start-game.ts";

// The build declares these two: see `bundleWhole` in tools/lib/scripts.ts.
/** The wasm without the published `Game`, and the texts of `later-features.ts`. */
declare const packedPayload: string;
/** Runs `later-features.ts`, and all that only it imports. */
declare function addLaterFeatures(text: string): void;

loadPartsWith(() => loadPayload(packedPayload, addLaterFeatures, nextTask));
startGame();
