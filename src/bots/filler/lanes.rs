//! One-way lanes over an open board, in which every junction has as many ways out as in.
//!
//! ```text
//! v < < < <    Even rows go left, odd rows right, even columns down, odd columns up.
//! v ^ v > ^    An odd last column or row is a set of detours from the lane beside it.
//! v < v < <    With both, the corner and its diagonal neighbour are twins: two cells
//! v ^ v > ^    for the same stretch of lane.
//! > ^ > * ^
//! ```

use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::rules::{Body, Cell, Grid};

#[derive(Clone, Copy, Debug)]
pub struct Lanes {
    grid: Grid,
    is_reversed: bool,
}

impl Lanes {
    pub fn both(grid: Grid) -> [Self; 2] {
        // Lanes run through the edges only where they meet their own kind on the other side.
        let grid = Grid { wrap: grid.wrap && (grid.cols | grid.rows) & 1 == 0, ..grid };
        [false, true].map(|is_reversed| Self { grid, is_reversed })
    }

    fn points(self, Cell { x, y }: Cell, way: Direction) -> bool {
        let (cols, rows) = (self.grid.cols, self.grid.rows);
        let (odd_x, odd_y) = (x & 1 == 1, y & 1 == 1);
        let by_extra_column = odd_x && x + 2 == cols;
        let by_extra_row = odd_y && y + 2 == rows;
        match (x == cols & !1, y == rows & !1, way) {
            (true, true, _) => way == Up,
            (true, false, _) => way == if odd_y { Up } else { Left },
            (false, true, _) => way == Up && odd_x || way == Right && (!odd_x || by_extra_column),
            (_, _, Up) => odd_x && (!odd_y || !by_extra_column),
            (_, _, Right) => odd_y && (odd_x || !by_extra_row),
            (_, _, Down) => !odd_x,
            (_, _, Left) => !odd_y,
        }
    }

    /// The next cell that way, if a lane leads there.
    pub fn next(self, from: Cell, way: Direction) -> Option<Cell> {
        self.grid.neighbour(from, way).filter(|&to| {
            if self.is_reversed { self.points(to, way.opposite()) } else { self.points(from, way) }
        })
    }

    pub fn twins(self) -> Option<[Cell; 2]> {
        let Grid { cols, rows, .. } = self.grid;
        (cols & rows & 1 == 1)
            .then(|| [Cell::new(cols - 1, rows - 1), Cell::new(cols - 2, rows - 2)])
    }

    /// Whether the whole body lies along these lanes.
    pub fn carry(self, body: &Body) -> bool {
        let leads = |from, to| Direction::ALL.iter().any(|&way| self.next(from, way) == Some(to));
        let ends = [body.head(), body.tail()];
        (1..body.length()).all(|index| leads(body.at(index).cell, body.at(index - 1).cell))
            && !self.twins().is_some_and(|[a, b]| ends == [a, b] || ends == [b, a])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{HashMap, HashSet};

    /// The property that the autopilot's safety rests on.
    #[test]
    fn every_junction_has_as_many_ways_out_as_in_and_all_are_connected() {
        let sides = || (4..14).chain([63, 64]);
        let sizes = sides().flat_map(|cols| sides().map(move |rows| (cols, rows)));
        let grids =
            sizes.flat_map(|(cols, rows)| [false, true].map(|wrap| Grid { cols, rows, wrap }));
        for (grid, lanes) in grids.flat_map(|grid| Lanes::both(grid).map(|lanes| (grid, lanes))) {
            let spare_twin = lanes.twins().map(|[corner, _]| corner);
            let cells: Vec<Cell> = grid.cells().filter(|&cell| Some(cell) != spare_twin).collect();
            let exits = |cell| -> HashSet<Cell> {
                let all = Direction::ALL.into_iter().filter_map(|way| lanes.next(cell, way));
                all.filter(|&next| Some(next) != spare_twin).collect()
            };
            let mut ways_in: HashMap<Cell, Vec<Cell>> = HashMap::new();
            for &cell in &cells {
                exits(cell)
                    .into_iter()
                    .for_each(|next| ways_in.entry(next).or_default().push(cell));
            }
            for cell in &cells {
                let junction = &ways_in[cell];
                assert!(
                    junction.iter().all(|&from| exits(from) == exits(junction[0])),
                    "{lanes:?}"
                );
                assert_eq!(junction.len(), exits(junction[0]).len(), "{lanes:?} {cell:?}");
            }
            let (mut seen, mut frontier) = (HashSet::new(), vec![cells[0]]);
            while let Some(cell) = frontier.pop() {
                frontier.extend(exits(cell).into_iter().filter(|&next| seen.insert(next)));
            }
            assert_eq!(seen.len(), cells.len(), "{lanes:?}");
        }
    }
}
