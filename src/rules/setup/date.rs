//! Dates, without times or zones.

use serde::{Serialize, Serializer};

/// A day of the Gregorian calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(u32);

impl Date {
    /// That day, if there is one and its year has at most four digits.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
        let days = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        (year <= 9999 && (1..=days).contains(&day)).then(|| Self(year * 10_000 + month * 100 + day))
    }

    /// Reads exactly `YYYY-MM-DD`.
    #[inline(never)]
    pub fn parse(text: &str) -> Option<Self> {
        let mut number = 0;
        for (index, byte) in <[u8; 10]>::try_from(text.as_bytes()).ok()?.into_iter().enumerate() {
            match (index, byte) {
                (4 | 7, b'-') => {}
                (0..4 | 5 | 6 | 8.., b'0'..=b'9') => number = number * 10 + u32::from(byte - b'0'),
                _ => return None,
            }
        }
        Self::from_number(number)
    }

    #[doc(hidden)]
    pub fn from_number(number: u32) -> Option<Self> {
        Self::new(number / 10_000, number / 100 % 100, number % 100)
    }

    /// `YYYYMMDD`.
    #[doc(hidden)]
    pub fn number(self) -> u32 {
        self.0
    }

    /// A count that is one more for each day than for the day before.
    #[doc(hidden)]
    pub fn ordinal(self) -> u32 {
        let (year, month, day) = (self.0 / 10_000, self.0 / 100 % 100, self.0 % 100);
        // Years are counted from March, which puts a leap day last, and from one cycle before 0.
        let (year, month) = (year + 400 - u32::from(month < 3), (month + 9) % 12);
        year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day
    }

    /// `YYYY-MM-DD`.
    pub fn text(self) -> String {
        format!("{:04}-{:02}-{:02}", self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}
