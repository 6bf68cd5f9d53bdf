//! Everything that can be asked of a game, or of the match around it, and what each phase makes of it.

use super::Phase::{self, Over, Paused, Ready, Running, Won};
use super::{Game, fresh_seed};
use crate::Direction;
use serde::{Deserialize, Serialize};

/// Stored key bindings have the names of the player's commands, so those may not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    // A player's, by key, swipe, pad or gamepad. What they do depends on the moment.
    Up,
    Right,
    Down,
    Left,
    /// Whichever comes next: start, pause, resume or a new game.
    Confirm,
    /// Pause or resume.
    Pause,
    Escape,
    Resume,
    Boost,
    NewGame,
    /// In a run against the clock: a new game at once, in any phase and whatever is locked.
    Restart,

    // A player's, in a puzzle.
    Undo,
    Redo,
    /// Asks the solver, or takes its last answer further.
    Hint,

    // A player's too, but for the menus around the game.
    Slower,
    Faster,
    Leave,

    // The page's and its buttons'.
    /// Starts, resumes, or after the end starts anew, all at once.
    Start,
    /// The same, but people who play among other snakes are counted in.
    PlayOn,
    /// Pauses, and never resumes.
    Stop,
    /// A pause that the player did not ask for.
    Interrupt,
    /// A new game, in any phase. The autopilot starts it at once.
    Reset,
    /// The player takes the autopilot's game, after a countdown.
    TakeOver,
    /// The autopilot takes this game and plays game after game, or gives it back.
    Autopilot(bool),
    /// The page has a bot for the player's seat, or has none.
    Bot(bool),
    /// What that bot says to the step that the match is asking about.
    Answer(Option<Direction>),
    /// Takes a replay to this step.
    Seek(u32),
    /// Takes a replay so many steps on or back.
    Skip(i32),
    Speed(u8),
    TurnByTurn(bool),
    /// Shows the board on its side, if its mode allows, or upright.
    Turned(bool),
    /// The time that the status asked for may have come, or another day.
    Wake,
}

impl From<Direction> for Command {
    #[inline]
    fn from(way: Direction) -> Self {
        match way {
            Direction::Up => Self::Up,
            Direction::Right => Self::Right,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
        }
    }
}

impl Command {
    #[inline]
    pub fn way(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Right => Some(Direction::Right),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            _ => None,
        }
    }

    /// What it comes to for a game in this phase: a way, `Boost`, `Start`, `Stop` or `Reset`.
    #[inline]
    pub fn meaning(self, phase: Phase) -> Option<Self> {
        use Command::*;
        match (phase, self) {
            (Ready | Running | Paused, Up | Right | Down | Left) => Some(self),
            (Ready | Running, Boost) => Some(Boost),
            (Ready | Paused, Confirm | Start) | (Paused, Pause | Resume) => Some(Start),
            (Running, Confirm | Pause | Escape | Stop) => Some(Stop),
            (Over | Won, Confirm | NewGame) | (Ready | Paused, NewGame) | (_, Reset) => Some(Reset),
            _ => None,
        }
    }
}

impl Game {
    /// Carries out a command, and returns whether it has a meaning just now. Every key, published
    /// call and match comes through here. A way queues a turn for the seat, and starts or resumes.
    #[doc(hidden)]
    #[inline]
    pub fn send(&mut self, command: Command, seat: usize) -> bool {
        match command.meaning(self.phase) {
            Some(Command::Start) => self.run(),
            Some(Command::Stop) => self.phase = Paused,
            Some(Command::Reset) => self.renew(),
            Some(Command::Boost) if self.has_boost() => self.toggle_boost(),
            Some(turn) if turn.way().is_some_and(|way| self.queue(seat, way)) => self.run(),
            _ => return false,
        }
        true
    }

    #[doc(hidden)]
    pub fn has_boost(&self) -> bool {
        self.script.is_none() && !self.world.is_multiplayer()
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
        let (seat, old, had_autopilot) = (self.seat, self.world.seed, self.has_autopilot());
        *self = match self.script.take() {
            Some(script) => Self::following(script),
            None => {
                let seed = if self.keeps_seed { old } else { fresh_seed(old.wrapping_add(1)) };
                Self::ready(self.world.setup.clone(), seed, self.keeps_seed)
            }
        };
        self.seat = seat;
        self.set_autopilot(had_autopilot);
    }
}
