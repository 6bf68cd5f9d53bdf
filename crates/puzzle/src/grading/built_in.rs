//! The built-in puzzles, read as the game reads them.

use super::{Graph, MOST_REACHABLE};
use crate::content::{self, FIRST_DAY};
use crate::{Origin, Puzzle};
use tanchi::Date;

pub struct BuiltIn {
    pub origin: Origin,
    pub puzzle: Puzzle,
    /// As the list gives it.
    pub par: usize,
    pub graph: Graph,
}

impl BuiltIn {
    /// Nothing, if there is no such puzzle or its map is wrong.
    ///
    /// # Panics
    ///
    /// If it has too many positions.
    pub fn find(origin: Origin) -> Option<Self> {
        let (puzzle, par) = content::find(origin)?;
        let graph = Graph::explore(&puzzle, MOST_REACHABLE)
            .unwrap_or_else(|| panic!("{origin:?} has too many positions"));
        Some(Self { origin, puzzle, par: par as usize, graph })
    }

    pub fn stages() -> Vec<Self> {
        (1..).map_while(|stage| Self::find(Origin::Stage(stage))).collect()
    }

    /// Once through the list, from a Monday.
    pub fn days() -> Vec<Self> {
        let dates = dates_from(FIRST_DAY).take(content::days());
        dates.map_while(|date| Self::find(Origin::Day(date))).collect()
    }
}

/// Every day from one such as `20261228`.
pub fn dates_from(number: u32) -> impl Iterator<Item = Date> {
    (number..99991231).filter_map(Date::from_number)
}
