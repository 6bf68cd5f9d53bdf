//! Options as asked for. Each has a row in option_table.rs.

use super::option_table::DESCRIPTORS;
use crate::rules::{Date, Descriptor, Family, Kind, Mode, OptionName, PUZZLES, Twist, Twists};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::ops::RangeInclusive;

pub const OPTION_COUNT: usize = OptionName::ALL.len();

/// What kind of game to play. Nothing is checked until [`Game::new`](crate::Game::new).
///
/// ```
/// use tanchi::{Game, Mode, Options};
///
/// assert!(Game::new(&Options::new(Mode::Classic).cols(10).wrap(true)).is_ok());
/// assert!(Game::new(&Options::new(Mode::Rush).wrap(true)).is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Options {
    #[doc(hidden)]
    pub mode: Mode,
    #[doc(hidden)]
    pub map: Option<String>,
    #[doc(hidden)]
    pub date: Option<Date>,
    #[doc(hidden)]
    pub twists: Option<Twists>,
    /// The numbers and the flags, by their places in the table.
    numbers: [Option<u32>; OPTION_COUNT],
}

impl Options {
    /// A mode with its defaults and a random seed.
    pub fn new(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }

    /// The board, in `classic`: `.` floor, `#` rock, `f` food, `i` ice, `a`, `b` and `c` pairs of
    /// portals, `e` an exit, and one of `> < ^ v` for the head.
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
}

#[doc(hidden)]
impl Options {
    /// A flag is 0 or 1.
    pub fn number(&self, option: OptionName) -> Option<u32> {
        self.numbers[option as usize]
    }

    fn set(&mut self, option: OptionName, number: Option<u32>) {
        self.numbers[option as usize] = number;
    }

    pub fn with(mut self, option: OptionName, number: Option<u32>) -> Self {
        self.set(option, number);
        self
    }

    /// Sets an option from its text, unless that is not of its kind.
    pub fn read(&mut self, option: OptionName, text: &str) -> Option<()> {
        match option.descriptor().kind {
            Kind::Number => self.set(option, Some(text.parse().ok()?)),
            Kind::Flag => self.set(option, Some(text.parse::<bool>().ok()?.into())),
            Kind::Mode => self.mode = text.parse().ok()?,
            Kind::Map => self.map = Some(text.into()),
            Kind::Date => self.date = Some(Date::parse(text)?),
            Kind::Twists => {
                let twists = text.split(' ').map(|name| name.parse::<Twist>().ok());
                self.twists = Some(twists.collect::<Option<_>>()?);
            }
        }
        Some(())
    }

    /// Less those that have no say in their mode.
    pub fn for_mode(mut self) -> Self {
        let (mode, has_map) = (self.mode, self.map.is_some());
        for &option in OptionName::ALL.iter().filter(|option| !option.applies(mode, has_map)) {
            match option.descriptor().kind {
                Kind::Map => self.map = None,
                Kind::Date => self.date = None,
                Kind::Twists => self.twists = None,
                _ => self.set(option, None),
            }
        }
        self
    }

    /// With today's date, where the mode needs one and none is given.
    pub fn on(self, today: Option<Date>) -> Self {
        let today = today.filter(|_| self.mode.preset().family == Family::Daily);
        Self { date: self.date.or(today), ..self }
    }

    /// Those that are given, besides the mode.
    pub(super) fn given(&self) -> impl Iterator<Item = OptionName> {
        OptionName::ALL.iter().copied().filter(|&option| match option.descriptor().kind {
            Kind::Map => self.map.is_some(),
            Kind::Date => self.date.is_some(),
            Kind::Twists => self.twists.is_some(),
            _ => self.number(option).is_some(),
        })
    }
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        for option in [OptionName::Mode].into_iter().chain(self.given()) {
            object.serialize_key(option.name())?;
            match option.descriptor().kind {
                Kind::Number => object.serialize_value(&self.number(option)),
                Kind::Flag => object.serialize_value(&(self.number(option) == Some(1))),
                Kind::Mode => object.serialize_value(&self.mode),
                Kind::Map => object.serialize_value(&self.map),
                Kind::Date => object.serialize_value(&self.date),
                Kind::Twists => object.serialize_value(&self.twists.unwrap_or_default()),
            }?;
        }
        object.end()
    }
}

impl OptionName {
    /// The name in lower case, such as `"level"`.
    pub fn name(self) -> &'static str {
        self.descriptor().name
    }

    /// What a numeric option allows.
    pub fn range(self) -> Option<RangeInclusive<u32>> {
        let Descriptor { kind, range, .. } = self.descriptor();
        (*kind == Kind::Number).then(|| range.clone())
    }

    /// The same in one mode, which may allow more or less than the others.
    #[doc(hidden)]
    pub fn range_in(self, mode: Mode) -> RangeInclusive<u32> {
        match (self, mode) {
            (Self::Stage, Mode::Puzzle) => 1..=PUZZLES.into(),
            (Self::Rivals, Mode::Endless) => 0..=40,
            (Self::Skill, Mode::Endless) => 1..=3,
            _ => self.descriptor().range.clone(),
        }
    }

    #[doc(hidden)]
    pub fn descriptor(self) -> &'static Descriptor {
        &DESCRIPTORS[self as usize]
    }

    /// Those that go into a game's rules as they are.
    #[doc(hidden)]
    pub fn ordinary() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|option| option.descriptor().is_rule)
    }

    /// Whether it has any say in this mode, and beside a map if there is one.
    #[doc(hidden)]
    pub fn applies(self, mode: Mode, has_map: bool) -> bool {
        mode.takes(self) && !(self.chooses_board() && has_map && mode.takes(Self::Map))
    }

    /// A map takes the place of these.
    pub(super) fn chooses_board(self) -> bool {
        matches!(self, Self::Cols | Self::Rows | Self::Date | Self::Stage)
    }

    pub(super) fn is_side(self) -> bool {
        matches!(self, Self::Cols | Self::Rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_overrules_a_size_only_in_a_mode_that_takes_it() {
        let options = |mode| Options::new(mode).cols(12).map("..>./..../..../....").for_mode();
        assert_eq!(options(Mode::Classic).number(OptionName::Cols), None);
        assert_eq!(options(Mode::Duel), Options::new(Mode::Duel).cols(12));
    }

    #[test]
    fn what_menus_offer_is_allowed_and_an_ordinary_option_fits_in_the_rules() {
        for option in OptionName::ALL {
            let Descriptor { kind, range, offered, is_rule, remembered, .. } = option.descriptor();
            assert!(offered.iter().all(|&number| range.contains(&number.into())), "{option}");
            let fits = *kind == Kind::Number && *range.start() > 0 && *range.end() <= 65535;
            let is_kept = !matches!(remembered, super::super::option_table::Remembered::Never);
            assert!(!is_rule || (is_kept && (fits || *kind == Kind::Flag)), "{option}");
        }
    }

    #[test]
    fn each_kind_is_read_from_text_and_written_as_json() {
        let mut options = Options::default();
        for line in
            ["mode rush", "wrap true", "map >", "date 2027-01-05", "twists ice shy", "goal 7"]
        {
            let (name, text) = line.split_once(' ').unwrap();
            options.read(name.parse().unwrap(), text).unwrap();
            assert!(name == "map" || options.read(name.parse().unwrap(), "?").is_none());
        }
        let json = r#"{"mode":"rush","wrap":true,"map":">","date":"2027-01-05","twists":["shy","ice"],"goal":7}"#;
        assert_eq!(serde_json::to_string(&options).unwrap(), json);
    }
}
