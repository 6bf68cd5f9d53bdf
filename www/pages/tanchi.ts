// The entry of dist/tanchi.js, which has every part.

import "../core/text/both.ts";
import { loadPartsWith } from "../engine/index.ts";
import { loadElementsEngine } from "../engine/whole.ts";
import "../features/index.ts";
import "../features/rest.ts";
import "../features/puzzle-part.ts";
import "../features/endless-part.ts";
import { nextTask } from "../lib/next-task.ts";
import { startGame } from "./play/start-game.ts";

loadPartsWith(() => loadElementsEngine(nextTask));
startGame();
