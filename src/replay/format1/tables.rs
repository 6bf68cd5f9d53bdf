//! The games that a code of format 1 can hold. Players have these codes, so nothing in this
//! folder may ever change. It repeats the table of modes on purpose: that one may be edited.

use crate::rules::Direction::{self, Left, Right};
use crate::rules::{Cell, Goal, Grid, Map, Mode, Pace, Rules, Scoring, Twists};
use std::ops::RangeInclusive;

pub const LEVELS: RangeInclusive<u8> = 1..=9;
pub const FOODS: RangeInclusive<u8> = 1..=5;
pub const SHORTEST_SIDE: u8 = 4;

pub const STAGES: [&str; 10] = [
    include_str!("stages/01-bars.txt"),
    include_str!("stages/02-corners.txt"),
    include_str!("stages/03-cross.txt"),
    include_str!("stages/04-pillars.txt"),
    include_str!("stages/05-courtyard.txt"),
    include_str!("stages/06-terraces.txt"),
    include_str!("stages/07-rooms.txt"),
    include_str!("stages/08-combs.txt"),
    include_str!("stages/09-citadel.txt"),
    include_str!("stages/10-labyrinth.txt"),
];

pub struct Row {
    pub mode: Mode,
    pub rules: Rules,
    pub start: Start,
}

/// Where the board and the number of foods come from.
pub enum Start {
    InTheCode,
    Fixed {
        cols: u8,
        rows: u8,
        head: Cell,
        heading: Direction,
        foods: u8,
    },
    FirstStage,
    /// The code has a date in place of a seed and a level.
    OfTheDay,
}

pub fn open_board(grid: Grid) -> Map {
    let head = Cell::new((grid.cols / 4).max(2), grid.rows / 2);
    Map::bare(grid, head, Right)
}

const fn fixed(cols: u8, rows: u8, (x, y): (u8, u8), heading: Direction, foods: u8) -> Start {
    Start::Fixed { cols, rows, head: Cell::new(x, y), heading, foods }
}

const fn quickening(ms: u32, less: u32, foods: u32, floor: u32) -> Pace {
    Pace::Quickening { ms, less, foods, floor }
}

const LADDER: Pace = Pace::Levels([300, 250, 205, 170, 135, 110, 90, 70, 50]);
const FROGS_LADDER: Pace = Pace::Levels([400, 300, 200, 100, 90, 80, 60, 40, 30]);
const TEN: Scoring = Scoring::PerFood(10);
const ONE: Scoring = Scoring::PerFood(1);

const fn rules(length: u8, scoring: Scoring, pace: Pace) -> Rules {
    let (goal, twists) = (Goal::FullBoard, Twists::NONE);
    Rules {
        length,
        numbered_food: false,
        scoring,
        pace,
        goal,
        twists,
        meals_to_win: None,
        seconds: None,
    }
}

/// A code begins with its row's index.
pub static ROWS: [Row; 9] = [
    Row { mode: Mode::Classic, rules: rules(3, TEN, LADDER), start: Start::InTheCode },
    Row {
        mode: Mode::Digits,
        rules: Rules { numbered_food: true, ..rules(10, Scoring::Length, LADDER) },
        start: fixed(25, 25, (9, 0), Right, 5),
    },
    Row {
        mode: Mode::Sprint,
        rules: rules(2, ONE, quickening(200, 20, 10, 40)),
        start: fixed(20, 31, (5, 4), Right, 1),
    },
    Row {
        mode: Mode::Blocks,
        rules: rules(3, TEN, LADDER),
        start: fixed(20, 20, (2, 0), Right, 1),
    },
    Row {
        mode: Mode::Frogs,
        rules: rules(10, Scoring::LevelPerFood, FROGS_LADDER),
        start: fixed(49, 34, (29, 9), Left, 1),
    },
    Row {
        mode: Mode::Rush,
        rules: rules(3, TEN, quickening(250, 5, 1, 50)),
        start: fixed(20, 20, (5, 10), Right, 1),
    },
    Row {
        mode: Mode::Maze,
        rules: Rules {
            goal: Goal::Stages { maps: &STAGES, foods_each: 10 },
            ..rules(3, TEN, quickening(200, 10, 10, 110))
        },
        start: Start::FirstStage,
    },
    Row {
        mode: Mode::Matrix,
        rules: Rules { goal: Goal::Length(39), ..rules(2, ONE, quickening(400, 0, 1, 400)) },
        start: fixed(8, 8, (1, 3), Right, 1),
    },
    Row { mode: Mode::Daily, rules: rules(3, TEN, LADDER), start: Start::OfTheDay },
];
