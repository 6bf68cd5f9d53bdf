//! The rules: what a board is and what one step does to it.
//! Nothing here knows of clocks, floats, keys or players' languages.

pub mod daily;
mod date;
mod grid;
pub mod map;
mod modes;
mod multiplayer;
mod options;
mod ruleset;
mod setup;
mod stage;
mod step;
pub mod twists;
mod world;

#[cfg(feature = "testing")]
pub mod ascii;

pub use date::Date;
pub use grid::{Body, Cell, CellSet, Direction, Grid, Piece, Pieces};
pub use map::{Map, MapError, MapProblem, Tile, is_blank};
pub use modes::{Family, MAZE_STAGES, Mode};
pub use multiplayer::{LEAST_SIDE, Seats};
pub use options::{Descriptor, Kind, OPTION_COUNT, OptionError, OptionName, Options};
pub use ruleset::{Goal, Pace, Rules, Scoring};
pub use setup::{Setup, SetupError};
pub use stage::{STAGES, Stage};
pub use step::MOST_DRESSED;
pub use twists::{Cause, Clash, Cue, ItemKind, SnakeState, Target, Twist, Twists};
pub use world::{
    Board, Comeback, Event, EventKind, EventLog, Events, Food, Item, Outcome, Progress, Sides,
    Snake, SnakeKind, World,
};
