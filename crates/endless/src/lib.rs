//! Tanchi's open field: a round field with no grid, snakes that turn to any angle, and a boost.
//!
//! A [`World`] is one position and its step. A [`Game`] adds phases, a clock and codes. Distances
//! are in cells, a cell being the width of a new snake.
//!
//! ```
//! use tanchi::{Cause, Direction, Mode, Options, Phase};
//! use tanchi_endless::Game;
//!
//! let mut game = Game::new(&Options::new(Mode::Endless).seed(7).rivals(0))?;
//! game.turn(Direction::Up);
//! game.steer(0.5, true);
//! while game.phase() == Phase::Running {
//!     game.tick(16.7);
//! }
//! assert_eq!(game.cause(), Some(Cause::Wall));
//! # Ok::<(), tanchi::Error>(())
//! ```

#![deny(unsafe_code)]

mod births;
mod clip;
pub mod code;
mod collisions;
#[cfg(feature = "testing")]
pub mod crowd;
mod game;
mod index;
mod pellets;
#[cfg(feature = "testing")]
pub mod person;
mod rivals;
mod snake;
pub mod state;
mod world;

#[cfg(test)]
mod tests;

pub use clip::{Clip, Recorder};
pub use game::Game;
pub use pellets::{HUES, Pellet};
pub use snake::{Angle, Death, STRIDE, Segment, Snake, Wish};
pub use world::{CENTRE, FIELD_RADIUS, Outcome, PLAYER, STEPS_A_SECOND, Setup, World};
