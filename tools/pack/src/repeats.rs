//! Follows the earlier run of symbols that is most like the latest, through small differences too.
//! It finds what contexts are too short for, such as two instances of a generic function.

use crate::mixer::{hash, table};
use alloc::{boxed::Box, vec, vec::Vec};

const PLACE_BITS: u32 = 17;

/// So many symbols are compared, which is as many as `hits` has bits.
const WINDOW: usize = 32;

/// A run that is at least this alike is not left for another.
const CLOSE: u32 = 64;

pub struct Repeats {
    symbols: Vec<u8>,
    /// The latest symbols, with 0 for those that are not telling.
    recent: u64,
    /// Where each run of eight symbols last ended, by its hash.
    places: Box<[u32; 1 << PLACE_BITS]>,
    /// The place of the symbol that is expected next.
    followed: usize,
    /// Whether each symbol was as expected, the latest in the lowest bit.
    hits: u32,
}

/// The latest symbols count most.
fn likeness(hits: u32) -> u32 {
    hits.count_ones() + hits.trailing_ones() + 2 * (hits as u8).count_ones()
}

impl Repeats {
    pub fn new() -> Self {
        Self { symbols: vec![0; WINDOW], recent: 0, places: table(0), followed: 0, hits: 0 }
    }

    pub fn expected(&self) -> u8 {
        self.symbols[self.followed]
    }

    /// How well the run has done of late, from 1 to 48.
    pub fn record(&self) -> u8 {
        let streak = match self.hits.trailing_ones() {
            short @ 0..4 => short,
            long => long.ilog2() + 2,
        };
        let misses = (self.hits.count_zeros() + 1).ilog2();
        (1 + streak * 6 + misses) as u8
    }

    /// With `is_telling` false, runs are found whatever this symbol is.
    pub fn note(&mut self, symbol: u8, is_telling: bool) {
        self.hits = self.hits << 1 | u32::from(self.expected() == symbol);
        self.followed += 1;
        self.symbols.push(symbol);
        self.recent = self.recent << 8 | u64::from(if is_telling { symbol } else { 0 });
    }

    /// Turns to a better run, if there is one. Something must have been noted since the last time.
    pub fn search(&mut self) {
        let now = self.symbols.len();
        let key = hash([self.recent as u32, (self.recent >> 32) as u32]) >> (32 - PLACE_BITS);
        let place = core::mem::replace(&mut self.places[key as usize], now as u32) as usize;
        if likeness(self.hits) >= CLOSE || place == 0 || place == self.followed {
            return;
        }
        let hits =
            hits_between(&self.symbols[place - WINDOW..place], &self.symbols[now - WINDOW..]);
        if likeness(hits) > likeness(self.hits) {
            (self.followed, self.hits) = (place, hits);
        }
    }
}

/// Compares eight symbols at once.
fn hits_between(earlier: &[u8], latest: &[u8]) -> u32 {
    const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    /// Multiplying by this gathers the lowest bit of each byte in the top byte.
    const GATHER: u64 = 0x8040_2010_0804_0201;
    earlier.as_chunks().0.iter().zip(latest.as_chunks().0).fold(0, |hits, (&one, &other)| {
        let differences = u64::from_le_bytes(one) ^ u64::from_le_bytes(other);
        let zeros = !(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS);
        hits << 8 | ((zeros >> 7).wrapping_mul(GATHER) >> 56) as u32
    })
}
