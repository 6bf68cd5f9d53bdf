//! The rules: what a board is and what one step does to it.
//! Nothing here knows of clocks, floats, keys or players' languages.

mod grid;
pub mod map;
mod multiplayer;
mod setup;
mod step;
pub mod twists;
mod world;

#[cfg(feature = "testing")]
pub mod ascii;

pub use grid::{Body, Cell, CellSet, Direction, Grid, Piece, Pieces};
pub use map::{Map, MapError, MapProblem, Tile, is_blank};
pub use multiplayer::contests::TRICKS;
pub(crate) use setup::include_stages;
pub use setup::{
    Date, Descriptor, Entrant, Error, Family, Feat, Goal, Kind, LEAST_SIDE, MAZE_STAGES, Mode,
    OPTION_COUNT, OptionError, OptionName, Options, PUZZLES, Pace, Rules, STAGES, Scoring, Seats,
    Setup, Stage, Tally, daily,
};
pub use step::MOST_DRESSED;
pub use twists::{Cause, Clash, Cue, ItemKind, SnakeState, Target, Twist, Twists};
pub use world::{
    Board, Comeback, Event, EventKind, EventLog, Events, Food, Item, Outcome, Progress, Sides,
    Snake, SnakeKind, Stride, World,
};
