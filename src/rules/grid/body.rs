//! A snake's segments, and the trail behind them.

use super::{Cell, Direction, Grid};
use std::hash::{Hash, Hasher};

const TRAIL: usize = 5;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Segment {
    pub cell: Cell,
    /// The way that the head was going as it entered the cell.
    pub way: Direction,
}

/// A ring of the cells that the head has visited, newest first: the body, then the trail.
/// Growing along the trail only moves the border between the two.
#[derive(Clone, Debug)]
pub struct Body {
    ring: Vec<Segment>,
    head_slot: usize,
    /// A copy from the ring, which is asked for more than anything else.
    head: Cell,
    length: usize,
    trail: usize,
}

impl Body {
    /// A body with no cells yet, and room to fill the grid.
    pub fn empty(grid: Grid) -> Self {
        Self::with_capacity(grid.area())
    }

    fn with_capacity(length: usize) -> Self {
        let slots = (length + TRAIL + 1).next_power_of_two();
        let unused = Segment { cell: Cell::default(), way: Direction::Up };
        Self { ring: vec![unused; slots], head_slot: 0, head: unused.cell, length: 0, trail: 0 }
    }

    pub fn straight(grid: Grid, head: Cell, heading: Direction, length: u8) -> Self {
        let mut body = Self::empty(grid);
        let (dx, dy) = heading.offset();
        for behind in (0..length as i8).rev() {
            let x = head.x.wrapping_add_signed(-dx * behind);
            body.push_head(Cell::new(x, head.y.wrapping_add_signed(-dy * behind)), heading);
        }
        body
    }

    /// A copy in a ring that is only large enough for so many more segments.
    pub fn with_room_for(&self, growth: usize) -> Self {
        let (mut copy, count) =
            (Self::with_capacity(self.length + growth), self.length + self.trail);
        // Gaps go by the slots' parity.
        copy.head_slot = (self.head_slot + count) % 2;
        (0..count).rev().map(|index| self.at(index)).for_each(|s| copy.push_head(s.cell, s.way));
        Self { length: self.length, trail: self.trail, ..copy }
    }

    #[inline]
    pub fn length(&self) -> usize {
        self.length
    }

    /// The segment `index` places behind the head; past the tail, the trail.
    #[inline]
    pub fn at(&self, index: usize) -> Segment {
        self.ring[self.head_slot.wrapping_sub(index) & (self.ring.len() - 1)]
    }

    #[inline]
    pub fn head(&self) -> Cell {
        self.head
    }

    #[inline]
    pub fn tail(&self) -> Cell {
        self.at(self.length - 1).cell
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        (0..self.length).map(|index| self.at(index).cell)
    }

    #[inline]
    pub fn push_head(&mut self, cell: Cell, way: Direction) {
        self.head_slot = (self.head_slot + 1) & (self.ring.len() - 1);
        self.ring[self.head_slot] = Segment { cell, way };
        self.head = cell;
        self.length += 1;
    }

    #[inline]
    pub fn pull_tail(&mut self) {
        self.length -= 1;
        self.trail = TRAIL.min(self.trail + 1);
    }

    /// Pulls the tail and pushes the head, and returns the cell that the tail has left.
    #[inline(always)]
    pub fn slide(&mut self, cell: Cell, way: Direction) -> Cell {
        let mask = self.ring.len() - 1;
        let slot = self.head_slot + 1;
        (self.head_slot, self.head) = (slot & mask, cell);
        self.ring[slot & mask] = Segment { cell, way };
        if self.trail < TRAIL {
            self.trail += 1;
        }
        self.ring[slot.wrapping_sub(self.length) & mask].cell
    }

    /// Whether a segment is one of those that `gaps` leaves open. A head never is.
    #[inline]
    pub fn is_gap(&self, index: usize) -> bool {
        index > 0 && self.head_slot.wrapping_sub(index).is_multiple_of(2)
    }

    /// Swaps head and tail. Each segment stays a gap, or not one.
    pub fn reverse(&mut self) {
        let segments: Vec<Segment> = (0..self.length).map(|index| self.at(index)).collect();
        (self.head_slot, self.length, self.trail) = (self.head_slot + 1, 0, 0);
        let mut way = segments[0].way;
        for segment in segments {
            self.push_head(segment.cell, way.opposite());
            way = segment.way;
        }
    }

    /// Moves the segments from this one on to where the one before them is, and leaves no trail.
    pub fn pile_up_from(&mut self, first: usize) {
        let (last_kept, mask) = (self.at(first - 1), self.ring.len() - 1);
        for index in first..self.length {
            self.ring[self.head_slot.wrapping_sub(index) & mask] = last_kept;
        }
        self.trail = 0;
    }

    pub fn forget_trail(&mut self) {
        self.trail = 0;
    }

    pub fn newest_trail(&self) -> Option<Cell> {
        (self.trail > 0).then(|| self.at(self.length).cell)
    }

    pub fn grow_into_trail(&mut self) {
        self.trail -= 1;
        self.length += 1;
    }
}

/// Of what is in the ring, wherever that lies.
impl Hash for Body {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.length, self.trail, self.is_gap(1)).hash(hasher);
        (0..self.length + self.trail).for_each(|index| self.at(index).hash(hasher));
    }
}
