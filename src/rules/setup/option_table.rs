//! The table of options. Parsing, checks and codes read it, and through generated constants so do
//! attributes, menus, stored choices and the names of score tables.

use crate::rules::Mode::{self, *};
use crate::rules::{Grid, Options, STAGES};
use Remembered::*;
use serde::Serialize;
use std::ops::RangeInclusive;

pub struct Descriptor {
    pub name: &'static str,
    pub kind: Kind,
    /// What a number may be.
    pub range: RangeInclusive<u32>,
    /// The numbers that menus offer, unless that is all of them.
    pub offered: &'static [u16],
    /// Those that take it.
    pub modes: &'static [Mode],
    pub remembered: Remembered,
    /// An ordinary option: a flag or a number from 1 to 65535 that is off when left out, and is
    /// remembered. It needs no other code than the rule that asks `Rules::get` for it.
    pub is_rule: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Number,
    Flag,
    Mode,
    Map,
    Date,
    Twists,
}

/// What becomes of a player's choice.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Remembered {
    Never,
    ForAllModes,
    ForEachMode,
}

const SOLO: &[Mode] = &[Classic, Digits, Sprint, Blocks, Frogs, Rush, Maze, Matrix];
const MULTIPLAYER: &[Mode] = &[Duel, Arena];
const WITH_RIVALS: &[Mode] = &[Duel, Arena, Endless];
const SOLO_AND_MULTIPLAYER: &[Mode] =
    &[Classic, Digits, Sprint, Blocks, Frogs, Rush, Maze, Matrix, Duel, Arena];
/// Those in which the player chooses the game, and no stage or day does.
const FREE: &[Mode] =
    &[Classic, Digits, Sprint, Blocks, Frogs, Rush, Maze, Matrix, Duel, Arena, Endless];
const WITH_ANY_BOARD: &[Mode] = &[Classic, Duel, Arena];
const SIDES: RangeInclusive<u32> = Grid::MIN_SIDE as u32..=Grid::MAX_SIDE as u32;

/// What a row does not say.
const BLANK: Descriptor = Descriptor {
    name: "",
    kind: Kind::Number,
    range: 0..=1,
    offered: &[],
    modes: &[],
    remembered: ForEachMode,
    is_rule: false,
};

/// The method of `Options` that sets a number or a flag.
macro_rules! builder {
    ($(#[$doc:meta])* $variant:ident, $name:ident: Number) => {
        builder!($(#[$doc])* $variant, $name as u32);
    };
    ($(#[$doc:meta])* $variant:ident, $name:ident: Flag) => {
        builder!($(#[$doc])* $variant, $name as bool);
    };
    ($(#[$doc:meta])* $variant:ident, $name:ident: $other:ident) => {};
    ($(#[$doc:meta])* $variant:ident, $name:ident as $type:ty) => {
        $(#[$doc])*
        pub fn $name(self, $name: $type) -> Self {
            self.with(OptionName::$variant, Some($name.into()))
        }
    };
}

macro_rules! options {
    ($(
        $(#[doc = $doc:literal])*
        $variant:ident, $name:ident: $kind:ident { $($field:ident: $value:expr),* $(,)? }
    )*) => {
        /// One of the options.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(not(feature = "internal"), non_exhaustive)]
        pub enum OptionName {
            $($(#[doc = $doc])* $variant,)*
        }

        impl OptionName {
            #[doc(hidden)]
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its comment, for the published TypeScript type.
            #[cfg(feature = "testing")]
            #[doc(hidden)]
            pub fn docs(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &[$($doc),*],)*
                }
            }
        }

        #[expect(clippy::needless_update, reason = "a row may give every field")]
        pub(super) static DESCRIPTORS: [Descriptor; OptionName::ALL.len()] = [$(
            Descriptor { name: stringify!($name), kind: Kind::$kind, $($field: $value,)* ..BLANK },
        )*];

        impl Options {
            $(builder!($(#[doc = $doc])* $variant, $name: $kind);)*
        }
    };
}

// Codes know an ordinary option by its place here, so new ones go at the end.
options! {
    /// The way to play; `classic` if left out.
    Mode, mode: Mode { remembered: ForAllModes }

    /// Fixes where the food falls: 0 to 4294967295, and random if left out. Not in `daily`,
    /// `journey`, `quest` or `puzzle`.
    Seed, seed: Number { range: 0..=u32::MAX, modes: FREE, remembered: Never }

    /// The speed, 1 to 9, in `classic`, `digits`, `blocks`, `frogs`, `duel` and `arena`.
    Level, level: Number { range: 1..=9, modes: &[Classic, Digits, Blocks, Frogs, Duel, Arena] }

    /// The width: 4 to 64 in `classic` without a map, and 10 to 64 in `duel` and `arena`.
    Cols, cols: Number { range: SIDES, modes: WITH_ANY_BOARD }

    /// The height, within the same limits as the width.
    Rows, rows: Number { range: SIDES, modes: WITH_ANY_BOARD }

    /// Whether leaving one edge enters at the opposite one, in `classic`, `duel` and `arena`.
    Wrap, wrap: Flag { modes: WITH_ANY_BOARD }

    /// How many foods are out at once, 1 to 5, in `classic`, `duel` and `arena`.
    Foods, foods: Number { range: 1..=5, modes: WITH_ANY_BOARD }

    /// The board, in `classic`: `.` floor, `#` rock, `f` food, `i` ice, `a` `b` `c` pairs of
    /// portals, `e` an exit, and one of `> < ^ v` for the head; 4 to 64 cells each way. A `puzzle` has signs
    /// of its own.
    Map, map: Map { modes: &[Classic, Puzzle] }

    /// The day, in `daily` and `quest`: `YYYY-MM-DD`. In JavaScript, the local date if left out.
    /// In `puzzle` it gives that day's puzzle.
    Date, date: Date { modes: &[Daily, Quest, Puzzle], remembered: Never }

    /// Changes of rule, in any order. Not in `daily`, `journey`, `quest`, `puzzle` or `endless`.
    Twists, twists: Twists { modes: SOLO_AND_MULTIPLAYER, remembered: ForAllModes }

    /// How many foods win the game or open a map's exit, 1 to 4096. Not in `daily`, `duel`, `arena`, `journey`,
    /// `quest`, `puzzle` or `endless`.
    Goal, goal: Number {
        range: 1..=4096,
        offered: &[10, 20, 25, 50, 100, 200],
        modes: SOLO,
        remembered: ForAllModes,
        is_rule: true,
    }

    /// How long the game or a duel's round lasts at most, 5 to 3600. Not in `daily`, `journey`,
    /// `quest` or `puzzle`.
    Seconds, seconds: Number {
        range: 5..=3600,
        offered: &[30, 60, 120, 180, 300],
        modes: FREE,
        remembered: ForAllModes,
        is_rule: true,
    }

    /// How many of the first seats are steered by `turn`: 0 to 4, in `duel` and `arena`; 1 if left
    /// out.
    Players, players: Number { range: 0..=4, modes: MULTIPLAYER }

    /// How many snakes steer themselves, 0 to 7. With the players they must make 2 to 4 in `duel`,
    /// and 2 to 8 in `arena`. Left out, they make up the mode's usual number of seats.
    /// In `endless` there may be 0 to 40, and 24 if left out.
    Rivals, rivals: Number { range: 0..=7, modes: WITH_RIVALS }

    /// How well the rivals play, 1 to 4, or to 3 in `endless`; 2 if left out.
    Skill, skill: Number { range: 1..=4, modes: WITH_RIVALS }

    /// Which stage of `journey`, 1 to 40, or of `puzzle`, 1 to 60; 1 if left out.
    Stage, stage: Number { range: 1..=STAGES as u32, modes: &[Journey, Puzzle] }
}
