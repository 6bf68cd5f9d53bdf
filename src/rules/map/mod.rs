//! Maps: a start, and the rocks, food, ice, portals and exits that a board begins with.

mod problem;
mod text;

pub use problem::{MapError, MapProblem};
pub use text::is_blank;
pub use text::{HEADS, MAX_CHARACTERS, Symbol, space_for_floor, symbol, symbols};

use super::{Cell, CellSet, Direction, Grid};
use std::sync::Arc;

const START_LENGTH: u8 = 3;
pub const MOST_EXITS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Rock,
    Food,
    Ice,
    /// Of pair 1, 2 or 3. Pair 0 is the twist's, which moves.
    Portal(u8),
    Exit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub grid: Grid,
    pub rocks: CellSet,
    pub head: Cell,
    pub heading: Direction,
    /// Shared, because a bot copies a world for every move that it tries.
    pub fittings: Option<Arc<Fittings>>,
}

/// What a map has besides rocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fittings {
    pub food: CellSet,
    pub ice: CellSet,
    /// Each with its pair, in reading order.
    pub portals: Vec<(Cell, u8)>,
    pub exits: Vec<Cell>,
}

static NO_FITTINGS: Fittings =
    Fittings { food: CellSet::EMPTY, ice: CellSet::EMPTY, portals: Vec::new(), exits: Vec::new() };

impl Map {
    pub fn bare(grid: Grid, head: Cell, heading: Direction) -> Self {
        Self { grid, rocks: CellSet::EMPTY, head, heading, fittings: None }
    }

    /// A bare board, with the head a quarter of the way along the middle row.
    pub fn open(grid: Grid) -> Self {
        Self::bare(grid, Cell::new((grid.cols / 4).max(2), grid.rows / 2), Direction::Right)
    }

    pub fn is_open(&self) -> bool {
        *self == Self::open(self.grid)
    }

    /// With these on cells that were floor.
    pub fn with(mut self, tiles: impl IntoIterator<Item = (Cell, Tile)>) -> Self {
        let mut fittings = self.fittings().clone();
        for (cell, tile) in tiles {
            match tile {
                Tile::Floor => {}
                Tile::Rock => self.rocks.insert(cell),
                Tile::Food => fittings.food.insert(cell),
                Tile::Ice => fittings.ice.insert(cell),
                Tile::Portal(pair) => fittings.portals.push((cell, pair)),
                Tile::Exit => fittings.exits.push(cell),
            }
        }
        Self { fittings: (fittings != NO_FITTINGS).then(|| Arc::new(fittings)), ..self }
    }

    pub fn fittings(&self) -> &Fittings {
        self.fittings.as_deref().unwrap_or(&NO_FITTINGS)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        let Fittings { food, ice, portals, exits } = self.fittings();
        match portals.iter().find(|portal| portal.0 == cell) {
            Some(&(_, pair)) => Tile::Portal(pair),
            None if self.rocks.contains(cell) => Tile::Rock,
            None if food.contains(cell) => Tile::Food,
            None if ice.contains(cell) => Tile::Ice,
            None if exits.contains(&cell) => Tile::Exit,
            None => Tile::Floor,
        }
    }

    /// How many cells a snake can lie on.
    pub fn floor_area(&self) -> usize {
        self.grid.area() - self.rocks.count() as usize - self.fittings().portals.len()
    }

    /// Whether a game of `classic` can be played on this board from this start.
    pub fn check(&self) -> Result<(), MapError> {
        self.check_for(START_LENGTH)
    }

    /// The same for a snake of any length, and a map that did not come from text.
    pub fn can_start(&self, length: u8) -> bool {
        let Self { grid, head, .. } = *self;
        let is_inside =
            grid.cols.min(grid.rows) >= Grid::MIN_SIDE && head.x < grid.cols && head.y < grid.rows;
        is_inside && self.tile(head) == Tile::Floor && self.check_for(length).is_ok()
    }

    fn check_for(&self, length: u8) -> Result<(), MapError> {
        if let Some(&cell) = self.fittings().exits.get(MOST_EXITS) {
            return Err(MapProblem::ManyExits.at(cell));
        }
        if let Some(cell) = self.unpaired_portal() {
            return Err(MapProblem::Unpaired.at(cell));
        }
        if !self.has_room_for(length) {
            return Err(MapProblem::NoRoomBehind.at(self.head));
        }
        if let Some(cell) = self.unreachable_floor().cells().next() {
            return Err(MapProblem::Unreachable.at(cell));
        }
        if self.floor_area() <= length.into() {
            return Err(MapProblem::NoRoomForFood.at(self.head));
        }
        Ok(())
    }

    /// Whether the rest of the snake can lie behind its head.
    pub fn has_room_behind(&self) -> bool {
        self.has_room_for(START_LENGTH)
    }

    fn has_room_for(&self, length: u8) -> bool {
        let walled = Grid { wrap: false, ..self.grid };
        let behind = |cell| {
            let behind = walled.neighbour(cell, self.heading.opposite());
            behind.filter(|&cell| matches!(self.tile(cell), Tile::Floor | Tile::Ice | Tile::Exit))
        };
        (1..length).try_fold(self.head, |cell, _| behind(cell)).is_some()
    }

    /// One that is alone, or the third of its letter.
    fn unpaired_portal(&self) -> Option<Cell> {
        (1..=3).find_map(|pair| {
            let mut ends = self.fittings().portals.iter().filter(|portal| portal.1 == pair);
            match (ends.next(), ends.next(), ends.next()) {
                (Some(odd), None, _) | (_, _, Some(odd)) => Some(odd.0),
                _ => None,
            }
        })
    }

    /// What no moves lead to, through portals and straight across ice.
    pub fn unreachable_floor(&self) -> CellSet {
        let Fittings { ice, portals, .. } = self.fittings();
        let mut floor = CellSet::from_iter(self.grid.cells()).without(&self.rocks);
        portals.iter().for_each(|portal| floor.remove(portal.0));
        let (mut unseen, mut stops) = (floor.clone(), vec![self.head]);
        unseen.remove(self.head);
        while let Some(stop) = stops.pop() {
            for way in Direction::ALL {
                let next = |cell| self.next(cell, way).filter(|&next| floor.contains(next));
                let slide = |&cell: &Cell| next(cell).filter(|_| ice.contains(cell));
                for cell in std::iter::successors(next(stop), slide) {
                    if unseen.contains(cell) && !ice.contains(cell) {
                        stops.push(cell);
                    }
                    unseen.remove(cell);
                }
            }
        }
        unseen
    }

    /// Where a move leads. One portal may lead into the next, but not for ever.
    fn next(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let (portals, mut next) = (&self.fittings().portals, self.grid.neighbour(cell, way)?);
        for _ in 0..=portals.len() {
            let Some(&(_, pair)) = portals.iter().find(|entry| entry.0 == next) else {
                return Some(next);
            };
            let exit = portals.iter().find(|exit| exit.1 == pair && exit.0 != next)?;
            next = self.grid.neighbour(exit.0, way)?;
        }
        None
    }
}
