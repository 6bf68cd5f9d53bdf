//! Which way up a board is shown. The game itself never turns: only its picture, the controls
//! and the spoken directions do.

use tanchi::rules::{Cell, Direction, Grid};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Orientation {
    #[default]
    Upright,
    /// A quarter clockwise.
    Turned,
}

impl Orientation {
    pub fn show_grid(self, grid: Grid) -> Grid {
        match self {
            Self::Upright => grid,
            Self::Turned => Grid { cols: grid.rows, rows: grid.cols, ..grid },
        }
    }

    /// Where a board's cell is in the grid that is `shown`.
    pub fn show_cell(self, cell: Cell, shown: Grid) -> Cell {
        match self {
            Self::Upright => cell,
            Self::Turned => Cell::new(shown.cols - 1 - cell.y, cell.x),
        }
    }

    pub fn show_way(self, way: Direction) -> Direction {
        way.rotated(self as usize)
    }

    /// The way on the board that a player means by a way on the screen.
    pub fn read_way(self, shown: Direction) -> Direction {
        shown.rotated(4 - self as usize)
    }
}
