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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// How many steps were taken before it.
    pub step: u32,
    pub is_clockwise: bool,
}

/// One seat's turns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Track(pub(super) Vec<Turn>);

impl Track {
    #[inline]
    pub fn add(&mut self, steps: u64, from: Direction, to: Direction) {
        if from != to && steps < MAX_STEPS.into() {
            self.0.push(Turn { step: steps as u32, is_clockwise: to == from.rotated(1) });
        }
    }

    /// The next heading of a snake that has followed this track as far as `done`.
    #[inline]
    pub fn next_heading(&self, done: &Self, steps: u64, heading: Direction) -> Direction {
        match self.0.get(done.0.len()) {
            Some(turn) if u64::from(turn.step) == steps => {
                heading.rotated(if turn.is_clockwise { 1 } else { 3 })
            }
            _ => heading,
        }
    }
}

/// The steps at which boost was switched on, off, on and so forth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Boosts(pub(super) Vec<u32>);

impl Boosts {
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
