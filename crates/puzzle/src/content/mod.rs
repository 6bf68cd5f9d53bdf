//! The built-in puzzles: the stages, and one for each day. docs/algorithms.md says how they were chosen.

use crate::{Answer, MOST_POSITIONS, Puzzle, Search};
use tanchi::Date;

/// Each is its par and then its map, and a blank line comes between two.
const STAGES: &str = include_str!("stages.txt");

/// A map on each line, from a Monday to a Sunday. Each is so small that its par is quicker to work
/// out than to download.
const DAYS: &str = include_str!("days.txt");

/// The Monday that has the first of the days' puzzles, as YYYYMMDD.
pub const FIRST_DAY: u32 = 20_261_228;

pub const STAGES_A_CHAPTER: u8 = 12;

/// Where a puzzle has come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Map,
    /// Counted from 1.
    Stage(u8),
    Day(Date),
}

/// How many days go by before the list begins again.
pub fn days() -> usize {
    DAYS.bytes().filter(|&byte| byte == b'\n').count()
}

/// A built-in puzzle and its par.
pub fn find(origin: Origin) -> Option<(Puzzle, u32)> {
    match origin {
        Origin::Map => None,
        Origin::Stage(stage) => {
            let entry = STAGES.split("\n\n").nth(usize::from(stage).checked_sub(1)?)?;
            let (par, map) = entry.split_once('\n')?;
            Some((Puzzle::parse(map).ok()?, par.parse().ok()?))
        }
        Origin::Day(date) => {
            let day = date.ordinal() as i32 - Date::from_number(FIRST_DAY)?.ordinal() as i32;
            // Each time that the list comes round, its puzzles face the other way.
            let place = day.rem_euclid(2 * days() as i32) as usize;
            let map = DAYS.split('\n').nth(place % days())?;
            let map = if place < days() { map } else { &mirrored(map) };
            let puzzle = Puzzle::parse(map).ok()?;
            match Search::new(&puzzle, &puzzle.start, MOST_POSITIONS).finish() {
                Answer::Solved(moves) => Some((puzzle, moves.len() as u32)),
                _ => None,
            }
        }
    }
}

fn mirrored(map: &str) -> String {
    let turned = |sign| match sign {
        '<' => '>',
        '>' => '<',
        _ => sign,
    };
    map.split('/').flat_map(|row| row.chars().rev().map(turned).chain(['/'])).collect()
}
