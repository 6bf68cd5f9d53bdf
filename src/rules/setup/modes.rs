//! The modes. Each is a preset: a row of data that becomes a [`Setup`](super::Setup). Codes do
//! not read this table, so a change here changes only new games.

use crate::rules::Direction::{self, Left, Right};
use crate::rules::{Goal, OptionName, Rules};
use crate::rules::{Pace::*, Scoring::*};
use Mode::*;
use serde::Serialize;
use std::ops::RangeInclusive;

/// A way to play.
// Codes know a mode by its place here, so new ones go at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, serde::Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(not(feature = "internal"), non_exhaustive)]
pub enum Mode {
    /// The familiar game, on a board of your choice.
    #[default]
    Classic,
    /// Five numbered foods; each grows the snake by its number.
    Digits,
    /// A tall board that speeds up every ten points.
    Sprint,
    /// A 20 × 20 board at a chosen level.
    Blocks,
    /// A wide board; a frog is worth the level.
    Frogs,
    /// Every food speeds the snake up.
    Rush,
    /// Ten stages of rocks.
    Maze,
    /// An 8 × 8 board, won at length 39.
    Matrix,
    /// One board a day, the same for everyone.
    Daily,
    /// Two to four snakes; the first to outlive the others in three rounds wins.
    Duel,
    /// Two to eight snakes that come back when they die; the highest score wins.
    Arena,
    /// Forty stages, each with a goal to reach against the clock.
    Journey,
    /// One small challenge a day with two or three twists, the same for everyone.
    Quest,
    /// A snake with weight, seen from the side. The crate `tanchi-puzzle` plays it.
    Puzzle,
    /// An open field with no grid, and a crowd of rivals. The crate `tanchi-endless` plays it.
    Endless,
}

/// Modes of one family have the same screens and records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    Solo,
    Multiplayer,
    Journey,
    /// One game a day.
    Daily,
    Puzzle,
    Endless,
}

pub struct Preset {
    pub name: &'static str,
    pub family: Family,
    pub field: Field,
    /// What the options `level` and `foods` are if left out.
    pub level: Option<u8>,
    pub foods: u8,
    pub rules: Rules,
    /// In a mode for several snakes.
    pub seat_counts: Option<SeatCounts>,
    /// As on an arcade panel, a finished game gives way to the next one unasked.
    pub returns_to_ready: bool,
    /// Its board is so wide that a tall screen may show it on its side.
    pub may_turn: bool,
}

pub struct SeatCounts {
    pub allowed: RangeInclusive<u32>,
    pub usual: u32,
}

/// Where a mode's map comes from.
pub enum Field {
    /// Open, and of this side unless the options say otherwise.
    Square(u8),
    Fixed {
        size: (u8, u8),
        head: (u8, u8, Direction),
    },
    /// One map, or several to be played in turn.
    Drawn(&'static [&'static str]),
    OfTheDay,
    /// Another crate has the mode's rules and its boards.
    Elsewhere,
}

/// The texts of these files, from the folder `stages` beside the file that asks.
macro_rules! include_stages {
    ($($name:literal)*) => { [$(include_str!(concat!("stages/", $name, ".txt"))),*] };
}
pub(crate) use include_stages;

/// The maps of the ten mazes, which also serve as `classic` layouts.
pub const MAZE_STAGES: [&str; 10] = include_stages! {
    "01-bars" "02-corners" "03-cross" "04-pillars" "05-courtyard"
    "06-terraces" "07-rooms" "08-combs" "09-citadel" "10-labyrinth"
};

const USUAL: Rules = Rules::new(3, PerFood(10), Levels([300, 250, 205, 170, 135, 110, 90, 70, 50]));

const fn preset(name: &'static str, field: Field) -> Preset {
    Preset {
        name,
        family: Family::Solo,
        field,
        level: None,
        foods: 1,
        rules: USUAL,
        seat_counts: None,
        returns_to_ready: false,
        may_turn: false,
    }
}

static PRESETS: [Preset; Mode::NAMED.len()] = [
    Preset { level: Some(5), ..preset("classic", Field::Square(16)) },
    Preset {
        level: Some(4),
        foods: 5,
        rules: Rules { length: 10, numbered_food: true, scoring: Length, ..USUAL },
        returns_to_ready: true,
        ..preset("digits", Field::Fixed { size: (25, 25), head: (9, 0, Right) })
    },
    Preset {
        rules: Rules::new(2, PerFood(1), Quickening { ms: 200, less: 20, foods: 10, floor: 40 }),
        ..preset("sprint", Field::Fixed { size: (20, 31), head: (5, 4, Right) })
    },
    Preset {
        level: Some(4),
        ..preset("blocks", Field::Fixed { size: (20, 20), head: (2, 0, Right) })
    },
    Preset {
        level: Some(1),
        rules: Rules::new(10, LevelPerFood, Levels([400, 300, 200, 100, 90, 80, 60, 40, 30])),
        may_turn: true,
        ..preset("frogs", Field::Fixed { size: (49, 34), head: (29, 9, Left) })
    },
    Preset {
        rules: Rules { pace: Quickening { ms: 250, less: 5, foods: 1, floor: 50 }, ..USUAL },
        ..preset("rush", Field::Fixed { size: (20, 20), head: (5, 10, Right) })
    },
    Preset {
        rules: Rules {
            pace: Quickening { ms: 200, less: 10, foods: 10, floor: 110 },
            goal: Goal::Mazes { foods_each: 10 },
            ..USUAL
        },
        ..preset("maze", Field::Drawn(&MAZE_STAGES))
    },
    Preset {
        rules: Rules {
            length: 2,
            scoring: PerFood(1),
            pace: Quickening { ms: 400, less: 0, foods: 1, floor: 400 },
            goal: Goal::Length(39),
            ..USUAL
        },
        returns_to_ready: true,
        ..preset("matrix", Field::Fixed { size: (8, 8), head: (1, 3, Right) })
    },
    Preset { family: Family::Daily, ..preset("daily", Field::OfTheDay) },
    Preset {
        family: Family::Multiplayer,
        level: Some(4),
        foods: 3,
        rules: Rules { goal: Goal::Rounds { to_win: 3, most: 9 }, ..USUAL }
            .with(OptionName::Seconds, 90),
        seat_counts: Some(SeatCounts { allowed: 2..=4, usual: 2 }),
        ..preset("duel", Field::Square(20))
    },
    Preset {
        family: Family::Multiplayer,
        level: Some(4),
        foods: 5,
        rules: Rules { goal: Goal::HighestScore { bounty: 50, steps_away: 10 }, ..USUAL }
            .with(OptionName::Seconds, 120),
        seat_counts: Some(SeatCounts { allowed: 2..=8, usual: 6 }),
        ..preset("arena", Field::Square(28))
    },
    Preset { family: Family::Journey, ..preset("journey", Field::Square(12)) },
    Preset { family: Family::Daily, ..preset("quest", Field::Square(14)) },
    Preset { family: Family::Puzzle, ..preset("puzzle", Field::Elsewhere) },
    Preset { family: Family::Endless, ..preset("endless", Field::Elsewhere) },
];

impl Mode {
    /// Every mode that this crate plays. Later releases may add to the end.
    pub const ALL: &[Self] = &[
        Classic, Digits, Sprint, Blocks, Frogs, Rush, Maze, Matrix, Daily, Duel, Arena, Journey,
        Quest,
    ];

    /// With those that other crates play.
    #[doc(hidden)]
    pub const NAMED: &[Self] = &[
        Classic, Digits, Sprint, Blocks, Frogs, Rush, Maze, Matrix, Daily, Duel, Arena, Journey,
        Quest, Puzzle, Endless,
    ];

    /// The name in lower case, such as `"classic"`.
    pub fn name(self) -> &'static str {
        self.preset().name
    }

    /// The mode with exactly this name.
    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    #[doc(hidden)]
    pub fn preset(self) -> &'static Preset {
        &PRESETS[self as usize]
    }

    #[doc(hidden)]
    pub fn takes(self, option: OptionName) -> bool {
        option.descriptor().modes.contains(&self)
    }
}
