//! The English wording of what can be refused, for programmers.

use crate::names::{A_DATE, list};
use crate::replay::{MAX_CHARACTERS, MAX_STEPS};
use crate::rules::{
    Error, Grid, Kind, LEAST_SIDE, MapError, MapProblem, Mode, OptionError, OptionName, Twist,
};
use std::fmt;

const SIGNS: &str = ". is floor, # or x is a rock, f is food, i is ice, a b c are portals, and one of > < ^ v is the head";

const PUZZLE_SIGNS: &str = ". is air, # or x is rock, f is food, e is the exit, s is spikes, o is a box, h is the head, and > < ^ v are the body";

impl Error {
    /// A name for the kind of error, which never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::BadOption(_) => "bad-option",
            Self::BadMap(_) => "bad-map",
            Self::Damaged => "damaged",
            Self::Newer => "newer",
            Self::TooLarge => "too-large",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BadOption(error) => error.fmt(f),
            Self::BadMap(error) => error.fmt(f),
            Self::Damaged => f.write_str("the code is cut short or altered"),
            Self::Newer => f.write_str("the code is from a newer Tanchi"),
            Self::TooLarge => {
                write!(
                    f,
                    "a code has at most {MAX_CHARACTERS} characters and {MAX_STEPS} steps, or fewer with twists or rivals"
                )
            }
        }
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Value(option) => {
                write!(f, r#"option "{option}" must be {}"#, allowed(option))
            }
            Self::NotTaken(option, mode) => {
                let taken = OptionName::ALL.iter().filter(|&&option| mode.takes(option));
                let taken = list(&taken.copied().collect::<Vec<_>>());
                write!(f, r#"option "{option}" is not for mode {mode}, which takes: {taken}"#)
            }
            Self::BesideMap(option) => {
                write!(f, r#"option "{option}" is only allowed without "map""#)
            }
            Self::Conflict(a, b) => {
                let others = Twist::ALL.iter().filter(|&&twist| !a.goes_with(twist));
                let others = list(&others.collect::<Vec<_>>());
                write!(
                    f,
                    r#"twists "{a}" and "{b}" cannot go together: "{a}" goes with all but {others}"#
                )
            }
            Self::NeedsWalls(a, b) => write!(
                f,
                r#"twists "{a}" and "{b}" cannot go together with "wrap": such food is caught only against a wall"#
            ),
            Self::NoRoom(twist) => write!(
                f,
                r#"twist "{twist}" needs room for two snakes, and rocks, ice and portals that look the same upside down"#
            ),
            Self::OnlyAlone(twist, mode) => {
                write!(f, r#"twist "{twist}" is for one snake, and not for mode {mode}"#)
            }
            Self::Seats(_, mode) => {
                let (least, most) = self.limits().unwrap_or_default();
                write!(
                    f,
                    r#"mode {mode} has {least} to {most} seats, which "players" and "rivals" must add up to"#
                )
            }
            Self::Side(option) => {
                let (least, most) = self.limits().unwrap_or_default();
                write!(
                    f,
                    r#"option "{option}" must be a whole number from {least} to {most}: a smaller board is too small for several snakes"#
                )
            }
            Self::NoSuchPlayer(0) => f.write_str("no seat of this game is a player's"),
            Self::NoSuchPlayer(1) => f.write_str("the seat must be 0, the only player's"),
            Self::NoSuchPlayer(players) => {
                write!(f, "the seat must be a player's, from 0 to {}", players - 1)
            }
            Self::ValueIn(option, _) => {
                let (least, most) = self.limits().unwrap_or_default();
                write!(f, r#"option "{option}" must be a whole number from {least} to {most}"#)
            }
            Self::StageAndDate => f.write_str(r#"option "stage" is only allowed without "date""#),
            Self::OtherCrate(mode) => write!(f, "the crate tanchi-{mode} plays this mode"),
        }
    }
}

impl OptionError {
    /// The least and the most that would have been allowed, if it is about a number.
    pub(crate) fn limits(self) -> Option<(u32, u32)> {
        match self {
            Self::Value(option) => Some(option.range()?.into_inner()),
            Self::Seats(_, mode) => {
                Some(mode.preset().seat_counts.as_ref()?.allowed.clone().into_inner())
            }
            Self::Side(_) => Some((LEAST_SIDE, Grid::MAX_SIDE.into())),
            Self::NoSuchPlayer(players) => Some((0, players.checked_sub(1)?.into())),
            Self::ValueIn(option, mode) => Some(option.range_in(mode).into_inner()),
            _ => None,
        }
    }
}

fn allowed(option: OptionName) -> String {
    let (least, most) = option.descriptor().range.clone().into_inner();
    match option.descriptor().kind {
        Kind::Number => format!("a whole number from {least} to {most}"),
        Kind::Flag => "true or false".into(),
        Kind::Mode => format!("one of: {}", list(Mode::NAMED)),
        Kind::Map => "text".into(),
        Kind::Date => A_DATE.into(),
        Kind::Twists => format!("an array of: {}", list(Twist::ALL)),
    }
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.has_place() {
            write!(f, "map, row {}, column {}: {}", self.row, self.column, self.problem)
        } else {
            write!(f, "map: {}", self.problem)
        }
    }
}

/// Control characters, spaces, and the accents, joiners and selectors that have no width.
fn is_unseen(sign: char) -> bool {
    let has_no_width = matches!(
        u32::from(sign),
        0xad | 0x300..=0x36f | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0xfe00..=0xfe0f | 0xfeff
    );
    sign.is_control() || sign.is_whitespace() || has_no_width
}

/// Not with `{found:?}`, which would put Unicode's tables into a wasm.
fn write_strange(f: &mut fmt::Formatter, found: char, signs: &str) -> fmt::Result {
    if is_unseen(found) {
        write!(f, "found '{}', but {signs}", found.escape_default())
    } else {
        write!(f, "found '{found}', but {signs}")
    }
}

impl fmt::Display for MapProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::TooLong => "a map has at most 65536 characters",
            Self::Character(found) => return write_strange(f, *found, SIGNS),
            Self::Spaces => "spaces are not floor; . is",
            Self::Unpaired => "each of the portals a, b and c must be on two cells or none",
            Self::Uneven => "every row must be as long as the first",
            Self::Size => "a map has 4 to 64 cells each way",
            Self::NoHead => return write!(f, "found no head; {SIGNS}"),
            Self::SecondHead => "a map has exactly one head: > < ^ v",
            Self::NoRoomBehind => "the two cells behind the head must be floor",
            Self::Unreachable => "all floor must be reachable from the head",
            Self::NoRoomForFood => "a floor cell must be left for food",
            Self::PuzzleCharacter(found) => return write_strange(f, *found, PUZZLE_SIGNS),
            Self::NoPuzzleHead => return write!(f, "found no head; {PUZZLE_SIGNS}"),
            Self::SecondPuzzleHead => "a puzzle has exactly one head: h",
            Self::NoBody => "one of > < ^ v must point at the head",
            Self::LooseBody => "the body must be one line, in which each of > < ^ v points at the next towards the head",
            Self::NoExit => "a puzzle needs an exit: e",
            Self::ManyExits => "a map has at most nine exits",
            Self::SecondExit => "a puzzle has exactly one exit",
            Self::Unsupported => "this would fall before the first move",
        })
    }
}

impl std::error::Error for Error {}
impl std::error::Error for OptionError {}
impl std::error::Error for MapError {}

impl From<OptionError> for Error {
    fn from(error: OptionError) -> Self {
        Self::BadOption(error)
    }
}

impl From<MapError> for Error {
    fn from(error: MapError) -> Self {
        Self::BadMap(error)
    }
}
