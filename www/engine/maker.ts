// The maker's own wasm, which index.ts leaves out so that the game's script carries none of it.
export {
  clearPuzzle,
  clearSketch,
  default as loadMaker,
  findFlaws,
  findPuzzleFlaws,
  isLikelyPuzzle,
  paintPuzzle,
  paintSketch,
  puzzleIn,
  readPuzzle,
  readSketch,
  resizePuzzle,
  resizeSketch,
  Solving,
  writePack,
} from "./generated/maker/maker_wasm.js";
