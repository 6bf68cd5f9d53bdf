//! Who steers the snakes.

use crate::rules::OptionName::{Players, Rivals, Skill};
use crate::rules::{OptionError, Options};

/// A shorter side has no room for eight lanes, or for a snake to come back safely.
pub const LEAST_SIDE: u32 = 10;
const USUAL_SKILL: u32 = 2;

/// The players have the first seats, and the rivals the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub players: u8,
    pub rivals: u8,
    pub skill: u8,
}

impl Seats {
    pub const ALONE: Self = Self { players: 1, rivals: 0, skill: 0 };

    /// The options must each be within their range.
    pub fn of(options: &Options) -> Result<Self, OptionError> {
        let Some(seat_counts) = &options.mode.preset().seat_counts else { return Ok(Self::ALONE) };
        let players = options.number(Players).unwrap_or(1);
        let rivals = options.number(Rivals).unwrap_or(seat_counts.usual.saturating_sub(players));
        if !seat_counts.allowed.contains(&(players + rivals)) {
            let given = options.number(Rivals).map_or(Players, |_| Rivals);
            return Err(OptionError::Seats(given, options.mode));
        }
        let skill = options.number(Skill).unwrap_or(USUAL_SKILL);
        Ok(Self { players: players as u8, rivals: rivals as u8, skill: skill as u8 })
    }

    pub fn count(self) -> usize {
        usize::from(self.players + self.rivals)
    }

    pub fn is_player(self, seat: usize) -> bool {
        seat < self.players.into()
    }
}
