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

mod bots;
mod content;
mod error;
#[cfg(any(feature = "web", feature = "maker", target_arch = "wasm32"))]
mod js_error;
#[cfg(feature = "maker")]
mod maker;
mod names;
mod replay;
mod rules;
#[cfg(feature = "web")]
mod scene;
mod session;
#[cfg(feature = "web")]
mod web;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub use content::person::play as play_as_a_person;
pub use error::Error;
pub use names::ParseError;
pub use rules::{
    Cause, Cell, Comeback, Date, Direction, Ending, Events, Food, Item, ItemKind, MapError,
    MapProblem, Mode, OptionError, OptionName, Options, Twist,
};
pub use session::{Game, Key, Phase, SnakeKind, SnakeState};

#[cfg(all(feature = "small-allocator", target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
