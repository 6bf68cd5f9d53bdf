//! Bits as base64url symbols, highest first. Fields do not line up with bytes, so this goes
//! straight to six-bit symbols. Released codes are made of these, so nothing here may change.

use super::MAX_STEPS;
use super::envelope::{ALPHABET, value_of};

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

    /// A count, then for each entry the steps skipped before it and a value of `width` bits.
    pub fn list(&mut self, width: u32, entries: impl ExactSizeIterator<Item = (u32, u32)>) {
        self.number(entries.len() as u32);
        let mut earliest = 0;
        for (step, value) in entries {
            self.number(step - earliest);
            self.bits(width, value);
            earliest = step + 1;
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

    pub fn list<T>(&mut self, width: u32, entry: impl Fn(u32, u32) -> T) -> Option<Vec<T>> {
        let count = self.number()? as usize;
        // The count may be false, but no entry takes under half a symbol.
        let (mut entries, mut earliest) =
            (Vec::with_capacity(count.min(2 * self.symbols.len())), 0);
        for _ in 0..count {
            let step = Some(earliest + self.number()?).filter(|&step| step <= MAX_STEPS)?;
            entries.push(entry(step, self.bits(width)?));
            earliest = step + 1;
        }
        Some(entries)
    }

    /// Whether nothing is left but the zeros that fill the last symbol.
    pub fn is_finished(&self) -> bool {
        self.symbols.len() == 0 && self.pending == 0
    }
}
