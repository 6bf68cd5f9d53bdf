//! A watched game as somebody to race against.

use crate::session::clock::ROUNDING_MS;
use crate::session::{Game, Phase};

impl Game {
    /// A player's game with this one's setup and seed.
    pub(super) fn challenger(&self) -> Self {
        Self::ready(self.world.setup.clone(), self.seed(), true)
    }

    /// Brings a watched game to the moment that another game is at.
    pub(super) fn keep_pace_with(&mut self, leader: &Self) {
        if self.phase == Phase::Ready {
            self.run();
        }
        let now = leader.elapsed_ms() as f64 + leader.clock.ms;
        while self.phase == Phase::Running
            && (self.elapsed_ms() + u64::from(self.interval_ms())) as f64 <= now + ROUNDING_MS
        {
            self.step();
        }
        self.clock.ms = now - self.elapsed_ms() as f64;
        self.clock.took_latest_step = leader.clock.took_latest_step && self.phase == Phase::Running;
    }
}
