//! Drawing a map. It is built into a wasm of its own, so that the game's script carries none of it.

mod binding;
mod flaws;
mod sketch;
mod stroke;

#[cfg(test)]
mod tests;

pub use {
    binding::Resized,
    stroke::{Brush, Shape, Stroke, Symmetry},
};
