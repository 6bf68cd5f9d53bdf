//! The engine, through its public interface.

#![cfg(not(target_arch = "wasm32"))]

mod autopilot;
mod codes;
mod crowded;
mod daily;
mod fittings;
mod goals;
mod golden;
mod invariants;
mod keys;
mod laws;
mod maps;
mod modes;
mod multiplayer;
mod players;
mod sealing;
mod sparring;
mod time;
mod twist_options;
