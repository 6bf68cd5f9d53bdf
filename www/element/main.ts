// The entry of dist/tanchi.js.
import { TanchiSnake } from "./tanchi-snake.ts";

customElements.define("tanchi-snake", TanchiSnake);
