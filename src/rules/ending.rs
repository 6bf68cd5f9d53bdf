//! Why a game was lost.

use serde::Serialize;

/// What the snake ran into. [`Ending`] has these, and the ends that twists, clocks and multiplayer bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Cause {
    Wall,
    Rock,
    #[serde(rename = "self")]
    Itself,
}

impl Cause {
    pub(crate) const ALL: [Self; 3] = [Self::Wall, Self::Rock, Self::Itself];

    /// `"wall"`, `"rock"` or `"self"`.
    pub fn name(self) -> &'static str {
        Ending::from(self).name()
    }
}

/// What ended a snake's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(rename = "Cause"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// It hit the edge of the board.
    Wall,
    /// It hit a rock, a chest, or a crate that could not move.
    Rock,
    /// It hit its own body, or its mirror.
    #[serde(rename = "self")]
    Itself,
    /// The `seconds` ran out.
    Time,
    /// It entered a food through a shell.
    Shell,
    /// It trod on a mine, or was in a blast.
    Mine,
    /// It hit a shed skin.
    Skin,
    /// It starved.
    Hunger,
    /// It hit another seat's snake.
    Rival,
    /// Its head entered a cell together with that of a snake that was no shorter.
    Head,
}

impl Ending {
    pub(crate) const ALL: [Self; 10] = [
        Self::Wall,
        Self::Rock,
        Self::Itself,
        Self::Time,
        Self::Shell,
        Self::Mine,
        Self::Skin,
        Self::Hunger,
        Self::Rival,
        Self::Head,
    ];

    /// The name in lower case, such as `"wall"`, or `"self"` for [`Ending::Itself`].
    pub fn name(self) -> &'static str {
        ["wall", "rock", "self", "time", "shell", "mine", "skin", "hunger", "rival", "head"]
            [self as usize]
    }

    pub(crate) fn cause(self) -> Option<Cause> {
        Cause::ALL.into_iter().find(|&cause| Self::from(cause) == self)
    }
}

impl From<Cause> for Ending {
    fn from(cause: Cause) -> Self {
        match cause {
            Cause::Wall => Self::Wall,
            Cause::Rock => Self::Rock,
            Cause::Itself => Self::Itself,
        }
    }
}
