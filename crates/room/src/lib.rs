//! Rooms, with no input or output of their own: messages and times go in, and messages come out.
//! A [`Room`] is the server's side, and a [`Client`] a player's. docs/algorithms.md describes them.

#![deny(unsafe_code)]

mod client;
pub mod limits;
mod line;
pub mod messages;
mod play;
mod room;
mod rules;

#[cfg(test)]
mod tests;

pub use client::{Client, Heard};
pub use room::{ConnectionId, Output, Room};
pub use rules::Rules;
