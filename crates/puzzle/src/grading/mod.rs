//! How hard a puzzle is, and which tricks it needs. docs/algorithms.md explains the grade.

mod built_in;
mod grade;
mod graph;
mod rules;
mod tricks;

pub use built_in::{BuiltIn, dates_from};
pub use grade::Grade;
pub use graph::{Graph, Outcome, Rules};
pub use rules::estimate;
pub use tricks::{Trick, Tricks};

use crate::Puzzle;
use crate::text::Signs;
use tanchi::Cell;

/// A hint must come quickly on a phone, from any position of a built-in puzzle.
pub const MOST_REACHABLE: usize = 60_000;

/// Each box, food and spikes, with the puzzle that is left without it, if that is a valid map.
pub fn without_each_piece(map: &Signs) -> impl Iterator<Item = (Cell, Option<Puzzle>)> {
    (0..map.signs.len()).filter(|&index| b"ofs".contains(&map.signs[index])).map(|index| {
        let mut map = map.clone();
        map.signs[index] = b'.';
        (map.grid.cell(index), map.puzzle().ok())
    })
}

/// The same map, facing the other way.
pub fn mirrored(map: &Signs) -> Signs {
    let turned = |&sign: &u8| match sign {
        b'<' => b'>',
        b'>' => b'<',
        _ => sign,
    };
    let rows = map.signs.chunks(map.grid.cols.into());
    Signs { grid: map.grid, signs: rows.flat_map(|row| row.iter().rev().map(turned)).collect() }
}
