//! A position in as few words as its puzzle allows. Most take one or two.

use crate::board::Spot;
use crate::{Board, Position, Puzzle};

/// A key has the head's spot, a bit for each food of the start, each box's spot, and then two bits
/// for each segment. The food that has gone gives the snake's length.
pub struct Packer {
    food: Vec<Spot>,
    boxes: usize,
    /// With all the food eaten.
    longest: usize,
    spot_bits: u32,
}

struct Writer<'a> {
    words: &'a mut [u32],
    next: usize,
    pending: u64,
    bits: u32,
}

impl Writer<'_> {
    #[inline(always)]
    fn put(&mut self, bits: u32, value: Spot) {
        self.pending |= u64::from(value) << self.bits;
        self.bits += bits;
        if self.bits >= 32 {
            self.flush();
        }
    }

    #[inline(always)]
    fn flush(&mut self) {
        self.words[self.next] = self.pending as u32;
        (self.next, self.pending) = (self.next + 1, self.pending >> 32);
        self.bits = self.bits.saturating_sub(32);
    }
}

struct Reader<'a> {
    words: std::slice::Iter<'a, u32>,
    pending: u64,
    bits: u32,
}

impl Reader<'_> {
    #[inline(always)]
    fn take(&mut self, bits: u32) -> Spot {
        if self.bits < bits {
            self.pending |= u64::from(*self.words.next().unwrap_or(&0)) << self.bits;
            self.bits += 32;
        }
        let value = self.pending & ((1 << bits) - 1);
        (self.pending, self.bits) = (self.pending >> bits, self.bits - bits);
        value as Spot
    }
}

impl Packer {
    pub fn new(Puzzle { board, start }: &Puzzle) -> Self {
        Self {
            food: start.food.clone(),
            boxes: start.boxes.len(),
            longest: start.snake.len() + start.food.len(),
            spot_bits: board.spots().ilog2() + 1,
        }
    }

    pub fn words(&self) -> usize {
        let spots = (1 + self.boxes) * self.spot_bits as usize;
        (spots + self.food.len() + 2 * (self.longest - 1)).div_ceil(32)
    }

    pub fn pack(&self, board: &Board, position: &Position, words: &mut [u32]) {
        let mut out = Writer { words, next: 0, pending: 0, bits: 0 };
        out.put(self.spot_bits, position.snake[0]);
        let mut found = 0;
        for spot in &self.food {
            let is_left = position.food.get(found) == Some(spot);
            found += usize::from(is_left);
            out.put(1, is_left.into());
        }
        for index in 0..self.boxes {
            // No box can be on the first spot, so that stands for one that has gone.
            out.put(self.spot_bits, *position.boxes.get(index).unwrap_or(&0));
        }
        let mut ahead = position.snake[0];
        for &spot in &position.snake[1..] {
            out.put(2, board.way(ahead, spot) as Spot);
            ahead = spot;
        }
        while out.next < out.words.len() {
            out.flush();
        }
    }

    pub fn unpack(&self, board: &Board, words: &[u32], position: &mut Position) {
        let mut input = Reader { words: words.iter(), pending: 0, bits: 0 };
        let Position { snake, boxes, food, .. } = position;
        let (mut spot, offsets) = (input.take(self.spot_bits), board.offsets());
        food.clear();
        for &place in &self.food {
            if input.take(1) == 1 {
                food.push(place);
            }
        }
        boxes.clear();
        for _ in 0..self.boxes {
            match input.take(self.spot_bits) {
                0 => {}
                place => boxes.push(place),
            }
        }
        snake.clear();
        snake.push(spot);
        for _ in 1..self.longest - food.len() {
            spot = spot.wrapping_add(offsets[usize::from(input.take(2)) % 4]);
            snake.push(spot);
        }
    }
}
