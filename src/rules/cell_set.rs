//! A set of cells, one machine word a row.

use super::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet([u64; 64]);

impl CellSet {
    pub const EMPTY: Self = Self([0; 64]);

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.y % 64)] >> (cell.x % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.y % 64)] |= 1 << (cell.x % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[usize::from(cell.y % 64)] &= !(1 << (cell.x % 64));
    }

    /// Each row that has members, with its y. Late in a game few rows have a free cell.
    fn rows(&self) -> impl Iterator<Item = (usize, u64)> {
        self.0.iter().copied().enumerate().filter(|&(_, row)| row != 0)
    }

    pub fn count(&self) -> u32 {
        self.rows().map(|(_, row)| row.count_ones()).sum()
    }

    /// The member with `index` members before it in reading order.
    pub fn nth(&self, mut index: u32) -> Option<Cell> {
        for (y, row) in self.rows() {
            if index < row.count_ones() {
                let rest = (0..index).fold(row, |rest, _| rest & (rest - 1));
                return Some(Cell::new(rest.trailing_zeros() as u8, y as u8));
            }
            index -= row.count_ones();
        }
        None
    }
}
