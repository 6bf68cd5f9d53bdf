//! Where everything that can move is, and the rules by which it moves.

use crate::board::{Board, Ground, Spot};
use tanchi::{Cause, Cell, Direction};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// Head first.
    pub(crate) snake: Vec<Spot>,
    /// Both in reading order, so that positions which look alike are equal.
    pub(crate) boxes: Vec<Spot>,
    pub(crate) food: Vec<Spot>,
    pub(crate) ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Won,
    Lost(Cause),
}

/// One part of a move, by one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// The head has gone on, and pushed so many boxes.
    Crawl { way: Direction, pushed: usize, has_eaten: bool },
    /// The boxes that were not held have fallen, and the snake too if it was not.
    Fall { has_snake: bool },
}

/// What a box stands on, under any others.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Support {
    Firm,
    Snake,
    Nothing,
}

impl Position {
    /// Head first. After a `fall`, some are one row below the map.
    pub fn snake(&self, board: &Board) -> Vec<Cell> {
        cells(board, &self.snake)
    }

    pub fn boxes(&self, board: &Board) -> Vec<Cell> {
        cells(board, &self.boxes)
    }

    pub fn food(&self, board: &Board) -> Vec<Cell> {
        cells(board, &self.food)
    }

    pub fn heading(&self, board: &Board) -> Direction {
        board.way(self.snake[1], self.snake[0])
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// How many pieces can move or be eaten, which is about what a move costs.
    pub(crate) fn size(&self) -> usize {
        self.snake.len() + self.boxes.len() + self.food.len()
    }

    /// Makes a move with all its falls, and returns whether it was allowed.
    pub fn play(&mut self, board: &Board, way: Direction) -> bool {
        self.play_watched(board, way, &mut |_, _| {})
    }

    /// The same, and `watch` sees each of its motions with the position that it has led to.
    #[inline]
    pub fn play_watched(
        &mut self,
        board: &Board,
        way: Direction,
        watch: &mut impl FnMut(Motion, &Self),
    ) -> bool {
        let Some(pushed) = self.boxes_to_push(board, way) else { return false };
        self.carry_out(board, way, pushed, watch);
        true
    }

    /// Nothing, if the move is refused.
    #[inline]
    pub(crate) fn boxes_to_push(&self, board: &Board, way: Direction) -> Option<usize> {
        let offset = board.offsets()[way as usize];
        let (mut ahead, mut pushed) = (self.snake[0].wrapping_add(offset), 0);
        while self.ending.is_none() && self.has_box(ahead) {
            (ahead, pushed) = (ahead.wrapping_add(offset), pushed + 1);
        }
        let is_free = self.ending.is_none()
            && board.at(ahead) == Ground::Air
            && !self.has_snake(ahead)
            && !(pushed > 0 && self.has_food(ahead));
        is_free.then_some(pushed)
    }

    #[inline]
    pub(crate) fn carry_out(
        &mut self,
        board: &Board,
        way: Direction,
        pushed: usize,
        watch: &mut impl FnMut(Motion, &Self),
    ) {
        let has_eaten = self.crawl(board.offsets()[way as usize], pushed);
        self.ending = self.has_won(board).then_some(Ending::Won);
        watch(Motion::Crawl { way, pushed, has_eaten }, self);
        while self.ending.is_none() {
            let has_snake = !self.is_snake_held(board);
            if !self.fall(board, has_snake) {
                return;
            }
            if has_snake {
                self.ending = self.ending_after_fall(board);
            }
            watch(Motion::Fall { has_snake }, self);
        }
    }

    /// Returns whether it has eaten.
    fn crawl(&mut self, offset: Spot, pushed: usize) -> bool {
        let ahead = self.snake[0].wrapping_add(offset);
        if pushed > 0 {
            // Boxes are all alike, so the nearest may as well go to the far end.
            let end = ahead.wrapping_add(offset.wrapping_mul(pushed as Spot));
            self.boxes.retain(|&spot| spot != ahead);
            self.boxes.insert(self.boxes.partition_point(|&spot| spot < end), end);
        }
        let mut carried = ahead;
        for segment in &mut self.snake {
            carried = std::mem::replace(segment, carried);
        }
        let Some(meal) = place_among(&self.food, ahead) else { return false };
        self.food.remove(meal);
        self.snake.push(carried);
        true
    }

    /// Lets all that is not held fall one cell, and returns whether anything did.
    fn fall(&mut self, board: &Board, has_snake: bool) -> bool {
        let mut has_box_fallen = false;
        let mut falling = Vec::new();
        for index in 0..self.boxes.len() {
            match self.support_of(board, self.boxes[index]) {
                Support::Firm => {}
                Support::Snake if !has_snake => {}
                _ => falling.push(index),
            }
        }
        for index in falling {
            self.boxes[index] += board.width();
            has_box_fallen = true;
        }
        if has_box_fallen {
            self.boxes.retain(|&spot| board.at(spot) != Ground::Outside);
            self.restore_order();
        }
        if has_snake {
            self.snake.iter_mut().for_each(|spot| *spot += board.width());
        }
        has_snake || has_box_fallen
    }

    /// No box has passed more than a row of others, so this is quick.
    fn restore_order(&mut self) {
        for next in 1..self.boxes.len() {
            let place = self.boxes[..next].partition_point(|&spot| spot < self.boxes[next]);
            for index in place..next {
                self.boxes.swap(index, next);
            }
        }
    }

    #[inline(always)]
    fn has_won(&self, board: &Board) -> bool {
        self.food.is_empty() && self.snake[0] == board.exit
    }

    fn ending_after_fall(&self, board: &Board) -> Option<Ending> {
        let mut ending = self.has_won(board).then_some(Ending::Won);
        for &spot in &self.snake {
            match board.at(spot) {
                Ground::Spikes => return Some(Ending::Lost(Cause::Spikes)),
                Ground::Outside => ending = Some(Ending::Lost(Cause::Fall)),
                Ground::Air | Ground::Rock => {}
            }
        }
        ending
    }

    #[inline(always)]
    fn support_of(&self, board: &Board, mut spot: Spot) -> Support {
        loop {
            spot += board.width();
            if matches!(board.at(spot), Ground::Rock | Ground::Spikes) || self.has_food(spot) {
                return Support::Firm;
            }
            if !self.has_box(spot) {
                return if self.has_snake(spot) { Support::Snake } else { Support::Nothing };
            }
        }
    }

    /// A box that stands on the snake cannot hold it.
    fn is_snake_held(&self, board: &Board) -> bool {
        let mut is_on_rock = false;
        for &spot in &self.snake {
            is_on_rock |= board.at(spot + board.width()) == Ground::Rock;
        }
        is_on_rock
            || self.snake.iter().any(|&spot| {
                let below = spot + board.width();
                self.has_food(below)
                    || (self.has_box(below) && self.support_of(board, below) == Support::Firm)
            })
    }

    /// The head if the snake would fall, and any boxes that stand on nothing.
    pub(crate) fn unsupported(&self, board: &Board) -> Vec<Cell> {
        let head = Some(self.snake[0]).filter(|_| !self.is_snake_held(board));
        let is_loose = |&spot: &Spot| self.support_of(board, spot) == Support::Nothing;
        let spots = head.into_iter().chain(self.boxes.iter().copied().filter(is_loose));
        spots.map(|spot| board.cell(spot)).collect()
    }

    #[inline(always)]
    fn has_box(&self, spot: Spot) -> bool {
        place_among(&self.boxes, spot).is_some()
    }

    #[inline(always)]
    fn has_food(&self, spot: Spot) -> bool {
        place_among(&self.food, spot).is_some()
    }

    #[inline(always)]
    fn has_snake(&self, spot: Spot) -> bool {
        is_among(&self.snake, spot)
    }

    /// Becomes another position, in the memory that it has.
    #[inline]
    pub(crate) fn copy(&mut self, other: &Self) {
        self.snake.clone_from(&other.snake);
        self.boxes.clone_from(&other.boxes);
        self.food.clone_from(&other.food);
        self.ending = other.ending;
    }
}

/// A branch that depends on where it is found would be foreseen wrongly, and cost more than the rest.
#[inline(always)]
fn is_among(spots: &[Spot], spot: Spot) -> bool {
    let mut is_found = false;
    for &other in spots {
        is_found |= other == spot;
    }
    is_found
}

/// In a sorted list, which on any but a crowded map is too short to be worth halving.
#[inline(always)]
fn place_among(sorted: &[Spot], spot: Spot) -> Option<usize> {
    if sorted.len() <= 12 && !is_among(sorted, spot) {
        None
    } else {
        sorted.binary_search(&spot).ok()
    }
}

fn cells(board: &Board, spots: &[Spot]) -> Vec<Cell> {
    spots.iter().map(|&spot| board.cell(spot)).collect()
}
