//! A board's foods or items. A map can hold thousands, so a long list keeps an index, and a step
//! looks only at those that are under a head or act by themselves.

use super::{Cell, Grid};
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

/// Up to this many, looking at each is quicker than an index, and quicker for a bot to copy.
const FEW: usize = 48;
const SIDE: usize = Grid::MAX_SIDE as usize;

pub trait Piece: Copy {
    /// The cell that it has to itself, if it does not lie flat under others.
    fn own_cell(&self) -> Option<Cell>;
    /// Whether steps have to look at it wherever the heads are.
    fn is_active(&self) -> bool;
}

/// Each piece has a serial number, which unlike its place stays as others go. None has 0.
#[derive(Clone, Debug)]
struct Index {
    serials: Vec<u32>,
    by_cell: Vec<u32>,
    /// Their places, in order.
    active: Vec<usize>,
}

impl Index {
    fn slot(cell: Cell) -> usize {
        usize::from(cell.y) * SIDE + usize::from(cell.x)
    }

    fn place(&self, serial: u32) -> Option<usize> {
        if serial == 0 { None } else { self.serials.binary_search(&serial).ok() }
    }

    fn add(&mut self, cell: Option<Cell>, is_active: bool) {
        let serial = self.serials.last().map_or(1, |last| last + 1);
        self.active.extend(is_active.then_some(self.serials.len()));
        self.serials.push(serial);
        self.occupy(cell, serial);
    }

    fn remove(&mut self, place: usize, cell: Option<Cell>) {
        self.serials.remove(place);
        self.occupy(cell, 0);
        self.active.retain(|&other| other != place);
        self.active.iter_mut().for_each(|other| *other -= usize::from(*other > place));
    }

    fn occupy(&mut self, cell: Option<Cell>, serial: u32) {
        if let Some(cell) = cell {
            self.by_cell[Self::slot(cell)] = serial;
        }
    }
}

/// Oldest first. As a slice it may be changed in all but a piece's cell and whether it is active.
#[derive(Clone, Debug)]
pub struct Pieces<T> {
    list: Vec<T>,
    index: Option<Box<Index>>,
}

impl<T: Piece> Pieces<T> {
    pub const EMPTY: Self = Self { list: Vec::new(), index: None };

    pub fn push(&mut self, piece: T) {
        self.list.push(piece);
        if self.list.len() > FEW || self.index.is_some() {
            self.extend_index();
        }
    }

    #[cold]
    #[inline(never)]
    fn extend_index(&mut self) {
        // Steps look at every active piece anyway, so an index of those would only be more to copy.
        let at_rest = || self.list.iter().filter(|piece| !piece.is_active()).count();
        if self.index.is_none() && at_rest() <= FEW {
            return;
        }
        let index = self.index.get_or_insert_with(|| {
            Box::new(Index { serials: vec![], by_cell: vec![0; SIDE * SIDE], active: vec![] })
        });
        for piece in &self.list[index.serials.len()..] {
            index.add(piece.own_cell(), piece.is_active());
        }
    }

    pub fn remove(&mut self, place: usize) -> T {
        let piece = self.list.remove(place);
        if let Some(index) = &mut self.index {
            index.remove(place, piece.own_cell());
        }
        piece
    }

    /// Puts a piece on another cell, and leaves it its place in the list.
    pub fn replace(&mut self, place: usize, piece: T) {
        let old = std::mem::replace(&mut self.list[place], piece);
        if let Some(index) = &mut self.index {
            index.occupy(old.own_cell(), 0);
            index.occupy(piece.own_cell(), index.serials[place]);
        }
    }

    /// The place of the piece that has this cell to itself.
    #[inline]
    pub fn place_at(&self, cell: Cell) -> Option<usize> {
        match &self.index {
            Some(index) => index.place(index.by_cell[Index::slot(cell)]),
            None => self.list.iter().position(|piece| piece.own_cell() == Some(cell)),
        }
    }

    /// The first place from this one on that has an active piece.
    #[inline]
    pub fn next_active(&self, from: usize) -> Option<usize> {
        let Some(index) = &self.index else {
            return (from..self.list.len()).find(|&place| self.list[place].is_active());
        };
        index.active.get(index.active.partition_point(|&place| place < from)).copied()
    }

    pub fn active(&self) -> impl Iterator<Item = (usize, T)> {
        let places = std::iter::successors(self.next_active(0), |at| self.next_active(at + 1));
        places.map(|place| (place, self.list[place]))
    }

    /// Whether there are so many that it pays to look for them by cell.
    pub fn is_crowded(&self) -> bool {
        self.index.is_some()
    }
}

impl<T: Hash> Hash for Pieces<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.list.hash(hasher);
    }
}

impl<T> Deref for Pieces<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.list
    }
}

impl<T> DerefMut for Pieces<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.list
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Direction, Food};
    use oorandom::Rand32;

    #[test]
    fn the_index_finds_what_looking_at_each_piece_would() {
        let (mut foods, mut chance) = (Pieces::<Food>::EMPTY, Rand32::new(1));
        let grid = Grid { cols: 16, rows: 16, wrap: false };
        for _ in 0..3000 {
            let cell = grid.cell(chance.rand_range(0..256) as usize);
            let found = foods.iter().position(|food| food.cell == cell);
            assert_eq!(foods.place_at(cell), found);
            let flight = (chance.rand_range(0..4) == 0).then_some([Direction::Up; 2]);
            match found {
                Some(place) => _ = foods.remove(place),
                None if flight.is_none() && cell.x < 4 && !foods.is_empty() => {
                    foods.replace(0, Food { cell, ..foods[0] });
                }
                None => foods.push(Food { flight, ..Food::new(cell, 1, 0) }),
            }
            let active = foods.iter().copied().enumerate().filter(|(_, food)| food.is_active());
            assert!(foods.active().eq(active));
        }
        assert!(foods.is_crowded());
    }
}
