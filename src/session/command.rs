//! What can be asked of a game between its steps, and in which phases.

use super::Phase::{self, Over, Paused, Ready, Running, Won};
use super::seat::Driver;
use super::{Game, fresh_seed};
use crate::{Direction, Error, OptionError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Queues a turn for a player's seat, and starts or resumes.
    Turn {
        seat: usize,
        way: Direction,
    },
    /// Starts or resumes.
    Run,
    Pause,
    ToggleBoost,
    NewGame,
}

impl Command {
    /// Whichever comes next: start, pause, resume or a new game.
    pub fn confirm(phase: Phase) -> Self {
        match phase {
            Ready | Paused => Self::Run,
            Running => Self::Pause,
            Over | Won => Self::NewGame,
        }
    }

    pub fn toggle_pause(phase: Phase) -> Self {
        if phase == Paused { Self::Run } else { Self::Pause }
    }
}

impl Game {
    /// Carries out a command, and returns whether it has a meaning in this phase.
    #[inline]
    #[doc(hidden)]
    pub fn apply(&mut self, command: Command) -> bool {
        match (self.phase, command) {
            (Ready | Running | Paused, Command::Turn { seat, way }) => {
                if !self.queue(seat, way) {
                    return false;
                }
                self.run();
            }
            (Ready | Paused, Command::Run) => self.run(),
            (Running, Command::Pause) => self.phase = Paused,
            (Ready | Running, Command::ToggleBoost) if self.has_boost() => self.toggle_boost(),
            (Ready | Paused | Over | Won, Command::NewGame) => self.renew(),
            _ => return false,
        }
        true
    }

    /// What a direction key does, for a player's seat: it queues the turn, and starts or resumes.
    /// Returns whether that has a meaning just now, as [`Game::press`] does.
    pub fn turn(&mut self, way: Direction, seat: usize) -> Result<bool, Error> {
        let seats = self.world.setup.seats;
        match seats.is_player(seat) {
            true => Ok(self.apply(Command::Turn { seat, way })),
            false => Err(OptionError::NoSuchPlayer(seats.players).into()),
        }
    }

    #[doc(hidden)]
    pub fn has_boost(&self) -> bool {
        self.script.is_none() && !self.world.is_multiplayer()
    }

    /// Returns whether a player steers the seat.
    #[doc(hidden)]
    pub fn queue(&mut self, seat: usize, way: Direction) -> bool {
        let Driver::Player(turns) = &mut self.seats[seat].driver else { return false };
        let snake = &self.world.snakes[seat];
        // The key that starts a game must not also end it.
        if snake.is_alive() && (self.phase != Ready || self.world.danger(seat, way).is_none()) {
            let going = self.world.forced_way(snake).unwrap_or(snake.heading);
            turns.push(way, Some(going).filter(|_| !snake.is_waiting || way == going.opposite()));
        }
        true
    }

    pub(super) fn run(&mut self) {
        self.phase = Running;
        self.follow_between_steps();
    }

    pub(super) fn toggle_boost(&mut self) {
        let fraction = self.clock.fraction(self.world.interval_ms());
        self.world.boost ^= true;
        self.boosts.add(self.steps());
        self.clock.set_fraction(fraction, self.world.interval_ms());
    }

    /// A new game with the same setup and drivers. A watched game rewinds.
    #[doc(hidden)]
    pub fn renew(&mut self) {
        if let Some(script) = self.script.take() {
            *self = Self::following(script);
            return;
        }
        let (old, had_autopilot) = (self.world.seed, self.has_autopilot());
        let seed = if self.keeps_seed { old } else { fresh_seed(old.wrapping_add(1)) };
        *self = Self::ready(self.world.setup.clone(), seed, self.keeps_seed);
        self.set_autopilot(had_autopilot);
    }
}
