//! Foresees the decisions that lead to a symbol. Each of its contexts remembers how they have gone
//! there before, and the mixer learns how far to trust each. It uses only arithmetic whose results
//! IEEE 754 lays down, so the packer and every browser agree to the bit.

use crate::channel::{Chance, Channel, EVEN, choose};
use crate::tree::{FORKS, MOST_CONTEXTS, Tree};
use alloc::{boxed::Box, vec};

/// Twice as many would pack 2 KB better, but miss the cache and take a sixth longer.
const SLOT_BITS: u32 = 20;
const SLOTS: usize = 1 << SLOT_BITS;

/// A slot's check has eleven bits, of which three are taken from the end of its chance.
const CHECK: u16 = 0x7ff;
const SPARED: Chance = CHECK >> 8;

/// The tables between chances and logits, which are the logarithms of odds, have so many entries.
const STEPS: usize = 4096;
const STEPS_PER_LOGIT: f32 = 200.0;
/// e to the power of one step.
const ODDS_PER_STEP: f32 = 1.005_012_5;

/// How quickly each kind of weight follows an error.
const TRUST_RATE: f32 = 0.003;
const BIAS_RATE: f32 = 0.01;
const HISTORY_RATE: f32 = 0.006;
const GUESS_RATE: f32 = 0.02;
const REPEAT_RATE: f32 = 0.04;

/// A young fork learns faster, and each error takes away this share of its haste.
const CALMING: f32 = 0.003;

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
    check: u16,
}

impl Slot {
    const UNUSED: Self = Self { chance: EVEN, history: 1, check: 0 };

    fn read(word: u32) -> Self {
        // The middle of what the spared bits could have been.
        let chance = (word >> 16) as Chance & !SPARED | SPARED.div_ceil(2);
        Self { chance, history: word as u8, check: (word >> 8) as u16 & CHECK }
    }

    /// With four outcomes or more it is not given up to another context, but loses two of them.
    fn holds_against(self, check: u16) -> bool {
        (self.check != check) & (self.history >= 1 << 4)
    }

    fn word(self) -> u32 {
        u32::from(self.chance & !SPARED) << 16
            | u32::from(self.check) << 8
            | u32::from(self.history)
    }
}

/// What has been learnt of one kind of decision.
#[derive(Clone)]
pub struct Biases {
    /// The logits that a slot's history and a repeat add.
    by_history: [[f32; 256]; MOST_CONTEXTS],
    by_repeat: [f32; 256],
    /// What is added to a fork's trust, by which of the contexts have been met before.
    trust: [[f32; MOST_CONTEXTS]; 1 << MOST_CONTEXTS],
}

impl Biases {
    pub const NEW: Self = Self {
        by_history: [[0.0; 256]; MOST_CONTEXTS],
        by_repeat: [0.0; 256],
        trust: [[0.0; MOST_CONTEXTS]; 1 << MOST_CONTEXTS],
    };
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
            rates: [4096 / 14; 256],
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

            let mut met = 0;
            for input in inputs.clone() {
                let (found, check) = (self.slots[place(input)], (keys[input] >> 1) as u16 & CHECK);
                let is_met = Slot::read(found).check == check;
                words[input] = choose(is_met, found, Slot { check, ..Slot::UNUSED }.word());
                met = met << 1 | usize::from(is_met);
            }
            let trust = &mut biases.trust[met % (1 << MOST_CONTEXTS)];
            let by_guess = &mut fork.by_guess[usize::from(expected != 0) << (expected & 1)];

            let mut sum = fork.bias + *by_guess + *by_repeat;
            for input in inputs.clone() {
                let slot = Slot::read(words[input]);
                logits[input] = self.logits[usize::from(slot.chance / 16)];
                sum += logits[input] * (fork.trust[input] + trust[input])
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
            let hasty_error = error * fork.haste;
            fork.haste += (1.0 - fork.haste) * CALMING;
            fork.bias += hasty_error * BIAS_RATE;
            *by_guess += error * GUESS_RATE;
            *by_repeat += error * REPEAT_RATE;
            for input in inputs.clone() {
                let mut slot = Slot::read(words[input]);
                let history = usize::from(slot.history);
                fork.trust[input] += hasty_error * TRUST_RATE * logits[input];
                trust[input] += error * TRUST_RATE * logits[input];
                biases.by_history[input][history] += error * HISTORY_RATE;
                let change = ((outcome - i32::from(slot.chance)) * self.rates[history]) >> 12;
                slot.chance = (i32::from(slot.chance) + change) as Chance;
                slot.history = slot.history << 1 | u8::from(is_yes) | slot.history & 0x80;
                let held = Slot::read(self.slots[place(input)]);
                let aged = Slot { history: held.history >> 2, ..held };
                self.slots[place(input)] =
                    choose(held.holds_against(slot.check), aged.word(), slot.word());
            }
        }
        node as u8
    }
}
