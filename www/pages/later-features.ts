// What dist/tanchi.js needs only for a game: most of the shell's words, and every feature. Their
// texts are packed with the wasm, so they run only once that has been unpacked.
import "../core/text/both.ts";
import "../features/index.ts";
import "../features/rest.ts";
import "../features/puzzle-part.ts";
import "../features/endless-part.ts";
import "../features/room-part.ts";
