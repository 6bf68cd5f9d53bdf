//! Our errors as JavaScript `Error`s, with a `code` and the details as fields. It is in the
//! engine because any wasm crate may use `?` on an [`Error`] where a `JsValue` is expected.

use crate::replay::pack::PackError;
use crate::{Error, MapError, MapProblem, Mode, OptionError, Twist};
use js_sys::{JSON, Object};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use std::io::{self, Write};
use wasm_bindgen::prelude::*;

/// Writes a fraction as a whole number of millionths, which spares a wasm the printing of floats.
struct Millionths;

impl Formatter for Millionths {
    fn write_f32<W: Write + ?Sized>(&mut self, json: &mut W, value: f32) -> io::Result<()> {
        write!(json, "{}e-6", (f64::from(value) * 1e6).round() as i64)
    }

    /// These are moments, and one that is waited for must not come early.
    fn write_f64<W: Write + ?Sized>(&mut self, json: &mut W, value: f64) -> io::Result<()> {
        write!(json, "{}e-6", (value * 1e6).ceil() as i64)
    }
}

fn to_json(value: &impl Serialize) -> Option<String> {
    let mut json = Vec::with_capacity(128);
    value.serialize(&mut Serializer::with_formatter(&mut json, Millionths)).ok()?;
    String::from_utf8(json).ok()
}

/// A plain JavaScript copy of a value. One `JSON.parse` is quicker than a call for each field.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let json = to_json(value).expect("the engine's data has only plain keys");
    JSON::parse(&json).expect("the browser reads JSON")
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(optional_fields))]
pub struct ErrorFields {
    #[cfg_attr(
        feature = "testing",
        ts(type = r#""bad-option" | "bad-map" | "damaged" | "newer" | "too-large""#)
    )]
    code: &'static str,
    /// The option at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    option: Option<String>,
    /// A short name for what is wrong with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<Mode>,
    /// In a map, counted in cells from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u32>,
    /// A character that means nothing in a map.
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<char>,
    /// The twists at fault: one that is unknown or does not suit the game, or two that cannot go together.
    #[serde(skip_serializing_if = "Option::is_none")]
    twists: Option<Vec<String>>,
}

impl ErrorFields {
    #[inline(never)]
    pub fn bad_option(option: &str, problem: &'static str) -> Self {
        let (option, problem) = (Some(option.into()), Some(problem));
        Self { code: "bad-option", option, problem, ..Self::default() }
    }

    #[inline(never)]
    pub fn bad_twists(problem: &'static str, names: &[&str]) -> Self {
        let twists = Some(names.iter().map(|&name| name.into()).collect());
        Self { twists, ..Self::bad_option("twists", problem) }
    }

    #[inline(never)]
    pub fn into_error(self, message: &str) -> JsValue {
        Object::assign(&js_sys::Error::new(message), to_js(&self).unchecked_ref()).into()
    }
}

fn problem_name(problem: MapProblem) -> &'static str {
    match problem {
        MapProblem::TooLong => "too-long",
        MapProblem::Character(_) => "character",
        MapProblem::Spaces => "spaces",
        MapProblem::Unpaired => "unpaired",
        MapProblem::Uneven => "uneven",
        MapProblem::Size => "size",
        MapProblem::NoHead => "no-head",
        MapProblem::SecondHead => "second-head",
        MapProblem::NoRoomBehind => "no-room-behind",
        MapProblem::Unreachable => "unreachable",
        MapProblem::NoRoomForFood => "no-room-for-food",
        MapProblem::PuzzleCharacter(_) => "puzzle-character",
        MapProblem::NoPuzzleHead => "no-puzzle-head",
        MapProblem::SecondPuzzleHead => "second-puzzle-head",
        MapProblem::NoBody => "no-body",
        MapProblem::LooseBody => "loose-body",
        MapProblem::NoExit => "no-exit",
        MapProblem::ManyExits => "many-exits",
        MapProblem::SecondExit => "second-exit",
        MapProblem::Unsupported => "unsupported",
    }
}

fn option_fields(error: OptionError) -> ErrorFields {
    let (about, twists) = (ErrorFields::bad_option, ErrorFields::bad_twists);
    let (fields, mode) = match error {
        OptionError::Value(option) => (about(option.name(), "value"), None),
        OptionError::NotTaken(option, mode) => (about(option.name(), "not-taken"), Some(mode)),
        OptionError::BesideMap(option) => (about(option.name(), "beside-map"), None),
        OptionError::Conflict(a, b) => (twists("conflict", &[a, b].map(Twist::name)), None),
        OptionError::NeedsWalls(a, b) => (twists("needs-walls", &[a, b].map(Twist::name)), None),
        OptionError::NoRoom(twist) => (twists("no-room", &[twist.name()]), None),
        OptionError::OnlyAlone(twist, mode) => (twists("only-alone", &[twist.name()]), Some(mode)),
        OptionError::Seats(option, mode) => (about(option.name(), "seats"), Some(mode)),
        OptionError::Side(option) => (about(option.name(), "side"), None),
        OptionError::NoSuchPlayer(_) => (about("seat", "value"), None),
        OptionError::ValueIn(option, _) => (about(option.name(), "value"), None),
        OptionError::StageAndDate => (about("stage", "beside-date"), None),
        OptionError::OtherCrate(mode) => (about("mode", "value"), Some(mode)),
    };
    let (min, max) = error.limits().unzip();
    ErrorFields { min, max, mode, ..fields }
}

/// Apart from the rest, whose messages would link every twist into the editor's wasm.
impl From<MapError> for JsValue {
    fn from(error: MapError) -> Self {
        let found = match error.problem {
            MapProblem::Character(sign) | MapProblem::PuzzleCharacter(sign) => Some(sign),
            _ => None,
        };
        let (row, column) = (Some(error.row), Some(error.column));
        let fields = ErrorFields::bad_option("map", problem_name(error.problem));
        ErrorFields { code: Error::BadMap(error).code(), row, column, found, ..fields }
            .into_error(&error.to_string())
    }
}

impl From<PackError> for JsValue {
    fn from(error: PackError) -> Self {
        ErrorFields::bad_option("pack", error.name()).into_error(error.name())
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let details = match error {
            Error::BadOption(error) => option_fields(error),
            Error::BadMap(error) => return error.into(),
            Error::Damaged | Error::Newer | Error::TooLarge => ErrorFields::default(),
        };
        ErrorFields { code: error.code(), ..details }.into_error(&error.to_string())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn fractions_cross_in_millionths_and_no_moment_comes_early() {
        let json = super::to_json(&(0.55f32, -0.1f32, 400.0, 1234.5000001, 7));
        assert_eq!(json.unwrap(), "[550000e-6,-100000e-6,400000000e-6,1234500001e-6,7]");
    }
}
