//! Options as asked for, and what makes them wrong.

use super::{Date, Grid, LEAST_SIDE, Mode, STAGES, Twist, Twists};
use std::ops::RangeInclusive;

/// What kind of game to play. Nothing is checked until [`Game::new`](crate::Game::new).
///
/// ```
/// use tanchi::{Game, Mode, Options};
///
/// assert!(Game::new(&Options::new(Mode::Classic).cols(10).wrap(true)).is_ok());
/// assert!(Game::new(&Options::new(Mode::Rush).wrap(true)).is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(optional_fields))]
#[must_use]
pub struct Options {
    #[doc(hidden)]
    pub mode: Mode,
    /// 0 to 4294967295; random if left out. Not in `daily`, `journey` or `quest`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub seed: Option<u32>,
    /// 1 to 9, in `classic`, `digits`, `blocks`, `frogs`, `duel` and `arena`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub level: Option<u32>,
    /// 4 to 64 in `classic` without `map`; 10 to 64 in `duel` and `arena`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub cols: Option<u32>,
    /// As `cols`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub rows: Option<u32>,
    /// In `classic`, `duel` and `arena`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub wrap: Option<bool>,
    /// 1 to 5, in `classic`, `duel` and `arena`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub foods: Option<u32>,
    /// In `classic`: `.` floor, `#` rock, `f` food, `i` ice, `a` `b` `c` pairs of portals, and one
    /// of `> < ^ v`; 4 to 64 cells each way.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub map: Option<String>,
    /// In `daily` and `quest`: `YYYY-MM-DD`. In JavaScript, the local date if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "testing", ts(as = "Option<String>"))]
    #[doc(hidden)]
    pub date: Option<Date>,
    /// Changes of rule, in any order. Not in `daily`, `journey` or `quest`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "testing", ts(as = "Option<Vec<Twist>>"))]
    #[doc(hidden)]
    pub twists: Option<Twists>,
    /// 1 to 4096 foods, which win the game. Not in `daily`, `duel`, `arena`, `journey` or `quest`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub goal: Option<u32>,
    /// 5 to 3600, after which the game or a duel's round is over. Not in `daily`, `journey` or `quest`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub seconds: Option<u32>,
    /// 0 to 4, in `duel` and `arena`; 1 if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub players: Option<u32>,
    /// 0 to 7, in `duel` and `arena`. Left out, they make up the mode's usual number of seats.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub rivals: Option<u32>,
    /// That of the rivals, 1 to 3; 2 if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub skill: Option<u32>,
    /// 1 to 40, in `journey`; 1 if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub stage: Option<u32>,
}

impl Options {
    /// A mode with its defaults and a random seed.
    pub fn new(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }

    /// Fixes where the food falls.
    pub fn seed(self, seed: u32) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// The speed, 1 to 9, in `classic`, `digits`, `blocks`, `frogs`, `duel` and `arena`.
    pub fn level(self, level: u32) -> Self {
        Self { level: Some(level), ..self }
    }

    /// The width: 4 to 64 in `classic` without a map, and 10 to 64 in `duel` and `arena`.
    pub fn cols(self, cols: u32) -> Self {
        Self { cols: Some(cols), ..self }
    }

    /// The height, within the same limits as the width.
    pub fn rows(self, rows: u32) -> Self {
        Self { rows: Some(rows), ..self }
    }

    /// Whether leaving one edge enters at the opposite one, in `classic`, `duel` and `arena`.
    pub fn wrap(self, wrap: bool) -> Self {
        Self { wrap: Some(wrap), ..self }
    }

    /// How many foods are out at once, 1 to 5, in `classic`, `duel` and `arena`.
    pub fn foods(self, foods: u32) -> Self {
        Self { foods: Some(foods), ..self }
    }

    /// The board, in `classic`: `.` floor, `#` rock, `f` food, `i` ice, `a`, `b` and `c` pairs of
    /// portals, and one of `> < ^ v` for the head.
    pub fn map(self, map: impl Into<String>) -> Self {
        Self { map: Some(map.into()), ..self }
    }

    /// The day, which `daily` and `quest` need: the crate knows nothing of time zones.
    pub fn date(self, date: Date) -> Self {
        Self { date: Some(date), ..self }
    }

    /// Changes of rule, in any order, in every mode but `daily`, `journey` and `quest`.
    pub fn twists(self, twists: impl IntoIterator<Item = Twist>) -> Self {
        Self { twists: Some(twists.into_iter().collect()), ..self }
    }

    /// How many foods win the game, 1 to 4096, in the solo modes that take twists.
    pub fn goal(self, foods: u32) -> Self {
        Self { goal: Some(foods), ..self }
    }

    /// How long the game or a duel's round lasts at most, 5 to 3600, in the modes that take twists.
    pub fn seconds(self, seconds: u32) -> Self {
        Self { seconds: Some(seconds), ..self }
    }

    /// How many of the first seats are steered by [`Game::turn`](crate::Game::turn): 0 to 4, in
    /// `duel` and `arena`.
    pub fn players(self, players: u32) -> Self {
        Self { players: Some(players), ..self }
    }

    /// How many snakes steer themselves, 0 to 7. With the players they must make 2 to 4 in `duel`,
    /// and 2 to 8 in `arena`.
    pub fn rivals(self, rivals: u32) -> Self {
        Self { rivals: Some(rivals), ..self }
    }

    /// How well the rivals play, 1 to 3.
    pub fn skill(self, skill: u32) -> Self {
        Self { skill: Some(skill), ..self }
    }

    /// Which stage of `journey`, 1 to 40.
    pub fn stage(self, stage: u32) -> Self {
        Self { stage: Some(stage), ..self }
    }
}

/// One of the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
#[cfg_attr(not(feature = "internal"), non_exhaustive)]
#[allow(missing_docs)]
pub enum OptionName {
    Mode,
    Seed,
    Level,
    Cols,
    Rows,
    Wrap,
    Foods,
    Map,
    Date,
    Twists,
    Goal,
    Seconds,
    Players,
    Rivals,
    Skill,
    Stage,
}

impl OptionName {
    #[doc(hidden)]
    pub const ALL: &[Self] = &[
        Self::Mode,
        Self::Seed,
        Self::Level,
        Self::Cols,
        Self::Rows,
        Self::Wrap,
        Self::Foods,
        Self::Map,
        Self::Date,
        Self::Twists,
        Self::Goal,
        Self::Seconds,
        Self::Players,
        Self::Rivals,
        Self::Skill,
        Self::Stage,
    ];

    /// The name in lower case, such as `"level"`.
    pub fn name(self) -> &'static str {
        [
            "mode", "seed", "level", "cols", "rows", "wrap", "foods", "map", "date", "twists",
            "goal", "seconds", "players", "rivals", "skill", "stage",
        ][self as usize]
    }

    /// What a numeric option allows.
    pub fn range(self) -> Option<RangeInclusive<u32>> {
        match self {
            Self::Seed => Some(0..=u32::MAX),
            Self::Level => Some(1..=9),
            Self::Cols | Self::Rows => Some(Grid::MIN_SIDE.into()..=Grid::MAX_SIDE.into()),
            Self::Foods => Some(1..=5),
            Self::Goal => Some(1..=4096),
            Self::Seconds => Some(5..=3600),
            Self::Players => Some(0..=4),
            Self::Rivals => Some(0..=7),
            Self::Skill => Some(1..=3),
            Self::Stage => Some(1..=STAGES.into()),
            _ => None,
        }
    }
}

/// Why an option was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionError {
    /// Its value is not one that it allows.
    Value(OptionName),
    /// This mode does not take it.
    NotTaken(OptionName, Mode),
    /// It sets the size, which the map has already set.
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
}

pub(super) fn check(options: &Options) -> Result<(), OptionError> {
    let given = [
        (OptionName::Seed, options.seed),
        (OptionName::Level, options.level),
        (OptionName::Cols, options.cols),
        (OptionName::Rows, options.rows),
        (OptionName::Foods, options.foods),
        (OptionName::Wrap, options.wrap.map(u32::from)),
        (OptionName::Map, options.map.as_ref().map(|_| 0)),
        (OptionName::Date, options.date.map(Date::number)),
        (OptionName::Twists, options.twists.map(|_| 0)),
        (OptionName::Goal, options.goal),
        (OptionName::Seconds, options.seconds),
        (OptionName::Players, options.players),
        (OptionName::Rivals, options.rivals),
        (OptionName::Skill, options.skill),
        (OptionName::Stage, options.stage),
    ];
    for (name, value) in given {
        let Some(value) = value else { continue };
        if !options.mode.takes(name) {
            return Err(OptionError::NotTaken(name, options.mode));
        }
        let is_side = matches!(name, OptionName::Cols | OptionName::Rows);
        let suits_multiplayer = (LEAST_SIDE..=Grid::MAX_SIDE.into()).contains(&value);
        if is_side && options.mode.preset().seat_counts.is_some() && !suits_multiplayer {
            return Err(OptionError::Side(name));
        }
        if name.range().is_some_and(|range| !range.contains(&value)) {
            return Err(OptionError::Value(name));
        }
        if is_side && options.map.is_some() {
            return Err(OptionError::BesideMap(name));
        }
    }
    Ok(())
}
