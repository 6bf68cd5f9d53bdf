//! A set of cells, one machine word a row.

use super::{Cell, Grid};
use oorandom::Rand32;
use std::hash::{Hash, Hasher};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet([u64; 64]);

impl Default for CellSet {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// A row at a time, since a whole array would be hashed in the platform's order of bytes.
impl Hash for CellSet {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|row| row.hash(hasher));
    }
}

fn whole_row(grid: Grid) -> u64 {
    u64::MAX >> (64 - grid.cols)
}

fn widened(row: u64, grid: Grid) -> u64 {
    let last = grid.cols - 1;
    let wrapped = if grid.wrap { row >> last | row << last } else { 0 };
    (row | row << 1 | row >> 1 | wrapped) & whole_row(grid)
}

impl CellSet {
    pub const EMPTY: Self = Self([0; 64]);

    /// The cells along the edges of a board.
    pub fn rim(grid: Grid) -> Self {
        let (mut rim, last) = (Self::EMPTY, usize::from(grid.rows) - 1);
        rim.0[..last].fill(1 | 1 << (grid.cols - 1));
        (rim.0[0], rim.0[last]) = (whole_row(grid), whole_row(grid));
        rim
    }

    /// From the first to the last of some columns, and of some rows.
    pub fn rectangle([(left, right), (top, foot)]: [(u8, u8); 2]) -> Self {
        let mut cells = Self::EMPTY;
        cells.0[top.into()..=foot.into()].fill(u64::MAX >> (63 - right + left) << left);
        cells
    }

    /// The cells within so many steps of one, were nothing in the way.
    pub fn around(grid: Grid, cell: Cell, steps: u32) -> Self {
        let (mut cells, mut row, last) = (Self::EMPTY, 1 << cell.x, grid.rows - 1);
        // From the furthest rows inwards, each a cell wider on both sides than the one before.
        for away in (0..=steps as i32).rev() {
            for y in [i32::from(cell.y) - away, i32::from(cell.y) + away] {
                let y = if grid.wrap { y.rem_euclid(grid.rows.into()) } else { y };
                if (0..=last.into()).contains(&y) {
                    cells.0[y as usize] |= row;
                }
            }
            row = widened(row, grid);
        }
        cells
    }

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
        // Few rows of a nearly full board have a free cell, so the others go by in eights.
        let (bands, _) = self.0.as_chunks::<8>();
        let is_used = |band: &[u64; 8]| band.iter().fold(0, |all, row| all | row) != 0;
        let first = bands.iter().position(is_used).unwrap_or(0);
        let end = bands.iter().rposition(is_used).map_or(0, |last| last + 1);
        (first * 8..end * 8).map(|y| (y, self.0[y])).filter(|&(_, row)| row != 0)
    }

    pub fn is_empty(&self) -> bool {
        self.rows().next().is_none()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |both, (row, other)| both | row & other) != 0
    }

    pub fn count(&self) -> u32 {
        self.rows().map(|(_, row)| row.count_ones()).sum()
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let (mut y, mut rest) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while rest == 0 {
                y += 1;
                rest = *self.0.get(y)?;
            }
            let x = rest.trailing_zeros();
            rest &= rest - 1;
            Some(Cell::new(x as u8, y as u8))
        })
    }

    /// The member with `index` members before it in reading order.
    fn nth(&self, mut index: u32) -> Option<Cell> {
        for (y, row) in self.rows() {
            if index < row.count_ones() {
                let rest = (0..index).fold(row, |rest, _| rest & (rest - 1));
                return Some(Cell::new(rest.trailing_zeros() as u8, y as u8));
            }
            index -= row.count_ones();
        }
        None
    }

    /// A member, drawn evenly. With none, no chance is used up.
    pub fn draw(&self, chance: &mut Rand32) -> Option<Cell> {
        let count = Some(self.count()).filter(|&count| count > 0)?;
        // Scaling 64 random bits needs no retries, and is uniform to within 2^-52.
        let high = u64::from(chance.rand_u32()) * u64::from(count);
        let low = u64::from(chance.rand_u32()) * u64::from(count);
        self.nth(((high + (low >> 32)) >> 32) as u32)
    }

    pub fn with(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(row, other)| *row |= other);
        self
    }

    pub fn without(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(row, other)| *row &= !other);
        self
    }

    pub fn within(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(row, other)| *row &= other);
        self
    }

    /// Those that are in `other` too, unless that leaves none.
    pub fn preferring(self, other: &Self) -> Self {
        Some(self.clone().within(other)).filter(|both| !both.is_empty()).unwrap_or(self)
    }

    /// With the cells to the left and right of each member.
    pub fn widened(mut self, grid: Grid) -> Self {
        self.0[..grid.rows.into()].iter_mut().for_each(|row| *row = widened(*row, grid));
        self
    }

    /// With the cells above and below each member.
    pub fn heightened(mut self, grid: Grid) -> Self {
        let rows = &mut self.0[..grid.rows.into()];
        let (mut above, first) = if grid.wrap { (rows[rows.len() - 1], rows[0]) } else { (0, 0) };
        for y in 0..rows.len() {
            let own = rows[y];
            rows[y] |= above | rows.get(y + 1).unwrap_or(&first);
            above = own;
        }
        self
    }

    /// With the four neighbours of each member.
    pub fn spread(self, grid: Grid) -> Self {
        self.clone().widened(grid).with(&self.heightened(grid))
    }

    /// One step of a flood, in one pass: this front moves on to the cells of `open` that are beside
    /// it, and takes them out of `open`. Returns how many they are.
    pub fn flow_into(&mut self, open: &mut Self, grid: Grid) -> u32 {
        let rows = &mut self.0[..grid.rows.into()];
        let (mut above, first) = if grid.wrap { (rows[rows.len() - 1], rows[0]) } else { (0, 0) };
        let mut count = 0;
        for (y, open) in open.0[..rows.len()].iter_mut().enumerate() {
            let (own, below) = (rows[y], *rows.get(y + 1).unwrap_or(&first));
            if own | above | below != 0 {
                rows[y] = (widened(own, grid) | above | below) & *open;
                *open &= !rows[y];
                count += rows[y].count_ones();
            }
            above = own;
        }
        count
    }

    /// With the eight cells around each member.
    pub fn ringed(self, grid: Grid) -> Self {
        self.widened(grid).heightened(grid)
    }

    /// Turned half round the centre of the board.
    pub fn mirrored(mut self, grid: Grid) -> Self {
        let rows = &mut self.0[..grid.rows.into()];
        rows.reverse();
        rows.iter_mut().for_each(|row| *row = row.reverse_bits() >> (64 - grid.cols));
        self
    }
}

impl Extend<Cell> for CellSet {
    fn extend<Cells: IntoIterator<Item = Cell>>(&mut self, cells: Cells) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<Cells: IntoIterator<Item = Cell>>(cells: Cells) -> Self {
        let mut set = Self::EMPTY;
        set.extend(cells);
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rectangle_has_its_first_and_last_columns_and_rows() {
        let grid = Grid { cols: 64, rows: 64, wrap: false };
        for spans @ [(left, right), (top, foot)] in
            [[(0, 63), (0, 63)], [(63, 63), (0, 0)], [(2, 9), (5, 6)]]
        {
            let inside =
                |cell: &Cell| (left..=right).contains(&cell.x) && (top..=foot).contains(&cell.y);
            assert_eq!(CellSet::rectangle(spans), grid.cells().filter(inside).collect());
        }
    }

    #[test]
    fn the_cells_around_one_are_those_within_that_distance() {
        for (cols, rows, wrap) in [(4, 5, true), (9, 7, false), (64, 4, true), (4, 64, false)] {
            let grid = Grid { cols, rows, wrap };
            for (cell, steps) in grid.cells().flat_map(|cell| [0, 1, 3, 12].map(|n| (cell, n))) {
                let near = grid.cells().filter(|&other| grid.distance(cell, other) <= steps);
                assert_eq!(CellSet::around(grid, cell, steps), near.collect());
            }
        }
    }
}
