//! Cells, directions and the edges of a board, and ways to keep many cells. No rule is here.

mod body;
mod cell_set;
mod pieces;

pub use body::Body;
pub use cell_set::CellSet;
pub use pieces::{Piece, Pieces};

use serde::Serialize;
use std::fmt;

/// A place on the board. `(0, 0)` is the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Cell {
    /// The column, growing to the right.
    pub x: u8,
    /// The row, growing downwards.
    pub y: u8,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.x, self.y)
    }
}

/// A way to face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, serde::Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Every direction, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The way back.
    pub fn opposite(self) -> Self {
        self.rotated(2)
    }

    /// The name in lower case, such as `"up"`.
    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    #[doc(hidden)]
    pub fn rotated(self, quarters_clockwise: usize) -> Self {
        Self::ALL[(self as usize + quarters_clockwise) % 4]
    }

    /// Straight on, and then the two turns.
    pub(crate) fn onward(self) -> [Self; 3] {
        [self, self.rotated(1), self.rotated(3)]
    }

    #[doc(hidden)]
    pub fn is_perpendicular_to(self, other: Self) -> bool {
        (self as u8 ^ other as u8) & 1 == 1
    }

    #[doc(hidden)]
    pub fn offset(self) -> (i8, i8) {
        const OFFSETS: &[(i8, i8); 4] = &[(0, -1), (1, 0), (0, 1), (-1, 0)];
        OFFSETS[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub cols: u8,
    pub rows: u8,
    pub wrap: bool,
}

impl Grid {
    pub const MIN_SIDE: u8 = 4;
    pub const MAX_SIDE: u8 = 64;

    pub fn area(self) -> usize {
        usize::from(self.cols) * usize::from(self.rows)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    pub fn cell(self, index: usize) -> Cell {
        let cols = usize::from(self.cols);
        Cell::new((index % cols) as u8, (index / cols) as u8)
    }

    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.cols) + usize::from(cell.x)
    }

    /// The cell that a half turn of the board puts in the place of this one.
    pub fn image(self, cell: Cell) -> Cell {
        Cell::new(self.cols - 1 - cell.x, self.rows - 1 - cell.y)
    }

    /// How many columns and how many rows apart two cells are, the shorter way round.
    pub fn apart(self, a: Cell, b: Cell) -> (u8, u8) {
        let shorter = |apart: u8, side: u8| if self.wrap { apart.min(side - apart) } else { apart };
        (shorter(a.x.abs_diff(b.x), self.cols), shorter(a.y.abs_diff(b.y), self.rows))
    }

    /// The steps from one cell to another, were nothing in the way.
    pub fn distance(self, a: Cell, b: Cell) -> u32 {
        let (across, along) = self.apart(a, b);
        u32::from(across + along)
    }

    /// Whether two cells share at least a corner.
    pub fn are_touching(self, a: Cell, b: Cell) -> bool {
        matches!(self.apart(a, b), (0..=1, 0..=1))
    }

    /// The eight cells around one, clockwise from above it, with `None` for those past a wall.
    pub fn ring(self, cell: Cell) -> [Option<Cell>; 8] {
        std::array::from_fn(|place| {
            let way = Direction::ALL[place / 2];
            let side = self.neighbour(cell, way)?;
            if place % 2 == 0 { Some(side) } else { self.neighbour(side, way.rotated(1)) }
        })
    }

    /// The next cell that way, or `None` at a wall.
    #[inline]
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.neighbour_within(cell, direction).or_else(|| {
            self.wrap.then(|| match direction {
                Direction::Up => Cell::new(cell.x, self.rows - 1),
                Direction::Right => Cell::new(0, cell.y),
                Direction::Down => Cell::new(cell.x, 0),
                Direction::Left => Cell::new(self.cols - 1, cell.y),
            })
        })
    }

    /// The same, but `None` at any edge.
    #[inline(always)]
    pub fn neighbour_within(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (dx, dy) = direction.offset();
        let (x, y) = (cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy));
        (x < self.cols && y < self.rows).then_some(Cell::new(x, y))
    }
}
