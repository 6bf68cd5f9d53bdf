//! The engine of Tanchi, a Snake for the web. It needs no browser, and the options, the
//! seed and the turns decide a whole game, identically on every platform.
//!
//! ```
//! use tanchi::{Cause, Direction, Game, Key, Mode, Options, Phase};
//!
//! let mut game = Game::new(&Options::new(Mode::Classic).seed(7))?;
//! game.press(Key::Turn(Direction::Up));
//! while game.phase() == Phase::Running {
//!     game.tick(16.7);
//! }
//! assert_eq!(game.cause(), Some(Cause::Wall));
//! assert_eq!(game.steps(), 9);
//! # Ok::<(), tanchi::Error>(())
//! ```

#![warn(missing_docs)]
#![deny(unsafe_code)]

// What is `#[doc(hidden)]`, be it a module, a method or a field, is public only for the crates of
// Tanchi's own pages, and is free to change.
#[doc(hidden)]
pub mod bots;
#[doc(hidden)]
pub mod content;
mod error;
#[cfg(any(feature = "internal", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod js_error;
#[doc(hidden)]
pub mod names;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod session;

pub use names::ParseError;
pub use rules::{
    Cause, Cell, Comeback, Date, Direction, Error, Events, Food, Item, ItemKind, MapError,
    MapProblem, Mode, OptionError, OptionName, Options, SnakeKind, SnakeState, Twist,
};
pub use session::{Game, Key, Phase};
