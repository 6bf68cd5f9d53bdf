//! The rules of one game, as data. The stages of a step read these, and never ask for the mode.

use crate::rules::{OPTION_COUNT, OptionName, Twists};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// A snake's length at the start.
    pub length: u8,
    /// The foods are worth 1, 2, 3 and so on, in place of 1 each.
    pub numbered_food: bool,
    pub scoring: Scoring,
    pub pace: Pace,
    pub goal: Goal,
    pub twists: Twists,
    /// The ordinary options, by their places in the table. Each is 0 if it is off.
    pub options: [u16; OPTION_COUNT],
}

impl Rules {
    /// Those of a game that a full board wins, with no twists or options.
    pub const fn new(length: u8, scoring: Scoring, pace: Pace) -> Self {
        let (goal, twists, options) = (Goal::FullBoard, Twists::NONE, [0; OPTION_COUNT]);
        Self { length, numbered_food: false, scoring, pace, goal, twists, options }
    }

    /// An ordinary option, unless it is off. A flag that is on is 1.
    #[inline]
    pub fn get(&self, option: OptionName) -> Option<u32> {
        Some(self.options[option as usize].into()).filter(|&number| number > 0)
    }

    pub const fn with(mut self, option: OptionName, number: u32) -> Self {
        self.options[option as usize] = number as u16;
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    PerFood(u32),
    LevelPerFood,
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// The ms a step at each level.
    Levels([u16; 9]),
    /// Starts at `ms`, and takes off `less` for every `foods` eaten.
    Quickening { ms: u32, less: u32, foods: u32, floor: u32 },
}

/// What wins. For a snake that is alone, covering all the floor always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    FullBoard,
    Length(u16),
    /// Eating so many foods on each of the setup's maps in turn.
    Mazes {
        foods_each: u32,
    },
    /// Outliving the others in so many rounds, or in the most of them.
    Rounds {
        to_win: u8,
        most: u8,
    },
    /// The highest score when the time is up. The dead come back, and the snake that they died on
    /// gets the bounty.
    HighestScore {
        bounty: u8,
        steps_away: u8,
    },
    /// In a stage: eating the option `goal` before any rival has. Rivals that die come back.
    Race,
    /// In a stage: being alive when no rival is.
    Outlive,
    /// In a stage: living until rivals have died so often. They come back.
    Trap {
        times: u8,
    },
}

impl Goal {
    /// Whether it is that of a stage with rivals.
    pub fn is_contest(self) -> bool {
        matches!(self, Self::Race | Self::Outlive | Self::Trap { .. })
    }
}

impl Pace {
    pub fn step_ms(&self, level: Option<u8>, eaten: u32) -> u32 {
        match *self {
            Self::Levels(ms) => ms[usize::from(level.unwrap_or(1)) - 1].into(),
            Self::Quickening { ms, less, foods, floor } => {
                ms.saturating_sub(eaten / foods * less).max(floor)
            }
        }
    }
}
