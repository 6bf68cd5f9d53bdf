//! All that a code holds, in any format. No code holds more than `MAX_STEPS`, so nothing later
//! is recorded, and a bot that plays for ever fills no memory.

use super::MAX_STEPS;
use crate::rules::{Direction, Setup};

#[derive(Clone, Debug)]
pub struct Recording {
    pub setup: Setup,
    pub seed: u32,
    /// One for each seat.
    pub tracks: Vec<Track>,
    pub boosts: Boosts,
    pub steps: u64,
    /// It stopped in the phase `ready`.
    pub is_waiting: bool,
    pub assisted: bool,
    pub turn_by_turn: bool,
}

impl Recording {
    /// With no seats and no steps yet.
    pub(super) fn empty(setup: Setup, seed: u32) -> Self {
        let (tracks, boosts, steps, is_waiting, assisted, turn_by_turn) = Default::default();
        Self { setup, seed, tracks, boosts, steps, is_waiting, assisted, turn_by_turn }
    }

    pub(super) fn flags(&self) -> u32 {
        4 * u32::from(self.is_waiting) + 2 * u32::from(self.assisted) + u32::from(self.turn_by_turn)
    }

    pub(super) fn with_flags(self, flags: u32) -> Self {
        let [is_waiting, assisted, turn_by_turn] = [4, 2, 1].map(|bit| flags & bit != 0);
        Self { is_waiting, assisted, turn_by_turn, ..self }
    }
}

// Packed, because a code may have millions.
#[repr(C, packed)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// How many steps were taken before it.
    pub step: u32,
    /// Clockwise from the snake's course. Only a snake that is waiting can turn by two.
    pub quarters: u8,
}

/// One seat's turns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Track(pub(super) Vec<Turn>);

impl Track {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn first(&self, count: usize) -> Self {
        Self(self.0[..count].to_vec())
    }

    #[inline]
    pub fn add(&mut self, steps: u64, from: Direction, to: Direction) {
        if from != to && steps < MAX_STEPS.into() {
            self.0.push(Turn { step: steps as u32, quarters: (4 + to as u8 - from as u8) % 4 });
        }
    }

    /// The turn that a snake takes now, if it has followed this track as far as `done`.
    #[inline(always)]
    pub fn due(&self, done: &Self, steps: u64) -> Option<&Turn> {
        self.0.get(done.0.len()).filter(|turn| u64::from(turn.step) == steps)
    }

    #[inline]
    pub fn next_way(&self, done: &Self, steps: u64, course: Direction) -> Direction {
        self.due(done, steps).map_or(course, |turn| course.rotated(turn.quarters.into()))
    }
}

/// The steps at which boost was switched on, off, on and so forth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Boosts(pub(super) Vec<u32>);

impl Boosts {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn first(&self, count: usize) -> Self {
        Self(self.0[..count].to_vec())
    }

    pub fn add(&mut self, steps: u64) {
        if steps > MAX_STEPS.into() {
            return;
        }
        if self.0.last() == Some(&(steps as u32)) {
            self.0.pop();
        } else {
            self.0.push(steps as u32);
        }
    }

    /// Whether a game that has followed these as far as `done` switches now.
    #[inline]
    pub fn is_due(&self, done: &Self, steps: u64) -> bool {
        self.0.get(done.0.len()).is_some_and(|&step| u64::from(step) == steps)
    }
}
