//! The options that make a game again, and those that come nearest to what was chosen.

use crate::OptionError::{NeedsWalls, NoRoom, OnlyAlone};
use crate::rules::{Goal, Map, Seats, Setup, Twists};
use crate::{Error, Game, Mode, OptionName, Options, Twist};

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

    /// Less those that have no say in the mode, and the twists that do not suit the game. A player's
    /// twists stay picked from one mode or board to the next, and an edited file may have any.
    #[doc(hidden)]
    pub fn playable(mut self) -> Self {
        // A day's puzzle lies over the stage that the player has come to.
        if self.mode == Mode::Puzzle && self.date.is_some() {
            self = self.with(OptionName::Stage, None);
        }
        let mut twists = self.twists.unwrap_or_default().iter().fold(Twists::NONE, Twists::adding);
        loop {
            self.twists = Some(twists).filter(|twists| !twists.is_empty());
            self = self.for_mode();
            match self.twists.map(|_| Setup::new(&self)) {
                Some(Err(Error::BadOption(
                    NoRoom(twist) | NeedsWalls(_, twist) | OnlyAlone(twist, _),
                ))) => twists = twists.without(twist),
                _ => return self,
            }
        }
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
        let Setup { mode, rules, seats, ref map, .. } = self.world.setup;
        let mut options = self.rules_as(mode, self.level());
        // A duel's ninety seconds are no limit that anyone chose.
        for option in OptionName::ordinary() {
            if rules.get(option) == mode.preset().rules.get(option) {
                options = options.with(option, None);
            }
        }
        options.map = (!map.is_open()).then(|| map.text());
        let options = options.cols(map.grid.cols.into()).rows(map.grid.rows.into());
        let options = options.players(seats.players.into()).rivals(seats.rivals.into());
        options
            .skill(seats.skill.into())
            .with(OptionName::Stage, self.stage().map(u32::from))
            .for_mode()
    }

    /// The nearest to this game that `classic` on a map can come. It has no rivals.
    #[doc(hidden)]
    pub fn as_level(&self) -> Options {
        let map = &self.world.setup.map;
        // A mode whose snake starts shorter may have it too near the edge for this one's.
        let map = if map.has_room_behind() { map } else { &Map::open(map.grid) };
        let level = self.level().or(Mode::Classic.preset().level);
        self.rules_as(Mode::Classic, level).map(map.text()).seed(self.seed())
    }

    fn rules_as(&self, mode: Mode, level: Option<u8>) -> Options {
        let Setup { foods, rules, ref map, .. } = self.world.setup;
        let mut options = Options::new(mode).wrap(map.grid.wrap).foods(foods.into());
        options.twists = Some(rules.twists).filter(|twists| !twists.is_empty());
        let options = options.with(OptionName::Level, level.map(u32::from));
        OptionName::ordinary()
            .fold(options, |options, option| options.with(option, rules.get(option)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Date;
    use crate::rules::{MAZE_STAGES, Rules, STAGES};

    #[test]
    fn picked_twists_give_a_game_whatever_was_stored_and_whichever_board_is_chosen() {
        use Twist::{Flying, Gentle, Ice, Mirror, Shells, Shy};
        let twists = |mode, layout: usize, picked: &[Twist]| {
            let options = Options::new(mode).map(MAZE_STAGES[layout - 1]).wrap(true);
            let options = options.twists(picked.to_vec()).playable().on(Date::new(2027, 1, 5));
            Game::new(&options).unwrap().twists().collect::<Vec<_>>()
        };
        assert_eq!(twists(Mode::Classic, 1, &[Flying, Ice, Shy]), [Shy, Ice]);
        assert_eq!(twists(Mode::Classic, 9, &[Mirror, Ice]), [Ice, Mirror]);
        assert_eq!(twists(Mode::Classic, 10, &[Mirror, Ice]), [Ice]);
        assert_eq!(twists(Mode::Classic, 10, &[Mirror, Flying, Shells]), [Flying]);
        assert_eq!(twists(Mode::Duel, 1, &[Ice, Mirror, Gentle]), [Ice]);
        assert_eq!(twists(Mode::Daily, 1, &[Ice]), []);
    }

    #[test]
    fn a_stage_as_a_level_is_the_same_game_under_another_name_and_without_its_rivals() {
        for stage in 1..=STAGES {
            let game = Game::new(&Options::new(Mode::Journey).stage(stage.into())).unwrap();
            let level = Game::new(&game.as_level()).unwrap();
            let renamed = Setup { mode: Mode::Classic, stage: None, ..game.world.setup.clone() };
            let rules = Rules { goal: Goal::FullBoard, ..renamed.rules };
            let renamed = Setup { seats: Seats::ALONE, rules, ..renamed };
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
