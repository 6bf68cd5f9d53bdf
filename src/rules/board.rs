//! The field that snakes move on: its rocks, its food, and which cells are free.

use super::{Cause, Cell, CellSet, Direction, Grid, Map};
use oorandom::Rand32;
use serde::Serialize;

/// Something to eat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Food {
    /// Where it lies.
    #[serde(flatten)]
    pub cell: Cell,
    /// How many segments it adds.
    pub value: u8,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub grid: Grid,
    pub rocks: CellSet,
    /// Oldest first.
    pub food: Vec<Food>,
    /// The cells with no snake, rock or food.
    pub free: CellSet,
    /// How many cells are not rocks.
    pub floor_area: usize,
}

impl Board {
    /// The map's rocks, and nothing else yet.
    pub fn new(map: &Map) -> Self {
        let mut free = CellSet::EMPTY;
        map.grid
            .cells()
            .filter(|&cell| !map.rocks.contains(cell))
            .for_each(|cell| free.insert(cell));
        let (grid, rocks, floor_area) = (map.grid, map.rocks.clone(), map.floor_area());
        Self { grid, rocks, food: Vec::new(), free, floor_area }
    }

    /// Where a move from `cell` leads, or `None` at a wall. Rules, bots and drawing all ask here.
    #[inline]
    pub fn next(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.grid.neighbour(cell, way)
    }

    /// The move that leads from one cell to another.
    pub fn way_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.next(from, way) == Some(to))
    }

    /// What is solid in a cell as things now lie.
    #[inline]
    pub fn obstacle(&self, cell: Cell) -> Option<Cause> {
        if self.free.contains(cell) || self.food_at(cell).is_some() {
            None
        } else if self.rocks.contains(cell) {
            Some(Cause::Rock)
        } else {
            Some(Cause::Itself)
        }
    }

    /// In reading order.
    pub fn rock_cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.rocks.contains(cell))
    }

    #[inline]
    fn food_at(&self, cell: Cell) -> Option<usize> {
        self.food.iter().position(|food| food.cell == cell)
    }

    #[inline]
    pub fn take_food(&mut self, cell: Cell) -> Option<Food> {
        self.food_at(cell).map(|index| self.food.remove(index))
    }

    pub fn put_food(&mut self, food: Food) {
        self.free.remove(food.cell);
        self.food.push(food);
    }

    /// A free cell, drawn evenly. With none free, no chance is used up.
    pub fn draw_free_cell(&self, chance: &mut Rand32) -> Option<Cell> {
        let count = Some(self.free.count()).filter(|&count| count > 0)?;
        // Scaling 64 random bits needs no retries, and is uniform to within 2^-52.
        let high = u64::from(chance.rand_u32()) * u64::from(count);
        let low = u64::from(chance.rand_u32()) * u64::from(count);
        self.free.nth(((high + (low >> 32)) >> 32) as u32)
    }
}
