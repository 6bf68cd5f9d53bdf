//! What can be wrong with a map, and where.

use crate::rules::Cell;

/// Why a map was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapProblem {
    /// More than 65,536 characters of text.
    TooLong,
    /// A character that means nothing in a map.
    Character(char),
    /// A row that is not as long as the first.
    Uneven,
    /// Fewer than 4 or more than 64 cells one way.
    Size,
    /// No head.
    NoHead,
    /// More than one head.
    SecondHead,
    /// The two cells behind the head are not floor.
    NoRoomBehind,
    /// A floor cell that the head cannot reach.
    Unreachable,
    /// The snake covers all of the floor.
    NoRoomForFood,
    /// Spaces stand where floor was meant.
    Spaces,
    /// A portal whose letter is not on exactly two cells.
    Unpaired,
    /// A character that means nothing in a puzzle.
    PuzzleCharacter(char),
    /// A puzzle has no `h`.
    NoPuzzleHead,
    /// A puzzle has more than one `h`.
    SecondPuzzleHead,
    /// No segment points at a puzzle's head.
    NoBody,
    /// A segment that is not in the one line that leads to the head.
    LooseBody,
    /// A puzzle has no exit.
    NoExit,
    /// A puzzle has more than one exit.
    SecondExit,
    /// A box or a snake that would fall before the first move.
    Unsupported,
    /// More than nine exits.
    ManyExits,
}

/// A problem with a map, and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapError {
    /// What is wrong.
    pub problem: MapProblem,
    /// Counted from 1, leaving out blank lines. 1 for a problem of the whole map.
    pub row: u32,
    /// Counted in cells from 1. 1 for a problem of the whole map.
    pub column: u32,
}

impl MapError {
    /// Whether the row and column point at something, as they do not for the whole map.
    pub(crate) fn has_place(&self) -> bool {
        match self.problem {
            MapProblem::TooLong | MapProblem::NoHead | MapProblem::NoRoomForFood => false,
            MapProblem::NoPuzzleHead | MapProblem::NoExit => false,
            MapProblem::Size => (self.row, self.column) != (1, 1),
            _ => true,
        }
    }
}

impl MapProblem {
    #[doc(hidden)]
    pub fn at(self, cell: Cell) -> MapError {
        MapError { problem: self, row: u32::from(cell.y) + 1, column: u32::from(cell.x) + 1 }
    }
}
