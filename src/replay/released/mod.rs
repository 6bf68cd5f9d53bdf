//! The modes as they were released. Formats 1 and 2 imply them, and format 3 says how a game
//! differs from them. Players have such codes, so nothing in this folder may ever change. It
//! repeats the table of modes on purpose: that one may be edited.

use crate::rules::Direction::{self, Left, Right};
use crate::rules::{
    Cell, Date, Goal, Grid, Map, Mode, Pace, Rules, Scoring, Seats, Setup, daily, include_stages,
};

const MAZES: [&str; 10] = include_stages! {
    "01-bars" "02-corners" "03-cross" "04-pillars" "05-courtyard"
    "06-terraces" "07-rooms" "08-combs" "09-citadel" "10-labyrinth"
};

struct Row {
    rules: Rules,
    level: Option<u8>,
    foods: u8,
    size: (u8, u8),
    head: (u8, u8, Direction),
}

const fn quickening(ms: u32, less: u32, foods: u32, floor: u32) -> Pace {
    Pace::Quickening { ms, less, foods, floor }
}

const LADDER: Pace = Pace::Levels([300, 250, 205, 170, 135, 110, 90, 70, 50]);
const FROGS_LADDER: Pace = Pace::Levels([400, 300, 200, 100, 90, 80, 60, 40, 30]);
const TEN: Scoring = Scoring::PerFood(10);
const ONE: Scoring = Scoring::PerFood(1);
const PLAIN: Rules = Rules::new(3, TEN, LADDER);

const fn row(rules: Rules, level: Option<u8>, size: (u8, u8), head: (u8, u8, Direction)) -> Row {
    Row { rules, level, foods: 1, size, head }
}

const CLASSIC: Row = row(PLAIN, Some(5), (16, 16), (4, 8, Right));
const DIGITS: Rules = Rules { numbered_food: true, ..Rules::new(10, Scoring::Length, LADDER) };
const MAZE: Rules = Rules {
    goal: Goal::Mazes { foods_each: 10 },
    ..Rules::new(3, TEN, quickening(200, 10, 10, 110))
};
const MATRIX: Rules =
    Rules { goal: Goal::Length(39), ..Rules::new(2, ONE, quickening(400, 0, 1, 400)) };
const DUEL: Rules = Rules { goal: Goal::Rounds { to_win: 3, most: 9 }, ..PLAIN };
const ARENA: Rules = Rules { goal: Goal::HighestScore { bounty: 50, steps_away: 10 }, ..PLAIN };

/// In the order of [`Mode::ALL`]. Any mode after these starts from the first.
static ROWS: [Row; 11] = [
    CLASSIC,
    Row { foods: 5, ..row(DIGITS, Some(4), (25, 25), (9, 0, Right)) },
    row(Rules::new(2, ONE, quickening(200, 20, 10, 40)), None, (20, 31), (5, 4, Right)),
    row(PLAIN, Some(4), (20, 20), (2, 0, Right)),
    row(Rules::new(10, Scoring::LevelPerFood, FROGS_LADDER), Some(1), (49, 34), (29, 9, Left)),
    row(Rules::new(3, TEN, quickening(250, 5, 1, 50)), None, (20, 20), (5, 10, Right)),
    Row { rules: MAZE, level: None, ..CLASSIC },
    row(MATRIX, None, (8, 8), (1, 3, Right)),
    CLASSIC,
    Row { foods: 3, ..row(DUEL, Some(4), (20, 20), (5, 10, Right)) },
    Row { foods: 5, ..row(ARENA, Some(4), (28, 28), (7, 14, Right)) },
];

/// One of the ten, counted from 1.
#[inline(never)]
pub fn maze(number: u32) -> Option<Map> {
    Map::parse(MAZES.get(number.checked_sub(1)? as usize)?, false).ok()
}

pub fn open_board(grid: Grid) -> Map {
    Map::bare(grid, Cell::new((grid.cols / 4).max(2), grid.rows / 2), Right)
}

/// A mode's setup for one player, and in `daily` the day's seed.
pub fn setup(mode: Mode, date: Option<Date>) -> (Setup, Option<u32>) {
    let &Row { rules, level, foods, size: (cols, rows), head: (x, y, heading) } =
        ROWS.get(mode as usize).unwrap_or(&ROWS[0]);
    let map = Map::bare(Grid { cols, rows, wrap: false }, Cell::new(x, y), heading);
    let (later_maps, seats, stage) = (None, Seats::ALONE, None);
    let mut setup = Setup { mode, rules, level, foods, map, later_maps, date, seats, stage };
    if mode == Mode::Maze
        && let Some(first) = maze(1)
    {
        (setup.map, setup.later_maps) = (first, Some(Vec::from_iter((2..).map_while(maze)).into()));
    }
    let Some(day) = date.filter(|_| mode == Mode::Daily).map(daily::generate) else {
        return (setup, None);
    };
    (Setup { level: Some(day.level), foods: day.foods, map: day.map, ..setup }, Some(day.seed))
}
