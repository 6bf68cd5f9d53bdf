// The features of the later parts, for dist/tanchi.js. Their texts are packed with the wasm, so they
// run only once that has been unpacked. Until then the shell would not ask them anything.
import "../features/index.ts";
import "../features/rest.ts";
import "../features/puzzle-part.ts";
import "../features/endless-part.ts";
import "../features/room-part.ts";
