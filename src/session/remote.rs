//! A game whose steps are decided elsewhere, as in a room.

use super::seat::Driver;
use super::turns::Turns;
use super::{Game, Phase};
use crate::{Direction, Events};
use std::ops::Range;

/// Who is at this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locals {
    AllPlayers,
    /// The player in `Game::seat`.
    OnePlayer,
    Watcher,
}

#[doc(hidden)]
impl Game {
    /// The seats of the people at this screen.
    pub fn local_seats(&self) -> Range<usize> {
        match self.locals {
            Locals::AllPlayers => 0..self.players(),
            Locals::OnePlayer => self.seat..self.seat + 1,
            Locals::Watcher => 0..0,
        }
    }

    /// Makes this the game as one of its players sees it, or with no seat as a watcher does.
    pub fn seen_from(self, seat: Option<usize>) -> Self {
        let locals = seat.map_or(Locals::Watcher, |_| Locals::OnePlayer);
        Self { seat: seat.unwrap_or(0), locals, ..self }
    }

    /// Takes a step with any turn that is given for each seat, a rival's too, starting if need be.
    pub fn step_with(&mut self, ways: &[Option<Direction>]) -> Events {
        if self.world.outcome.is_some() {
            return Events::NONE;
        }
        for (seat, &way) in self.seats.iter_mut().zip(ways) {
            seat.driver = Driver::Player(Turns::of(way));
        }
        self.phase = Phase::Running;
        self.step()
    }

    /// Shows the heads so far into their cells, from 0 to 1.
    pub fn set_glide(&mut self, glide: f64) {
        self.clock.set_fraction(glide, self.world.interval_ms());
        self.clock.took_latest_step = self.phase == Phase::Running;
    }
}
