//! Foresees the decisions that lead to a symbol. Each of its contexts remembers how they have gone
//! there before, and the mixer learns how far to trust each. It uses only arithmetic whose results
//! IEEE 754 lays down, so the packer and every browser agree to the bit.

use crate::channel::{Chance, Channel, EVEN, choose};
use crate::tree::{FORKS, MOST_CONTEXTS, Tree};
use alloc::{boxed::Box, vec};

/// Twice as many would pack 2 KB better, but miss the cache and take a fifth longer.
const SLOT_BITS: u32 = 20;
const SLOTS: usize = 1 << SLOT_BITS;

/// The tables between chances and logits, which are the logarithms of odds, have so many entries.
const STEPS: usize = 4096;
const STEPS_PER_LOGIT: f32 = 200.0;
/// e to the power of one step.
const ODDS_PER_STEP: f32 = 1.005_012_5;

/// How quickly each kind of weight follows an error.
const TRUST_RATE: f32 = 0.006;
const BIAS_RATE: f32 = 0.01;
const REPEAT_RATE: f32 = 0.04;

/// A smaller error teaches nothing, which saves time and leaves slots to those that need them.
const LEAST_ERROR: i32 = 65536 / 50;

/// Makes one context of several things.
#[inline(always)]
pub fn hash<const COUNT: usize>(parts: [u32; COUNT]) -> u32 {
    parts.iter().fold(1, |sum, part| (sum.rotate_left(13) ^ part).wrapping_mul(0x9e37_79b1))
}

pub fn table<Item: Clone, const COUNT: usize>(item: Item) -> Box<[Item; COUNT]> {
    vec![item; COUNT].try_into().unwrap_or_else(|_| unreachable!())
}

/// What one context remembers of one decision.
#[derive(Clone, Copy)]
struct Slot {
    chance: Chance,
    /// The last seven outcomes at most, after a leading 1.
    history: u8,
    /// Tells most of the contexts apart that fall on one slot.
    check: u8,
}

impl Slot {
    const UNUSED: Self = Self { chance: EVEN, history: 1, check: 0 };

    fn read(word: u32) -> Self {
        Self { chance: (word >> 16) as u16, history: (word >> 8) as u8, check: word as u8 }
    }

    fn word(self) -> u32 {
        u32::from(self.chance) << 16 | u32::from(self.history) << 8 | u32::from(self.check)
    }
}

/// The logits that a slot's history and a repeat add, for one kind of decision.
#[derive(Clone)]
pub struct Biases {
    by_history: [[f32; 256]; MOST_CONTEXTS],
    by_repeat: [f32; 256],
}

impl Biases {
    pub const NEW: Self = Self { by_history: [[0.0; 256]; MOST_CONTEXTS], by_repeat: [0.0; 256] };
}

/// All that is known of a symbol before it is coded.
pub struct Clues<'a> {
    pub contexts: &'a [u32],
    /// Keeps equal contexts apart that are for different trees.
    pub salt: u32,
    /// What a repeat expects, and `Repeats::record`.
    pub expected: u8,
    pub record: u8,
}

pub struct Mixer {
    slots: Box<[u32; SLOTS]>,
    chances: [Chance; STEPS],
    logits: [f32; STEPS],
    /// How far a chance moves to an outcome, in 4,096ths, by its history. A young one moves further.
    rates: [i32; 256],
}

impl Mixer {
    pub fn new() -> Self {
        let mut mixer = Self {
            slots: table(Slot::UNUSED.word()),
            chances: [0; STEPS],
            logits: [0.0; STEPS],
            rates: [4096 / 16; 256],
        };
        let (mut odds, middle) = (1.0, STEPS / 2);
        for step in 0..middle {
            let chance = (odds / (1.0 + odds) * 65536.0) as Chance;
            mixer.chances[middle + step] = chance;
            mixer.chances[middle - 1 - step] = chance.wrapping_neg();
            odds *= ODDS_PER_STEP;
        }
        let mut step = 0;
        for (sixteens, logit) in mixer.logits.iter_mut().enumerate() {
            while usize::from(mixer.chances[step]) < sixteens * 16 + 8 {
                step += 1;
            }
            *logit = (step as f32 - middle as f32) / STEPS_PER_LOGIT;
        }
        for history in 1..128_usize {
            mixer.rates[history] = (4096.0 / (history.ilog2() as f32 + 1.15)) as i32;
        }
        mixer
    }

    /// Nearly all of the time goes here.
    #[inline(never)]
    pub fn code(
        &mut self,
        channel: &mut impl Channel,
        tree: &mut Tree,
        biases: &mut Biases,
        clues: Clues,
        known: u8,
    ) -> u8 {
        let inputs = 0..clues.contexts.len().min(MOST_CONTEXTS);
        let mut keys = [0; MOST_CONTEXTS];
        for input in inputs.clone() {
            keys[input] = hash([clues.contexts[input], clues.salt << 3 | input as u32]);
        }
        let mut path = tree.paths[usize::from(known)];
        let mut expected = tree.paths[usize::from(clues.expected)];
        let mut node = tree.root;
        let (mut words, mut logits) = ([0; MOST_CONTEXTS], [0.0; MOST_CONTEXTS]);
        while node >= FORKS {
            // A context's slots for the busiest forks lie together, for the cache.
            let number = usize::from(tree.root - node);
            let place =
                |input: usize| ((keys[input] >> (32 - SLOT_BITS)) as usize + number) % SLOTS;
            let fork = &mut tree.forks[usize::from(node - FORKS)];
            let hint = u8::from(expected != 0) * (clues.record * 2 + (expected & 1) as u8);
            let by_repeat = &mut biases.by_repeat[usize::from(hint)];

            let mut sum = fork.bias + *by_repeat;
            for input in inputs.clone() {
                let (found, check) = (self.slots[place(input)], (keys[input] >> 2) as u8);
                let unused = Slot { check, ..Slot::UNUSED }.word();
                words[input] = choose(Slot::read(found).check == check, found, unused);
                let slot = Slot::read(words[input]);
                logits[input] = self.logits[usize::from(slot.chance / 16)];
                sum += logits[input] * fork.trust[input]
                    + biases.by_history[input][usize::from(slot.history)];
            }
            let step = (sum * STEPS_PER_LOGIT + (STEPS / 2) as f32) as i32;
            let chance = self.chances[step.clamp(0, STEPS as i32 - 1) as usize];
            let is_yes = channel.decide(chance, path & 1 == 1);
            node = fork.branches[usize::from(is_yes)];
            expected = (expected >> 1) * u64::from(is_yes == (expected & 1 == 1));
            path >>= 1;

            let outcome = i32::from(is_yes) * i32::from(Chance::MAX);
            let error = outcome - i32::from(chance);
            if error.abs() < LEAST_ERROR {
                continue;
            }
            let error = error as f32 * (1.0 / 65536.0);
            fork.bias += error * BIAS_RATE;
            *by_repeat += error * REPEAT_RATE;
            for input in inputs.clone() {
                let mut slot = Slot::read(words[input]);
                let history = usize::from(slot.history);
                fork.trust[input] += error * TRUST_RATE * logits[input];
                biases.by_history[input][history] += error * BIAS_RATE;
                let change = ((outcome - i32::from(slot.chance)) * self.rates[history]) >> 12;
                slot.chance = (i32::from(slot.chance) + change) as Chance;
                slot.history = slot.history << 1 | u8::from(is_yes) | slot.history & 0x80;
                self.slots[place(input)] = slot.word();
            }
        }
        node as u8
    }
}
