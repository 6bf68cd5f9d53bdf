//! Tanchi's puzzles: a snake seen from the side, with gravity and no clock or chance.
//!
//! A [`Puzzle`] is a map, a [`Position`] is where everything on it is, and a [`Search`] finds
//! shortest solutions. A [`Game`] adds undo and codes.
//!
//! ```
//! use tanchi::{Mode, Options, Phase};
//! use tanchi_puzzle::Game;
//!
//! let map = "......../..f..e../.>>h..../.xxxxx..";
//! let mut game = Game::new(&Options::new(Mode::Puzzle).map(map))?;
//! for way in game.solve()?.expect("it can be won") {
//!     game.turn(way);
//! }
//! assert_eq!(game.phase(), Phase::Won);
//! # Ok::<(), tanchi::Error>(())
//! ```

#![deny(unsafe_code)]

mod board;
pub mod code;
pub mod content;
mod game;
#[cfg(feature = "testing")]
pub mod grading;
mod hints;
mod history;
mod position;
mod solver;
pub mod state;
pub mod text;

#[cfg(test)]
mod tests;

pub use board::{Board, Ground};
pub use content::Origin;
pub use game::Game;
pub use position::{Ending, Motion, Position};
pub use solver::{Answer, MOST_POSITIONS, Search};

/// A map: what stays still, and where the rest begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    pub start: Position,
}
