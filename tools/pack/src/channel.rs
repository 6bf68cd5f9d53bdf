//! Arithmetic coding: each decision narrows a range, by less the likelier it was.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

/// That of a yes, in 65,536ths.
pub type Chance = u16;

pub const EVEN: Chance = 1 << 15;

/// An `if` without a branch, which a processor would guess wrong half of the time.
#[inline(always)]
pub fn choose(condition: bool, then: u32, otherwise: u32) -> u32 {
    core::hint::select_unpredictable(condition, then, otherwise)
}

/// Where the decisions go to, or come from.
pub trait Channel {
    /// Whether what is called known is the payload.
    const KNOWS: bool;

    fn decide(&mut self, chance: Chance, known: bool) -> bool;

    /// Notes a use of a symbol in a tree.
    fn count(&mut self, _tree: usize, _symbol: u8) {}

    /// How often a trial has used it.
    fn uses(&self, _tree: usize, _symbol: u8) -> u32 {
        0
    }
}

struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that stands for a yes.
    fn divide(&self, chance: Chance) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32
    }

    fn narrow(&mut self, divide: u32, is_yes: bool) {
        self.low = choose(is_yes, self.low, divide.wrapping_add(1));
        self.high = choose(is_yes, divide, self.high);
    }

    /// Takes off the top byte, if both ends have the same.
    fn settle(&mut self) -> Option<u8> {
        let top = self.low >> 24;
        (top == self.high >> 24).then(|| {
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
            top as u8
        })
    }
}

/// Packs nothing, but learns which symbols are common.
#[derive(Default)]
pub struct Trial(BTreeMap<(usize, u8), u32>);

impl Channel for Trial {
    const KNOWS: bool = true;

    fn decide(&mut self, _: Chance, known: bool) -> bool {
        known
    }

    fn count(&mut self, tree: usize, symbol: u8) {
        *self.0.entry((tree, symbol)).or_default() += 1;
    }

    /// Any symbol may come.
    fn uses(&self, _: usize, _: u8) -> u32 {
        1
    }
}

pub struct Writer {
    range: Range,
    packed: Vec<u8>,
    trial: Trial,
}

impl Writer {
    pub fn after(trial: Trial) -> Self {
        Self { range: Range::WHOLE, packed: Vec::new(), trial }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.packed.extend(self.range.low.to_be_bytes());
        self.packed
    }
}

impl Channel for Writer {
    const KNOWS: bool = true;

    fn decide(&mut self, chance: Chance, known: bool) -> bool {
        self.range.narrow(self.range.divide(chance), known);
        while let Some(byte) = self.range.settle() {
            self.packed.push(byte);
        }
        known
    }

    fn uses(&self, tree: usize, symbol: u8) -> u32 {
        self.trial.0.get(&(tree, symbol)).copied().unwrap_or(0)
    }
}

/// Panics if it has to read beyond the end.
pub struct Reader<'a> {
    range: Range,
    /// The four bytes last read, which lie within the range.
    point: u32,
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(packed: &'a [u8]) -> Self {
        let (first, rest) = packed.split_first_chunk().expect("a writer ends with four bytes");
        Self { range: Range::WHOLE, point: u32::from_be_bytes(*first), rest }
    }
}

impl Channel for Reader<'_> {
    const KNOWS: bool = false;

    #[inline(always)]
    fn decide(&mut self, chance: Chance, _: bool) -> bool {
        let divide = self.range.divide(chance);
        let is_yes = self.point <= divide;
        self.range.narrow(divide, is_yes);
        while self.range.settle().is_some() {
            self.point = self.point << 8 | u32::from(self.rest[0]);
            self.rest = &self.rest[1..];
        }
        is_yes
    }
}
