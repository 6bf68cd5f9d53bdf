//! Keys, as a wrapper around commands.

use super::{Game, command::Command};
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

const CODES: [(&str, Key); 15] = [
    ("ArrowUp", Key::Turn(Direction::Up)),
    ("ArrowRight", Key::Turn(Direction::Right)),
    ("ArrowDown", Key::Turn(Direction::Down)),
    ("ArrowLeft", Key::Turn(Direction::Left)),
    ("KeyW", Key::Turn(Direction::Up)),
    ("KeyD", Key::Turn(Direction::Right)),
    ("KeyS", Key::Turn(Direction::Down)),
    ("KeyA", Key::Turn(Direction::Left)),
    ("Enter", Key::Confirm),
    ("NumpadEnter", Key::Confirm),
    ("Space", Key::Confirm),
    ("KeyP", Key::Pause),
    ("Escape", Key::Escape),
    ("KeyB", Key::Boost),
    ("KeyN", Key::NewGame),
];

impl Key {
    /// The key for a `KeyboardEvent.code`, such as `"ArrowUp"`.
    pub fn from_code(code: &str) -> Option<Self> {
        CODES.iter().find(|(known, _)| *known == code).map(|&(_, key)| key)
    }
}

impl Game {
    /// As [`Game::press`], for a `KeyboardEvent.code`. With two or more players, W, A, S and D
    /// steer the first seat and the arrows the second.
    pub fn keypress(&mut self, code: &str) -> bool {
        match Key::from_code(code) {
            Some(Key::Turn(way)) if self.players() > 1 && code.starts_with("Arrow") => {
                self.apply(Command::Turn { seat: 1, way })
            }
            key => key.is_some_and(|key| self.press(key)),
        }
    }

    /// Applies a key, and returns whether it has a meaning in this phase.
    /// A turn that is dropped still has a meaning.
    pub fn press(&mut self, key: Key) -> bool {
        self.apply(match key {
            Key::Turn(way) => Command::Turn { seat: 0, way },
            Key::Confirm => Command::confirm(self.phase),
            Key::Pause => Command::toggle_pause(self.phase),
            Key::Escape => Command::Pause,
            Key::Boost => Command::ToggleBoost,
            Key::NewGame => Command::NewGame,
        })
    }
}
