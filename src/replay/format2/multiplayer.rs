//! The game field of a duel or an arena. As format 1 does, it repeats the modes' rules on purpose:
//! these may never change.

use crate::replay::bits::{Reader, Writer};
use crate::rules::{Goal, Grid, Map, Mode, Pace, Rules, Scoring, Seats, Setup, Twists};

/// Each mode's number, what wins it, and its most seats.
const ROWS: [(u32, Mode, Goal, usize); 2] = [
    (9, Mode::Duel, Goal::Rounds { to_win: 3, most: 9 }, 4),
    (10, Mode::Arena, Goal::HighestScore { bounty: 50, steps_away: 10 }, 8),
];

pub const RULES: Rules = Rules {
    length: 3,
    numbered_food: false,
    scoring: Scoring::PerFood(10),
    pace: Pace::Levels([300, 250, 205, 170, 135, 110, 90, 70, 50]),
    goal: Goal::FullBoard,
    twists: Twists::NONE,
    meals_to_win: None,
    seconds: None,
};

/// The width of each field after the seed, and the least and the most that it may hold: the level,
/// wrap, foods, columns, rows, players, rivals and skill.
const FIELDS: [(u32, u32, u32); 8] =
    [(4, 1, 9), (1, 0, 1), (3, 1, 5), (7, 10, 64), (7, 10, 64), (3, 0, 4), (3, 0, 7), (2, 1, 3)];

pub fn has_number(number: u32) -> bool {
    ROWS.iter().any(|row| row.0 == number)
}

/// `None` if no row has these rules.
pub fn write(out: &mut Writer, setup: &Setup, seed: u32) -> Option<()> {
    let fits = |row: &&(u32, Mode, Goal, usize)| {
        (row.1, Rules { goal: row.2, ..RULES }) == (setup.mode, setup.rules)
    };
    out.number(ROWS.iter().find(fits)?.0);
    out.bits(32, seed);
    let (Grid { cols, rows, wrap }, Seats { players, rivals, skill }) =
        (setup.map.grid, setup.seats);
    let values = [setup.level?, wrap.into(), setup.foods, cols, rows, players, rivals, skill];
    super::write_fields(out, FIELDS, values);
    Some(())
}

/// What follows the mode's number.
pub fn read(input: &mut Reader, number: u32) -> Option<(Setup, u32)> {
    let &(_, mode, goal, most_seats) = ROWS.iter().find(|row| row.0 == number)?;
    let seed = input.bits(32)?;
    let [level, wrap, foods, cols, rows, players, rivals, skill] =
        super::read_fields(input, FIELDS)?;
    let (rules, seats) = (Rules { goal, ..RULES }, Seats { players, rivals, skill });
    let map = Map::open(Grid { cols, rows, wrap: wrap == 1 });
    let setup =
        Setup { mode, rules, level: Some(level), foods, map, date: None, seats, stage: None };
    (2..=most_seats).contains(&seats.count()).then_some((setup, seed))
}
