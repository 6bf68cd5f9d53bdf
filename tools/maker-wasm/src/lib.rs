//! Links the maker's binding, and nothing else of the engine, into a wasm of its own.

use tanchi as _;
