//! The options that have a say in a mode, and those that make a game again.

use crate::rules::{Goal, Map, Seats, Setup};
use crate::{Date, Game, Mode, OptionName, Options, Twist};

impl OptionName {
    /// Whether it has any say in this mode, and beside a map if there is one.
    #[doc(hidden)]
    pub fn applies(self, mode: Mode, has_map: bool) -> bool {
        let is_set_by_map =
            has_map && mode.takes(Self::Map) && matches!(self, Self::Cols | Self::Rows);
        mode.takes(self) && !is_set_by_map
    }
}

impl Options {
    /// With rivals in the seats of all players but the first.
    #[doc(hidden)]
    pub fn for_one(self) -> Self {
        match Seats::of(&self) {
            Ok(seats @ Seats { players: 2.., .. }) => {
                self.players(1).rivals(seats.count() as u32 - 1)
            }
            _ => self,
        }
    }

    /// Less those that do not apply.
    #[doc(hidden)]
    pub fn for_mode(self) -> Self {
        let has_map = self.map.is_some();
        let applies = |option: OptionName| option.applies(self.mode, has_map);
        Self {
            mode: self.mode,
            seed: self.seed.filter(|_| applies(OptionName::Seed)),
            level: self.level.filter(|_| applies(OptionName::Level)),
            cols: self.cols.filter(|_| applies(OptionName::Cols)),
            rows: self.rows.filter(|_| applies(OptionName::Rows)),
            wrap: self.wrap.filter(|_| applies(OptionName::Wrap)),
            foods: self.foods.filter(|_| applies(OptionName::Foods)),
            map: self.map.filter(|_| applies(OptionName::Map)),
            date: self.date.filter(|_| applies(OptionName::Date)),
            twists: self.twists.filter(|_| applies(OptionName::Twists)),
            goal: self.goal.filter(|_| applies(OptionName::Goal)),
            seconds: self.seconds.filter(|_| applies(OptionName::Seconds)),
            players: self.players.filter(|_| applies(OptionName::Players)),
            rivals: self.rivals.filter(|_| applies(OptionName::Rivals)),
            skill: self.skill.filter(|_| applies(OptionName::Skill)),
            stage: self.stage.filter(|_| applies(OptionName::Stage)),
        }
    }

    /// With today's date, where the mode needs one and none is given.
    #[doc(hidden)]
    pub fn on(self, today: Option<Date>) -> Self {
        let today = today.filter(|_| self.mode.takes(OptionName::Date));
        Self { date: self.date.or(today), ..self }
    }
}

impl Game {
    /// How many meals a new game has room for, at most. Nothing, where a full board is not the end.
    #[doc(hidden)]
    pub fn room_for_meals(&self) -> Option<u32> {
        let world = &self.world;
        let cells = match world.setup.rules.goal {
            _ if world.has(Twist::Gentle) => return None,
            Goal::FullBoard => world.board.floor_area,
            Goal::Length(length) => world.board.floor_area.min(length.into()),
            _ => return None,
        };
        let growth = if world.has(Twist::Gaps) { 2 } else { 1 };
        // Snakes with gaps may cross, so each of them has the whole board.
        let own = if growth == 1 { cells / world.snakes.len() } else { cells };
        Some(own.saturating_sub(self.snake().len()).div_ceil(growth) as u32)
    }

    /// The options that make a game like this one, but for its seed or date.
    #[doc(hidden)]
    pub fn options(&self) -> Options {
        let Setup { mode, level, foods, rules, ref map, .. } = self.world.setup;
        let options = Options {
            level: level.map(u32::from),
            map: (!map.is_open()).then(|| map.text()),
            twists: Some(rules.twists).filter(|twists| !twists.is_empty()),
            goal: self.goal(),
            seconds: self.seconds().filter(|_| rules.seconds != mode.preset().rules.seconds),
            players: Some(self.players() as u32),
            rivals: Some(self.rivals() as u32),
            skill: self.skill().map(u32::from),
            stage: self.stage().map(u32::from),
            ..Options::new(mode)
        };
        let sized = options.cols(map.grid.cols.into()).rows(map.grid.rows.into());
        sized.wrap(map.grid.wrap).foods(foods.into()).for_mode()
    }

    /// The nearest to this game that `classic` on a map can come.
    #[doc(hidden)]
    pub fn as_level(&self) -> Options {
        let Setup { level, foods, ref map, .. } = self.world.setup;
        // A mode whose snake starts shorter may have it too near the edge for this one's.
        let map = if map.has_room_behind() { map } else { &Map::open(map.grid) };
        let twists = Some(self.world.setup.rules.twists).filter(|twists| !twists.is_empty());
        let level = level.or(Mode::Classic.preset().level).map(u32::from);
        let (goal, seconds) = (self.goal(), self.seconds());
        let rules = Options { level, twists, goal, seconds, ..Options::default() };
        rules.map(map.text()).wrap(map.grid.wrap).foods(foods.into()).seed(self.seed())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Twist;
    use crate::rules::STAGES;

    #[test]
    fn a_map_overrules_a_size_only_in_a_mode_that_takes_it() {
        let cols = |mode| Options::new(mode).cols(12).map("..>./..../..../....").for_mode().cols;
        assert_eq!((cols(Mode::Classic), cols(Mode::Duel)), (None, Some(12)));
    }

    #[test]
    fn a_stage_as_a_level_is_the_same_game_under_another_name() {
        for stage in 1..=STAGES {
            let game = Game::new(&Options::new(Mode::Journey).stage(stage.into())).unwrap();
            let level = Game::new(&game.as_level()).unwrap();
            let renamed = Setup { mode: Mode::Classic, stage: None, ..game.world.setup.clone() };
            assert_eq!((level.seed(), level.world.setup), (game.seed(), renamed));
        }
    }

    #[test]
    fn a_game_s_options_make_the_same_setup() {
        let today = Date::new(2027, 1, 5);
        let own = Options::default().map("..>./.x../..../....").foods(3).wrap(true).level(2);
        let own = own.twists([Twist::Ice]).goal(7).seconds(9);
        for options in Mode::ALL.iter().map(|&mode| Options::new(mode)).chain([own]) {
            let game = Game::new(&options.on(today)).unwrap();
            assert_eq!(Game::new(&game.options().on(today)).unwrap().world.setup, game.world.setup);
        }
    }
}
