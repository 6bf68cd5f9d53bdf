//! What a game starts from: the options that are asked for, the modes, and the setup that they give.

pub mod daily;
mod date;
mod error;
mod modes;
mod option_table;
mod options;
mod rules;
mod seats;
mod stage;

pub use date::Date;
pub use error::{Error, OptionError};
pub(crate) use modes::include_stages;
pub use modes::{Family, MAZE_STAGES, Mode};
pub use option_table::{Descriptor, Kind, OptionName};
pub use options::{OPTION_COUNT, Options};
pub use rules::{Goal, Pace, Rules, Scoring};
pub use seats::{LEAST_SIDE, Seats};
pub use stage::{Entrant, Feat, PUZZLES, STAGES, Stage, Tally};

use super::multiplayer::contests;
use super::{Cell, Grid, Map};
use modes::Field;
use std::sync::Arc;

/// With a seed, all that decides a game's start and its rules. It comes from options and a
/// mode's preset, or from a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Only a label from here on.
    pub mode: Mode,
    pub rules: Rules,
    pub level: Option<u8>,
    pub foods: u8,
    /// The board, or the first maze.
    pub map: Map,
    /// Any further mazes. Shared, because a bot copies a world for every move that it tries.
    pub later_maps: Option<Arc<[Map]>>,
    pub date: Option<Date>,
    pub seats: Seats,
    pub stage: Option<Stage>,
}

impl Setup {
    /// The setup, and the seed if the options decide it. For a stage or a quest it is only the
    /// bare mode, which `content` fills in.
    pub fn new(options: &Options) -> Result<(Self, Option<u32>), Error> {
        options.check()?;
        let (mode, date, preset) = (options.mode, options.date, options.mode.preset());
        let small = |option| options.number(option).map(|number| number as u8);
        let wrap = small(OptionName::Wrap) == Some(1);
        let parse = |text: &&str| Map::parse(text, wrap);
        let mut level = small(OptionName::Level).or(preset.level);
        let mut foods = small(OptionName::Foods).unwrap_or(preset.foods);
        let mut seed = options.number(OptionName::Seed);
        let mut later_maps = None;
        let map = match (options.map.as_deref(), &preset.field) {
            (_, Field::Elsewhere) => return Err(OptionError::OtherCrate(mode).into()),
            (Some(text), _) => parse(&text)?,
            (None, Field::Drawn(texts)) => {
                let later = texts[1..].iter().map(parse).collect::<Result<Vec<_>, _>>()?;
                later_maps = (!later.is_empty()).then(|| later.into());
                parse(&texts[0])?
            }
            (None, &Field::Fixed { size: (cols, rows), head: (x, y, heading) }) => {
                Map::bare(Grid { cols, rows, wrap }, Cell::new(x, y), heading)
            }
            (None, &Field::Square(side)) => {
                let [cols, rows] = [OptionName::Cols, OptionName::Rows].map(small);
                Map::open(Grid { cols: cols.unwrap_or(side), rows: rows.unwrap_or(side), wrap })
            }
            (None, Field::OfTheDay) => {
                let day = daily::generate(date.ok_or(OptionError::Value(OptionName::Date))?);
                (level, foods, seed) = (Some(day.level), day.foods, Some(day.seed));
                day.map
            }
        };
        let mut rules = Rules { twists: options.twists.unwrap_or_default(), ..preset.rules };
        for option in OptionName::ordinary() {
            rules = options.number(option).map_or(rules, |number| rules.with(option, number));
        }
        let seats = Seats::of(options)?;
        let setup = Self { mode, rules, level, foods, map, later_maps, date, seats, stage: None };
        setup.check_twists()?;
        // Codes of such games exist, so `check_twists` does not refuse them.
        if let Some((a, b)) = rules.twists.needing_walls().filter(|_| setup.map.grid.wrap) {
            return Err(OptionError::NeedsWalls(a, b).into());
        }
        Ok((setup, seed))
    }

    /// The board, and any later mazes.
    pub fn maps(&self) -> impl Iterator<Item = &Map> {
        [&self.map].into_iter().chain(self.later_maps.as_deref().unwrap_or_default())
    }

    /// Counted from 1.
    pub fn maze(&self, number: u8) -> Option<Map> {
        self.maps().nth(usize::from(number).checked_sub(1)?).cloned()
    }

    /// Whether a game can be played from it. Options give no other, but a code can say anything.
    pub fn is_playable(&self) -> bool {
        let Self { mode, rules, seats, stage, ref map, .. } = *self;
        let (family, has) = (mode.preset().family, |option| rules.get(option).is_some());
        let is_fought = matches!(rules.goal, Goal::Rounds { .. } | Goal::HighestScore { .. });
        let can_be_played = if family == Family::Multiplayer {
            let side = map.grid.cols.min(map.grid.rows);
            // The snakes start a quarter of the way across a bare board.
            let has_room = u32::from(side) >= LEAST_SIDE && rules.length <= side / 4 + 1;
            let is_bare = map.rocks.count() == 0 && map.fittings.is_none();
            let has_an_end = is_fought && has(OptionName::Seconds) && !has(OptionName::Goal);
            has_room && is_bare && has_an_end && (2..=8).contains(&seats.count()) && seats.skill > 0
        } else if rules.goal.is_contest() {
            mode == Mode::Journey && contests::is_playable(self)
        } else {
            // Ice and portals are looked for on the first map alone.
            let suits = |own: &Map| self.later_maps.is_none() || own.fittings.is_none();
            let fits =
                |own: &Map| own.grid == map.grid && own.can_start(rules.length) && suits(own);
            !is_fought && seats == Seats::ALONE && self.maps().all(fits)
        };
        let is_staged_rightly = match (mode, stage) {
            (Mode::Journey, Some(stage)) => {
                stage.number > Some(0) && (has(OptionName::Goal) || rules.goal.is_contest())
            }
            (Mode::Quest, Some(stage)) => stage.number.is_none() && has(OptionName::Goal),
            (Mode::Journey | Mode::Quest, None) => false,
            _ => stage.is_none(),
        };
        let is_dated_rightly = self.date.is_some() == (family == Family::Daily);
        can_be_played && is_staged_rightly && is_dated_rightly && self.check_twists().is_ok()
    }

    /// Whether its twists go together, suit its seats, and fit on each of its boards.
    fn check_twists(&self) -> Result<(), OptionError> {
        let Rules { twists, length, .. } = self.rules;
        if let Some(twist) =
            twists.iter().find(|t| self.seats.count() > 1 && !t.suits_multiplayer())
        {
            return Err(OptionError::OnlyAlone(twist, self.mode));
        }
        if let Some((a, b)) = twists.conflict() {
            return Err(OptionError::Conflict(a, b));
        }
        match twists
            .iter()
            .find(|twist| !self.maps().all(|map| (twist.definition().fits)(map, length)))
        {
            Some(twist) => Err(OptionError::NoRoom(twist)),
            None => Ok(()),
        }
    }
}
