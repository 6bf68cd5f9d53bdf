//! The count of hints. Each try has its own, and a restart after a win begins another try.

use std::mem::swap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// In the try that the player is at.
    pub shown: u32,
    /// For each restart after a win: its place in the history, and the count on its far side.
    pub beyond: Vec<(usize, u32)>,
}

impl Hints {
    /// The restart at this place has been made, or made again.
    pub fn begin_try(&mut self, place: usize) {
        if self.beyond.iter().all(|&(known, _)| known != place) {
            self.beyond.push((place, 0));
        }
        self.travel(place, place + 1);
    }

    /// Follows an undo or a redo of any length.
    pub fn travel(&mut self, from: usize, to: usize) {
        let passed = from.min(to)..from.max(to);
        let restarts = self.beyond.iter_mut().filter(|(place, _)| passed.contains(place));
        let cross = |(_, count): &mut (usize, u32)| swap(&mut self.shown, count);
        if from < to { restarts.for_each(cross) } else { restarts.rev().for_each(cross) }
    }

    /// They can no longer be redone, but their hints have been seen.
    pub fn forget_tries_from(&mut self, place: usize) {
        while let Some((_, count)) = self.beyond.pop_if(|(own, _)| *own >= place) {
            self.shown = self.shown.saturating_add(count);
        }
    }

    /// Without those of other tries.
    pub fn alone(&self) -> Self {
        Self { shown: self.shown, beyond: Vec::new() }
    }
}
