//! Which `KeyboardEvent.code` gives which command. The page has these tables as generated constants.

use super::{Command, Game};
use crate::rules::Direction;

/// A key that the game knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// An arrow, or one of W, A, S and D. It steers the first seat.
    Turn(Direction),
    /// Enter or Space: start, pause, resume or play again.
    Confirm,
    /// P: pause or resume.
    Pause,
    /// Escape: pause.
    Escape,
    /// B: toggle boost.
    Boost,
    /// N: a new game.
    NewGame,
}

/// The keys that a player may change, and what they are until then.
pub const DEFAULT_BINDINGS: [(&str, Command); 12] = [
    ("KeyW", Command::Up),
    ("KeyA", Command::Left),
    ("KeyS", Command::Down),
    ("KeyD", Command::Right),
    ("KeyP", Command::Pause),
    ("KeyB", Command::Boost),
    ("KeyN", Command::NewGame),
    ("KeyL", Command::Slower),
    ("KeyH", Command::Faster),
    ("KeyR", Command::Resume),
    ("KeyE", Command::Leave),
    ("KeyT", Command::Restart),
];

/// These come after the player's own bindings.
pub const FIXED_KEYS: [(&str, Command); 8] = [
    ("ArrowUp", Command::Up),
    ("ArrowRight", Command::Right),
    ("ArrowDown", Command::Down),
    ("ArrowLeft", Command::Left),
    ("Space", Command::Confirm),
    ("Enter", Command::Confirm),
    ("NumpadEnter", Command::Confirm),
    ("Escape", Command::Escape),
];

pub const SEAT_WAYS: [Command; 4] = [Command::Up, Command::Left, Command::Down, Command::Right];

/// For players who share a keyboard: each seat's keys for those ways.
pub const DEFAULT_SEAT_KEYS: [[&str; 4]; 4] = [
    ["KeyW", "KeyA", "KeyS", "KeyD"],
    ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
    ["KeyI", "KeyJ", "KeyK", "KeyL"],
    ["Numpad8", "Numpad4", "Numpad5", "Numpad6"],
];

impl Key {
    /// The key for a `KeyboardEvent.code`, such as `"ArrowUp"`.
    pub fn from_code(code: &str) -> Option<Self> {
        let &(_, command) = DEFAULT_BINDINGS.iter().chain(&FIXED_KEYS).find(|key| key.0 == code)?;
        let others = [Self::Confirm, Self::Pause, Self::Escape, Self::Boost, Self::NewGame];
        command.way().map(Self::Turn).or(others.into_iter().find(|key| key.command() == command))
    }

    #[inline]
    #[doc(hidden)]
    pub fn command(self) -> Command {
        match self {
            Self::Turn(way) => way.into(),
            Self::Confirm => Command::Confirm,
            Self::Pause => Command::Pause,
            Self::Escape => Command::Escape,
            Self::Boost => Command::Boost,
            Self::NewGame => Command::NewGame,
        }
    }
}

impl Game {
    /// As [`Game::press`], for a `KeyboardEvent.code`. With two or more players, W, A, S and D
    /// steer the first seat and the arrows the second.
    pub fn keypress(&mut self, code: &str) -> bool {
        let is_second = self.players() > 1 && DEFAULT_SEAT_KEYS[1].contains(&code);
        let seat = if is_second { 1 } else { self.seat };
        Key::from_code(code).is_some_and(|key| self.send(key.command(), seat))
    }

    /// Applies a key, and returns whether it has a meaning in this phase.
    /// A turn that is dropped still has a meaning.
    pub fn press(&mut self, key: Key) -> bool {
        self.send(key.command(), self.seat)
    }
}
