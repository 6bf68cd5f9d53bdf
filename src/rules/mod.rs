//! The rules: what a board is and what one step does to it.
//! Nothing here knows of clocks, floats, keys or players' languages.

mod board;
mod body;
mod cell_set;
pub mod daily;
mod date;
mod ending;
mod events;
mod food;
mod grid;
mod item;
pub mod map;
mod modes;
mod moves;
mod multiplayer;
mod options;
mod pieces;
mod ruleset;
mod setup;
mod snake;
mod stage;
mod step;
pub mod twists;
mod world;

#[cfg(feature = "testing")]
pub mod ascii;
#[cfg(test)]
mod step_tests;

pub use board::Board;
pub use body::Body;
pub use cell_set::CellSet;
pub use date::Date;
pub use ending::{Cause, Ending};
pub use events::{Cue, Event, EventKind, EventLog, Events};
pub use food::{Food, Sides};
pub use grid::{Cell, Direction, Grid};
pub use item::{Item, ItemKind};
pub use map::{Map, MapError, MapProblem, Tile, is_blank};
pub use modes::MAZE_STAGES;
pub use modes::Mode;
pub use multiplayer::{Comeback, LEAST_SIDE, Seats};
pub use options::{OptionError, OptionName, Options};
pub use pieces::{Piece, Pieces};
pub use ruleset::{Goal, Pace, Rules, Scoring};
pub use setup::{Setup, SetupError};
pub use snake::Snake;
pub use stage::{STAGES, Stage};
pub use twists::{Target, Twist, Twists};
pub use world::{MOST_DRESSED, Outcome, World};
