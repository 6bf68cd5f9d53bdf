//! Bits as base64url symbols, highest first. Fields do not line up with bytes, so this goes
//! straight to six-bit symbols.

use crate::replay::envelope::ALPHABET;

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
            self.pending = self.pending << 6 | ALPHABET.iter().position(|s| s == symbol)? as u64;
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

    /// Whether nothing is left but the zeros that fill the last symbol.
    pub fn is_finished(&self) -> bool {
        self.symbols.len() == 0 && self.pending == 0
    }
}
