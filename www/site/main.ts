// The entry of dist/tanchi.js. Our own page's few lines are in it too, because an inline script
// would break a content security policy, and a second file would delay the game.
import { TanchiSnake } from "../element/tanchi-snake.ts";
import { preparePage } from "./page/main.ts";

const isOwnPage = document.documentElement.hasAttribute("data-tanchi-page");
const startPage = isOwnPage ? preparePage() : undefined;
customElements.define("tanchi-snake", TanchiSnake);
startPage?.();
