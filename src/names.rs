//! `Display` and `FromStr` for the types that are written as one word.

use crate::{Cause, Date, Direction, Mode, OptionName, Phase, Twist};
use std::{fmt, str::FromStr};

/// Text that is not a [`Mode`], [`Date`], [`Direction`] or the like. It tells what would be.
///
/// ```
/// use tanchi::Direction;
///
/// assert_eq!("up".parse(), Ok(Direction::Up));
/// let error = "north".parse::<Direction>().unwrap_err();
/// assert_eq!(error.to_string(), "expected one of: up, right, down, left");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    expected: String,
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "expected {}", self.expected)
    }
}

impl std::error::Error for ParseError {}

pub const A_DATE: &str = "a date, as YYYY-MM-DD";

#[inline(never)]
pub fn list(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

macro_rules! written_by_name {
    ($($type:ty: $all:ident),*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl FromStr for $type {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                let all = &Self::$all[..];
                let found = all.iter().copied().find(|value| value.name() == text);
                found.ok_or_else(|| ParseError { expected: format!("one of: {}", list(all)) })
            }
        }
    )*};
}

written_by_name!(Cause: ALL, Direction: ALL, Mode: NAMED, OptionName: ALL, Phase: ALL, Twist: ALL);

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.text())
    }
}

impl FromStr for Date {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text).ok_or_else(|| ParseError { expected: A_DATE.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn agree<T>(all: &[T])
    where
        T: fmt::Display + fmt::Debug + FromStr + PartialEq + serde::Serialize,
    {
        for value in all {
            assert_eq!(value.to_string().parse::<T>().ok().as_ref(), Some(value));
            assert_eq!(serde_json::to_value(value).unwrap(), value.to_string());
        }
        assert!("".parse::<T>().is_err());
    }

    #[test]
    fn display_from_str_and_json_use_the_same_words() {
        agree(Cause::ALL);
        agree(&Direction::ALL);
        agree(Twist::ALL);
        agree(Mode::NAMED);
        assert!(OptionName::ALL.iter().all(|option| option.to_string().parse() == Ok(*option)));
        agree(&Phase::ALL);
        agree(&[Date::new(987, 1, 5).unwrap()]);
    }

    #[test]
    fn a_width_is_honoured_and_a_refusal_says_what_was_expected() {
        let date = Date::new(987, 1, 5).unwrap();
        assert_eq!(format!("{:>6}|{date:11}|", Mode::Rush), "  rush|0987-01-05 |");
        let refusal = "2027-02-30".parse::<Date>().unwrap_err();
        assert_eq!(refusal.to_string(), "expected a date, as YYYY-MM-DD");
    }
}
