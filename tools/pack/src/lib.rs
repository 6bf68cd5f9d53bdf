//! Packs a wasm and a text, over a fifth smaller than xz does. As wasm, this library is the unpacker
//! that `www/engine/packing/unpack.ts` drives.
//!
//! Everything is coded as yes-or-no decisions, each in fewer bits the better it was foreseen.
//! Packing and unpacking run the same code, so that they foresee alike: each step is given what is
//! `known` of the payload, and returns what it has coded. In packing the two are the same. In
//! unpacking what is known is only zeros, and is ignored.

#![no_std]

extern crate alloc;

mod bytes;
mod channel;
mod coder;
#[cfg(target_arch = "wasm32")]
mod exports;
mod functions;
mod locals;
mod mixer;
mod opcodes;
mod outline;
mod payload;
mod repeats;
mod tree;

pub use payload::{Unpacker, pack};
