//! A quest in five stretches, each judged by its own pace: a pattern to share that tells nothing of the board.

use serde::Serialize;
use tanchi::{Game, Phase};

const STRETCHES: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Stretch {
    /// The medal that a whole game at this pace would win.
    Gold,
    Silver,
    Bronze,
    Crash,
    Unreached,
}

/// `meal_ms` has the time of each meal.
pub fn stretches(game: &Game, meal_ms: &[u64]) -> Vec<Stretch> {
    let (Some(stage), Some(goal)) = (game.world.setup.stage, game.goal()) else {
        return Vec::new();
    };
    let foods_after = |stretches: u64| (u64::from(goal) * stretches).div_ceil(STRETCHES);
    let time_of = |foods: u64| match foods.checked_sub(1) {
        Some(index) => meal_ms.get(index as usize).copied(),
        None => Some(0),
    };
    let stretch = |index| {
        let (from, to) = (foods_after(index), foods_after(index + 1));
        match (time_of(from), time_of(to)) {
            (Some(start), Some(end)) => {
                let whole_ms = (end - start) * u64::from(goal) / (to - from).max(1);
                [Stretch::Bronze, Stretch::Silver, Stretch::Gold]
                    [usize::from(stage.stars_for(whole_ms)) - 1]
            }
            (Some(_), None) if game.phase() == Phase::Over => Stretch::Crash,
            _ => Stretch::Unreached,
        }
    };
    (0..STRETCHES).map(stretch).collect()
}

#[cfg(test)]
mod tests {
    use super::Stretch::*;
    use super::*;
    use crate::Playthrough;
    use tanchi::{Mode, Options};

    /// Its goal is 7, which makes stretches of 2, 1, 2, 1 and 1 foods.
    fn quest() -> Game {
        let game =
            Game::new(&Options::new(Mode::Quest).date("2027-03-01".parse().unwrap())).unwrap();
        assert_eq!((game.goal(), game.rating().unwrap().par[0]), (Some(7), 29));
        game
    }

    #[test]
    fn each_stretch_is_judged_by_its_own_pace() {
        let seconds = [1, 8, 13, 60, 61, 62, 66];
        let meal_ms = seconds.map(|second| second * 1000);
        assert_eq!(stretches(&quest(), &meal_ms), [Gold, Silver, Bronze, Gold, Gold]);
    }

    #[test]
    fn a_crash_takes_the_stretch_in_which_it_came() {
        let mut game = quest();
        game.keypress("Enter");
        while game.phase() == Phase::Running {
            game.step();
        }
        assert_eq!(
            stretches(&game, &[500, 900, 1000, 2000]),
            [Gold, Gold, Crash, Unreached, Unreached]
        );
        let opened = Playthrough::whole(&game.save().unwrap()).unwrap();
        let (end, deeds) = opened.played().unwrap();
        assert_eq!(
            stretches(end, &deeds.meal_ms),
            [Crash, Unreached, Unreached, Unreached, Unreached]
        );
    }
}
