//! The wasm of Tanchi's own pages: what only they need of a game, and its JavaScript binding.

#![deny(unsafe_code)]

mod achievements;
mod binding;
mod endless;
mod highlight;
mod matches;
mod playthrough;
mod puzzles;
mod rooms;
mod stretches;

#[cfg(test)]
mod constants;
#[cfg(test)]
mod twist_types;
#[cfg(test)]
mod typescript;

use playthrough::Playthrough;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
