//! What never moves: rock, spikes and the exit.

use tanchi::rules::Grid;
use tanchi::{Cell, Direction};

/// A cell as its index in reading order, on a board with one more cell on every side. A neighbour
/// is then one addition away, and needs no test for the edge.
pub(crate) type Spot = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Air,
    Rock,
    Spikes,
    /// Beyond the map.
    Outside,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    ground: Vec<Ground>,
    pub(crate) exit: Spot,
}

impl Board {
    /// All air, and without an exit.
    pub(crate) fn empty(grid: Grid) -> Self {
        let spots = (usize::from(grid.cols) + 2) * (usize::from(grid.rows) + 2);
        let mut board = Self { grid, ground: vec![Ground::Outside; spots], exit: 0 };
        grid.cells().for_each(|cell| board.set(cell, Ground::Air));
        board
    }

    pub(crate) fn set(&mut self, cell: Cell, ground: Ground) {
        let spot = self.spot(cell);
        self.ground[usize::from(spot)] = ground;
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn exit(&self) -> Cell {
        self.cell(self.exit)
    }

    /// A cell up to one beyond the map is `Outside`.
    pub fn ground(&self, cell: Cell) -> Ground {
        self.at(self.spot(cell))
    }

    /// In reading order.
    pub fn cells_of(&self, ground: Ground) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(move |&cell| self.ground(cell) == ground)
    }

    #[inline(always)]
    pub(crate) fn at(&self, spot: Spot) -> Ground {
        self.ground[usize::from(spot)]
    }

    #[inline(always)]
    pub(crate) fn width(&self) -> Spot {
        Spot::from(self.grid.cols) + 2
    }

    pub(crate) fn spots(&self) -> usize {
        self.ground.len()
    }

    pub(crate) fn spot(&self, Cell { x, y }: Cell) -> Spot {
        Spot::from(y.wrapping_add(1)) * self.width() + Spot::from(x.wrapping_add(1))
    }

    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot % self.width() - 1) as u8, (spot / self.width() - 1) as u8)
    }

    /// What to add to a spot, wrapping, for its neighbour each way.
    #[inline(always)]
    pub(crate) fn offsets(&self) -> [Spot; 4] {
        [self.width().wrapping_neg(), 1, self.width(), Spot::MAX]
    }

    /// The way from a spot to its neighbour.
    #[inline(always)]
    pub(crate) fn way(&self, from: Spot, to: Spot) -> Direction {
        let (is_sideways, is_onward) = (from.abs_diff(to) == 1, to > from);
        Direction::ALL[usize::from(is_sideways) + 2 * usize::from(is_sideways != is_onward)]
    }
}
