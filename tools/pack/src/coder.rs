//! Codes flags, symbols and numbers in their contexts, and keeps the place in the payload.

use crate::channel::{Channel, EVEN};
use crate::mixer::{Biases, Clues, Mixer, hash, table};
use crate::outline::{MORE, read_number};
use crate::repeats::Repeats;
use crate::tree::{MOST_CONTEXTS, Tree, level_of};
use alloc::{boxed::Box, vec::Vec};

/// A kind of thing that is coded. Each learns by itself.
#[derive(Clone, Copy)]
pub enum Lane {
    Level,
    Data,
    Text,
    Opcode,
    IsNewLocal,
    Sort,
    IsRead,
    IsWritten,
    FarLocal,
    Alignment,
    Offset,
    Constant,
    LongConstant,
    WideConstant,
    Float,
    Callee,
    Branch,
    Other,
}

const LANES: usize = Lane::Other as usize + 1;

/// Within a lane, each variant has a tree of its own.
const VARIANTS: usize = 32;

/// The variants that a number's bytes have, after those for its first symbol.
const TOP_BYTE: u32 = VARIANTS as u32 - 2;
const LOWER_BYTE: u32 = VARIANTS as u32 - 1;

pub struct Coder<Way> {
    pub channel: Way,
    pub repeats: Repeats,
    /// All of the payload in packing, and as far as `at` in unpacking.
    pub bytes: Vec<u8>,
    pub at: usize,
    mixer: Mixer,
    biases: Box<[Biases; LANES]>,
    trees: [Option<Box<Tree>>; LANES * VARIANTS],
}

fn kind_of(lane: Lane, variant: u32) -> usize {
    lane as usize * VARIANTS + variant as usize % VARIANTS
}

impl<Way: Channel> Coder<Way> {
    pub fn new(channel: Way, bytes: Vec<u8>) -> Self {
        Self {
            channel,
            repeats: Repeats::new(),
            bytes,
            at: 0,
            mixer: Mixer::new(),
            biases: table(Biases::NEW),
            trees: [const { None }; LANES * VARIANTS],
        }
    }

    /// Codes it as it is, in 24 bits.
    pub fn plain(&mut self, known: usize) -> usize {
        assert!(known < 1 << 24, "a payload is under 16 MB");
        (0..24)
            .map(|bit| usize::from(self.channel.decide(EVEN, known >> bit & 1 == 1)) << bit)
            .sum()
    }

    /// `expected` is what a repeat expects of it, if anything.
    #[inline(never)]
    pub fn flag(
        &mut self,
        lane: Lane,
        variant: u32,
        contexts: &[u32],
        expected: Option<bool>,
        known: bool,
    ) -> bool {
        let tree = self.trees[kind_of(lane, variant)].get_or_insert_with(|| Tree::new(&[1, 1]));
        let expected = expected.map_or(2, u8::from);
        let clues = Clues {
            contexts,
            salt: kind_of(lane, 0) as u32,
            expected,
            record: self.repeats.record(),
        };
        self.mixer.code(
            &mut self.channel,
            tree,
            &mut self.biases[lane as usize],
            clues,
            known.into(),
        ) == 1
    }

    /// A tree is coded when it is first needed.
    #[inline(never)]
    fn plant(&mut self, kind: usize) {
        let (mut levels, mut last) = ([0; 256], 0);
        for (symbol, level) in (0..=u8::MAX).zip(&mut levels) {
            let known = level_of(self.channel.uses(kind, symbol));
            loop {
                let so_far = u32::from(*level);
                let contexts = [
                    hash([so_far, last]),
                    hash([so_far, symbol.into()]),
                    hash([so_far, kind as u32]),
                ];
                if !self.flag(Lane::Level, so_far, &contexts, None, *level < known) {
                    break;
                }
                *level += 1;
            }
            last = u32::from(*level);
        }
        self.trees[kind] = Some(Tree::new(&levels));
    }

    /// Codes one that repeats are not to include.
    pub fn aside(&mut self, lane: Lane, variant: u32, contexts: &[u32], known: u8) -> u8 {
        let kind = kind_of(lane, variant);
        self.channel.count(kind, known);
        if self.trees[kind].is_none() {
            self.plant(kind);
        }
        let Some(tree) = &mut self.trees[kind] else { unreachable!() };
        let (expected, record) = (self.repeats.expected(), self.repeats.record());
        let clues = Clues { contexts, salt: kind as u32, expected, record };
        self.mixer.code(&mut self.channel, tree, &mut self.biases[lane as usize], clues, known)
    }

    #[inline(never)]
    pub fn symbol(&mut self, lane: Lane, variant: u32, contexts: &[u32], known: u8) -> u8 {
        let symbol = self.aside(lane, variant, contexts, known);
        self.repeats.note(symbol, true);
        symbol
    }

    #[inline(never)]
    pub fn put(&mut self, byte: u8) {
        self.bytes[self.at] = byte;
        self.at += 1;
    }

    /// Codes the payload's next byte.
    #[inline(never)]
    pub fn byte(&mut self, lane: Lane, variant: u32, contexts: &[u32]) -> u8 {
        let byte = self.symbol(lane, variant, contexts, self.bytes[self.at]);
        self.put(byte);
        byte
    }

    /// Codes the payload's next number, and returns its low 32 bits.
    pub fn number(&mut self, lane: Lane, variant: u32, contexts: &[u32]) -> u32 {
        self.number_with(lane, variant, contexts, lane, contexts)
    }

    /// A short number is one symbol. A long one is its length, and then its bytes in a lane and
    /// contexts of their own. Those go from the highest, in which near numbers agree.
    #[inline(never)]
    pub fn number_with(
        &mut self,
        lane: Lane,
        variant: u32,
        contexts: &[u32],
        long_lane: Lane,
        long_contexts: &[u32],
    ) -> u32 {
        let start = self.at;
        let following = self.bytes[start..].iter().take_while(|&&byte| byte >= MORE).count() as u8;
        let known = if following == 0 { self.bytes[start] } else { MORE + following };
        let first = self.symbol(lane, variant, contexts, known);
        if first < MORE {
            self.put(first);
            return first.into();
        }
        let top = start + usize::from(first - MORE);
        let mut higher = u32::from(first);
        for at in (start..=top).rev() {
            let mut narrowed = [0; MOST_CONTEXTS];
            for (narrow, &context) in narrowed.iter_mut().zip(long_contexts) {
                *narrow = hash([context, higher]);
            }
            let (variant, more) = if at == top { (TOP_BYTE, 0) } else { (LOWER_BYTE, MORE) };
            let contexts = &narrowed[..long_contexts.len()];
            self.bytes[at] =
                more | self.symbol(long_lane, variant, contexts, self.bytes[at] & !MORE);
            higher = hash([higher, self.bytes[at].into()]);
        }
        read_number(&self.bytes, &mut self.at)
    }

    /// Writes a number that has been coded in some other way.
    pub fn put_number(&mut self, mut number: u32) {
        while number >= MORE.into() {
            self.put(number as u8 | MORE);
            number >>= 7;
        }
        self.put(number as u8);
    }
}
