//! What a game starts from.

use super::modes::Field;
use super::{
    Date, Grid, Map, MapError, Mode, OptionError, OptionName, Options, Rules, Seats, Stage, daily,
    options,
};

pub enum SetupError {
    Option(OptionError),
    Map(MapError),
}

/// With a seed, all that decides a game's start and its rules. It comes from options and a
/// mode's preset, or from a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Only a label from here on.
    pub mode: Mode,
    pub rules: Rules,
    pub level: Option<u8>,
    pub foods: u8,
    /// The board, or the first stage's.
    pub map: Map,
    pub date: Option<Date>,
    pub seats: Seats,
    pub stage: Option<Stage>,
}

impl Setup {
    /// The setup, and the seed if the options decide it. For a stage or a quest it is only the
    /// bare mode, which `content` fills in.
    pub fn new(options: &Options) -> Result<(Self, Option<u32>), SetupError> {
        options::check(options).map_err(SetupError::Option)?;
        let preset = options.mode.preset();
        let wrap = options.wrap.unwrap_or(false);
        let parse = |text| Map::parse(text, wrap).map_err(SetupError::Map);
        let mut level = options.level.map(|level| level as u8).or(preset.level);
        let mut foods = options.foods.map_or(preset.foods, |foods| foods as u8);
        let mut seed = options.seed;
        let map = match (options.map.as_deref(), &preset.field) {
            (Some(text), _) | (None, &Field::Drawn(text)) => parse(text)?,
            (None, &Field::Fixed { cols, rows, head, heading }) => {
                Map::bare(Grid { cols, rows, wrap }, head, heading)
            }
            (None, &Field::Chosen { side }) => {
                let cols = options.cols.map_or(side, |cols| cols as u8);
                let rows = options.rows.map_or(side, |rows| rows as u8);
                Map::open(Grid { cols, rows, wrap })
            }
            (None, Field::OfTheDay) => {
                let missing = SetupError::Option(OptionError::Value(OptionName::Date));
                let day = daily::generate(options.date.ok_or(missing)?);
                (level, foods, seed) = (Some(day.level), day.foods, Some(day.seed));
                day.map
            }
        };
        let (mode, date) = (options.mode, options.date);
        let rules = Rules {
            twists: options.twists.unwrap_or_default(),
            meals_to_win: options.goal.map(|goal| goal as u16),
            seconds: options.seconds.map(|seconds| seconds as u16).or(preset.rules.seconds),
            ..preset.rules
        };
        let seats = Seats::of(options).map_err(SetupError::Option)?;
        let setup = Self { mode, rules, level, foods, map, date, seats, stage: None };
        setup.check_twists().map_err(SetupError::Option)?;
        // Codes of such games exist, so `check_twists` does not refuse them.
        if let Some((a, b)) = rules.twists.needing_walls().filter(|_| setup.map.grid.wrap) {
            return Err(SetupError::Option(OptionError::NeedsWalls(a, b)));
        }
        Ok((setup, seed))
    }

    /// Whether its twists go together, suit its seats, and fit on each of its boards.
    pub fn check_twists(&self) -> Result<(), OptionError> {
        let Rules { twists, goal, length, .. } = self.rules;
        if let Some(twist) =
            twists.iter().find(|t| self.seats.count() > 1 && !t.suits_multiplayer())
        {
            return Err(OptionError::OnlyAlone(twist, self.mode));
        }
        if let Some((a, b)) = twists.conflict() {
            return Err(OptionError::Conflict(a, b));
        }
        let maps = || [self.map.clone()].into_iter().chain((2..).map_while(|n| goal.stage(n)));
        match twists.iter().find(|twist| !maps().all(|map| (twist.definition().fits)(&map, length)))
        {
            Some(twist) => Err(OptionError::NoRoom(twist)),
            None => Ok(()),
        }
    }
}
