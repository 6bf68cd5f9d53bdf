// The maker's own wasm, which index.ts leaves out so that the game's script carries none of it.
export {
  clearSketch,
  default as loadMaker,
  findFlaws,
  paintSketch,
  readSketch,
  resizeSketch,
} from "./generated/maker/maker_wasm.js";
