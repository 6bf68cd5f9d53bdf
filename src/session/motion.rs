//! What a picture shows of a game besides its world: how far the step has come, and what the
//! seats mean to do.

use super::{Game, Phase, seat::Driver};
use crate::rules::{Cell, Direction};

impl Game {
    /// How far the heads have come into their cells, from 0 to 1.
    #[doc(hidden)]
    pub fn glide(&self) -> f32 {
        let fraction = self.clock.fraction(self.world.interval_ms());
        if self.clock.took_latest_step { (fraction as f32).clamp(0.0, 1.0) } else { 1.0 }
    }

    /// Shows the heads in their cells, for a game whose clock will not bring them there.
    #[doc(hidden)]
    pub fn end_glide(&mut self) {
        self.clock.took_latest_step = false;
    }

    /// The board as the round that has just ended left it, once.
    #[doc(hidden)]
    pub fn take_last_round(&mut self) -> Option<Self> {
        let world = *self.last_round.take()?;
        let Self { seat, locals, .. } = *self;
        Some(Self { phase: Phase::Paused, seat, locals, ..Self::around(world, true) })
    }

    /// The first and the last of a player's queued turns.
    #[doc(hidden)]
    pub fn queued_turns(&self, seat: usize) -> Option<(Direction, Direction)> {
        let Driver::Player(turns) = &self.seats.get(seat)?.driver else { return None };
        turns.first().zip(turns.last())
    }

    /// The cells that a bot means to pass through.
    #[doc(hidden)]
    pub fn route(&self, seat: usize) -> Option<Vec<Cell>> {
        let Driver::Bot(bot) = &self.seats.get(seat)?.driver else { return None };
        Some(bot.route(&self.world))
    }
}
