// The maker's own wasm, which index.ts leaves out so that the game's script carries none of it.
import { deflatedWasm } from "./generated/maker/deflated.ts";
import instantiate from "./generated/maker/maker_wasm.js";
import { inflated } from "./inflate.ts";

export {
  clearSketch,
  findFlaws,
  paintSketch,
  readSketch,
  resizeSketch,
} from "./generated/maker/maker_wasm.js";

export const loadMaker = async () => instantiate({ module_or_path: await inflated(deflatedWasm) });
