//! What can be refused, and what makes options wrong.

use crate::rules::{Family, LEAST_SIDE, MapError, Mode, OptionName, Options, Twist};

/// Why a game could not be made, loaded or saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// An option is wrong.
    BadOption(OptionError),
    /// The map is wrong.
    BadMap(MapError),
    /// A code was cut short or altered.
    Damaged,
    /// A code is in a later release's format.
    Newer,
    /// A code has, or would have, more than 2,000,000 characters or 10,000,000 steps, or is too
    /// much work to play through.
    TooLarge,
}

/// Why an option was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionError {
    /// Its value is not one that it allows.
    Value(OptionName),
    /// This mode does not take it.
    NotTaken(OptionName, Mode),
    /// It sets the size or chooses the board, which the map has done already.
    BesideMap(OptionName),
    /// These two twists cannot go together.
    Conflict(Twist, Twist),
    /// With these two twists, food can be caught only against a wall, and the board wraps.
    NeedsWalls(Twist, Twist),
    /// The board has no room for this twist.
    NoRoom(Twist),
    /// This mode has several seats, and the twist is for one.
    OnlyAlone(Twist, Mode),
    /// With this option, the players and rivals are too few or too many for the mode.
    Seats(OptionName, Mode),
    /// This side of the board is too short for several snakes, or too long for any.
    Side(OptionName),
    /// A turn was for a seat that is no player's. The game has so many players.
    NoSuchPlayer(u8),
    /// Its value is not one that it allows in this mode, which has limits of its own.
    ValueIn(OptionName, Mode),
    /// A puzzle was asked for both by `stage` and by `date`.
    StageAndDate,
    /// Another crate plays this mode.
    OtherCrate(Mode),
}

impl OptionError {
    /// For a value that an option does not allow in a mode.
    #[doc(hidden)]
    pub fn value(option: OptionName, mode: Mode) -> Self {
        let is_usual = option.range_in(mode) == option.descriptor().range;
        if is_usual { Self::Value(option) } else { Self::ValueIn(option, mode) }
    }
}

impl Options {
    /// Whether each is taken by the mode, and is within its range.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), OptionError> {
        let is_multiplayer = self.mode.preset().family == Family::Multiplayer;
        for option in self.given() {
            if !self.mode.takes(option) {
                return Err(OptionError::NotTaken(option, self.mode));
            }
            if option.chooses_board() && self.map.is_some() && self.mode.takes(OptionName::Map) {
                return Err(OptionError::BesideMap(option));
            }
            let Some(number) = self.number(option) else { continue };
            if (option, self.mode) == (OptionName::Stage, Mode::Puzzle) && self.date.is_some() {
                return Err(OptionError::StageAndDate);
            }
            let is_in_range = option.range_in(self.mode).contains(&number);
            if option.is_side() && is_multiplayer && !(is_in_range && number >= LEAST_SIDE) {
                return Err(OptionError::Side(option));
            }
            if !is_in_range {
                return Err(OptionError::value(option, self.mode));
            }
        }
        Ok(())
    }
}
