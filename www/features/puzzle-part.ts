// The features that come with the part `puzzle`, which is loaded only when it is wanted. Like those of
// `rest.ts`, they may import only the first part and each other.
import "./puzzles/index.ts";
import "./packs/index.ts";
