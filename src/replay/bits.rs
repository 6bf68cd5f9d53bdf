//! Bits as base64url symbols, highest first. Fields do not line up with bytes, so this goes
//! straight to six-bit symbols. Released codes are made of these, so nothing here may change.

use super::MAX_STEPS;
use super::envelope::{ALPHABET, value_of};
use super::recording::{Track, Turn};
use crate::rules::Error::{self, Damaged, Newer, TooLarge};
use std::ops::RangeInclusive;

/// A number is two bits that choose a width, then that many bits. Each width takes over
/// where the one before runs out.
const WIDTHS: [(u32, u32); 4] = [(2, 0), (4, 4), (10, 20), (24, 1044)];

#[derive(Default)]
pub struct Writer {
    symbols: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

impl Writer {
    pub fn bits(&mut self, count: u32, value: u32) {
        self.pending = self.pending << count | u64::from(value);
        self.pending_bits += count;
        while self.pending_bits >= 6 {
            self.pending_bits -= 6;
            self.symbols.push(ALPHABET[(self.pending >> self.pending_bits) as usize % 64]);
        }
    }

    pub fn number(&mut self, value: u32) {
        let class = WIDTHS.iter().rposition(|&(_, first)| value >= first).unwrap_or(0);
        let (width, first) = WIDTHS[class];
        self.bits(2, class as u32);
        self.bits(width, value - first);
    }

    /// A count, then each number as how many were skipped before it.
    pub fn ascending(&mut self, numbers: &[u32]) {
        self.track(0, &Track(numbers.iter().map(|&step| Turn { step, quarters: 0 }).collect()));
    }

    /// The same for the steps of turns, each with its quarters: in 2 bits, or in 1 for clockwise.
    pub fn track(&mut self, width: u32, Track(turns): &Track) {
        self.number(turns.len() as u32);
        let mut earliest = 0;
        for &Turn { step, quarters } in turns {
            self.number(step - earliest);
            self.bits(width, if width == 1 { (quarters == 1).into() } else { quarters.into() });
            earliest = step + 1;
        }
    }

    /// How many there are up to the last that is not as usual. Then a bit for each, which is 1
    /// before the value of one that is not.
    pub fn differences(&mut self, values: &[u32], usual: &[u32]) {
        let pairs = values.iter().zip(usual);
        let count = pairs.clone().rposition(|(value, usual)| value != usual).map_or(0, |at| at + 1);
        self.number(count as u32);
        for (&value, &usual) in pairs.take(count) {
            self.bits(1, (value != usual).into());
            if value != usual {
                self.number(value);
            }
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bits(5, 0);
        self.symbols
    }
}

pub struct Reader<'a> {
    symbols: std::slice::Iter<'a, u8>,
    pending: u64,
    pending_bits: u32,
}

impl<'a> Reader<'a> {
    pub fn new(symbols: &'a [u8]) -> Self {
        Self { symbols: symbols.iter(), pending: 0, pending_bits: 0 }
    }

    pub fn bits(&mut self, count: u32) -> Option<u32> {
        while self.pending_bits < count {
            let symbol = self.symbols.next()?;
            self.pending = self.pending << 6 | u64::from(value_of(*symbol)?);
            self.pending_bits += 6;
        }
        self.pending_bits -= count;
        let value = self.pending >> self.pending_bits;
        self.pending ^= value << self.pending_bits;
        Some(value as u32)
    }

    pub fn number(&mut self) -> Option<u32> {
        let (width, first) = WIDTHS[self.bits(2)? as usize % 4];
        Some(self.bits(width)? + first)
    }

    pub fn small(&mut self, width: u32, allowed: RangeInclusive<u32>) -> Option<u8> {
        self.bits(width).filter(|value| allowed.contains(value)).map(|value| value as u8)
    }

    pub fn steps(&mut self) -> Result<u64, Error> {
        let steps = self.number().ok_or(Damaged)?;
        if steps > MAX_STEPS { Err(TooLarge) } else { Ok(steps.into()) }
    }

    pub fn ascending(&mut self) -> Option<Vec<u32>> {
        Some(self.track(0)?.0.iter().map(|turn| turn.step).collect())
    }

    pub fn track(&mut self, width: u32) -> Option<Track> {
        let count = self.number()? as usize;
        // The count may be false, but no entry takes under half a symbol.
        let (mut turns, mut earliest) = (Vec::with_capacity(count.min(2 * self.symbols.len())), 0);
        for _ in 0..count {
            let step = Some(earliest + self.number()?).filter(|&step| step <= MAX_STEPS)?;
            let bits = self.bits(width)? as u8;
            turns.push(Turn { step, quarters: if width == 1 { 3 - 2 * bits } else { bits } });
            earliest = step + 1;
        }
        Some(Track(turns))
    }

    /// Changes the usual values to those of the code.
    pub fn differences(&mut self, values: &mut [u32]) -> Result<(), Error> {
        let count = self.number().ok_or(Damaged)? as usize;
        for value in values.get_mut(..count).ok_or(Newer)? {
            if self.bits(1).ok_or(Damaged)? == 1 {
                *value = self.number().ok_or(Damaged)?;
            }
        }
        Ok(())
    }

    /// Whether nothing is left but the zeros that fill the last symbol.
    pub fn is_finished(&self) -> bool {
        self.symbols.len() == 0 && self.pending == 0
    }
}
