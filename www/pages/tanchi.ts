// The entry of dist/tanchi.js. Our own page's few lines are in it too, because an inline script
// would break a content security policy, and a second file would delay the game.

import { defineElement } from "../core/element/tanchi-snake.ts";
import "../features/index.ts";
import { preparePage } from "./play/page.ts";

const isOwnPage = document.documentElement.hasAttribute("data-tanchi-page");
const startPage = isOwnPage ? preparePage() : undefined;
defineElement();
startPage?.();
