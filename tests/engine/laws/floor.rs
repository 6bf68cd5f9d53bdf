//! The third law: what lasts must leave the floor whole, and a way to score.

use super::view::View;
use tanchi::ItemKind::{self, Chest, Crate, Key, Mine, Portal, Sealed};
use tanchi::{Cell, Direction, Twist};

impl View {
    pub fn shelled(&self) -> impl Iterator<Item = Cell> {
        self.food.iter().filter(|food| food.shells().count() > 0).map(|food| food.cell)
    }

    /// These cells, and those that they bar for a mirror.
    fn barring(&self, cells: impl Iterator<Item = Cell>) -> Vec<bool> {
        let both = |cell| [cell, if self.has(Twist::Mirror) { self.image(cell) } else { cell }];
        self.chart(cells.flat_map(both).chain(self.pivot()))
    }

    pub fn barred_by_rocks(&self) -> Vec<bool> {
        self.barring(self.rocks.iter().copied())
    }

    fn barred_by(&self, kinds: &[ItemKind]) -> Vec<bool> {
        let items = self.all(kinds).map(|item| item.cell);
        self.barring(
            self.rocks.iter().chain(&self.water).copied().chain(self.shelled()).chain(items),
        )
    }

    fn open_sides(&self, barred: &[bool], cell: Cell) -> impl Iterator<Item = Cell> {
        let sides = Direction::ALL.into_iter().filter_map(move |way| self.beside(cell, way));
        sides.filter(|&side| !barred[self.index(side)])
    }

    pub fn pieces(&self, barred: &[bool]) -> usize {
        let mut seen = barred.to_vec();
        let mut begins_a_piece = |first: Cell| {
            let (is_new, mut frontier) = (!seen[self.index(first)], vec![first]);
            while let Some(cell) = frontier.pop().filter(|_| is_new) {
                if !std::mem::replace(&mut seen[self.index(cell)], true) {
                    frontier.extend(self.open_sides(&seen, cell));
                }
            }
            is_new
        };
        self.cells().filter(|&cell| begins_a_piece(cell)).count()
    }

    /// `bare` is what the map itself bars, which may have its own dead ends.
    pub fn check_floor(&self, bare: &[bool]) -> Result<(), &'static str> {
        // The water may come up to a portal that cannot move yet, and a snake goes through that.
        let portal = if self.water.is_empty() { Portal } else { Chest };
        if self.pieces(&self.barred_by(&[Chest, Crate, Mine, portal, Sealed])) > self.pieces(bare) {
            return Err("law 3: the floor is cut");
        }
        // A crate gives way to a snake that would leave a dead end.
        let barred = self.barred_by(&[Chest, Mine, portal, Sealed]);
        let is_dead_end = |barred: &[bool], cell| {
            !barred[self.index(cell)] && self.open_sides(barred, cell).count() < 2
        };
        match self.cells().any(|cell| is_dead_end(&barred, cell) && !is_dead_end(bare, cell)) {
            true => Err("law 3: there is a new dead end"),
            false => Ok(()),
        }
    }

    /// Whether a head could come to a food, a key or a crate, once all that goes by itself or
    /// can be blown up had gone.
    pub fn has_way_to_score(&self) -> bool {
        let solid = self.all(&[Chest, Sealed]).map(|packed| packed.cell);
        let solid = solid.chain(self.rocks.iter().chain(&self.water).copied());
        let (barred, ice) = (self.barring(solid), self.chart(self.ice.iter().copied()));
        let goals = self.food.iter().map(|food| food.cell);
        let goals = self.chart(goals.chain(self.all(&[Key, Crate]).map(|item| item.cell)));
        let is_shell = |cell: Cell, way: Direction| {
            let food = self.food.iter().find(|food| food.cell == cell);
            food.is_some_and(|food| food.shells().any(|side| side == way.opposite()))
        };
        let mut seen = vec![[false; 4]; self.area()];
        let mut moves: std::collections::VecDeque<_> =
            Direction::ALL.map(|way| (self.head(), way)).into();
        while let Some((from, way)) = moves.pop_front() {
            let Some(cell) = self.next(from, way).filter(|&to| !barred[self.index(to)]) else {
                continue;
            };
            let entries = [(cell, way), (self.image(cell), way.opposite())];
            let entries = &entries[..self.snakes.len()];
            if entries.iter().any(|&(cell, _)| goals[self.index(cell)]) {
                if entries.iter().any(|&(cell, way)| is_shell(cell, way)) {
                    continue;
                }
                return true;
            }
            for next in Direction::ALL {
                let is_possible = next == way || !ice[self.index(cell)];
                if is_possible
                    && !std::mem::replace(&mut seen[self.index(cell)][next as usize], true)
                {
                    moves.push_back((cell, next));
                }
            }
        }
        false
    }
}
