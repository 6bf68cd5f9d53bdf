//! Drawing a map or a puzzle, and writing a pack. It is built into a wasm of its own, so that the
//! game's script carries none of it.

mod binding;
mod flaws;
mod puzzle;
mod sketch;
mod stroke;

#[cfg(test)]
mod tests;

pub use {
    binding::Resized,
    puzzle::Solution,
    stroke::{Brush, Shape, Stroke, Symmetry},
};
