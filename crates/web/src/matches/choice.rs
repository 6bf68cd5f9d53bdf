//! Which game to play: what the page asks for, merged with what the player has picked.

use super::multiplayer::{self, Multiplayer};
use serde::{Deserialize, Serialize};
use tanchi::OptionError::{NeedsWalls, NoRoom};
use tanchi::rules::{MAZE_STAGES, STAGES, Setup, SetupError, Twists};
use tanchi::{Date, Error, Mode, Options, Twist};

/// Thumbs are slower than keys.
const TOUCH_LEVEL: u32 = 4;
/// The pick that stands for whatever board the page gave.
pub(super) const GIVEN_BOARD: &str = "given";

/// The menu's settings.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Picks {
    pub mode: Mode,
    pub level: Option<u32>,
    /// `"given"`, a size such as `"16x16"`, or the number of a rock layout.
    pub board: String,
    pub wrap: bool,
    pub foods: u32,
    /// Names, as they were stored.
    pub twists: Vec<String>,
    /// Each is 0 for none.
    pub goal: u32,
    pub seconds: u32,
    /// That of this mode, if it is for several snakes.
    pub multiplayer: Option<Multiplayer>,
    pub stage: u32,
    /// The day of the quest, unless it is the page's or today.
    pub quest: Option<String>,
    /// The size of an arena that suits the element's shape.
    pub fitting: String,
    pub is_touch: bool,
}

/// The settings that a page's options fix for the visit, over the stored ones.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pins {
    pub mode: Mode,
    pub level: Option<u32>,
    pub board: Option<&'static str>,
    pub wrap: Option<bool>,
    pub foods: Option<u32>,
    #[cfg_attr(test, ts(as = "Option<Vec<tanchi::Twist>>"))]
    pub twists: Option<Twists>,
    pub goal: Option<u32>,
    pub seconds: Option<u32>,
    pub multiplayer: Option<Multiplayer>,
    pub stage: Option<u32>,
}

impl Pins {
    /// Fails if no game has these options.
    pub fn of(page: &Options, today: Option<Date>) -> Result<Self, Error> {
        Setup::new(&page.clone().on(today))?;
        // More than a mode and a level means one particular game, the same for everyone.
        let is_particular = *page != Options { level: page.level, ..Options::new(page.mode) };
        Ok(Self {
            mode: page.mode,
            level: page.level,
            board: is_particular.then_some(GIVEN_BOARD),
            wrap: is_particular.then(|| page.wrap.unwrap_or(false)),
            foods: is_particular.then(|| page.foods.unwrap_or(1)),
            twists: is_particular.then(|| page.twists.unwrap_or_default()),
            goal: is_particular.then(|| page.goal.unwrap_or(0)),
            seconds: is_particular.then(|| page.seconds.unwrap_or(0)),
            multiplayer: Multiplayer::of(page).filter(|_| is_particular),
            stage: page.stage,
        })
    }
}

impl Picks {
    /// The page gives what no setting can express: a seed, a date, or a board of its own.
    pub fn merge(&self, page: Options) -> Options {
        let options = match self.mode.preset().seat_counts {
            Some(_) => {
                multiplayer::options(self.mode, &page, self.multiplayer.as_ref(), &self.fitting)
            }
            None => self.alone(page),
        };
        let usual_level = (self.is_touch && self.mode == Mode::Classic).then_some(TOUCH_LEVEL);
        let level = self.level.or(usual_level);
        let [goal, seconds] = [self.goal, self.seconds].map(|count| (count > 0).then_some(count));
        let with = |twists: Twists| {
            let twists = Some(twists).filter(|twists| !twists.is_empty());
            Options { level, twists, goal, seconds, ..options.clone() }.for_mode()
        };
        // A twist stays picked while another board is played, which it does not suit.
        let mut twists = self.known_twists();
        while let Err(SetupError::Option(NoRoom(twist) | NeedsWalls(_, twist))) =
            Setup::new(&with(twists))
        {
            twists = twists.without(twist);
        }
        with(twists)
    }

    fn alone(&self, page: Options) -> Options {
        let (cols, rows, map) = match size(&self.board) {
            _ if self.board == GIVEN_BOARD => (page.cols, page.rows, page.map.clone()),
            Some((cols, rows)) => (Some(cols), Some(rows), None),
            None => (None, None, layout(&self.board).map(String::from)),
        };
        let quest = self.quest.as_deref().filter(|_| self.mode == Mode::Quest);
        let date = quest.and_then(Date::parse).or(page.date);
        let options = Options { mode: self.mode, cols, rows, map, date, ..page };
        options.wrap(self.wrap).foods(self.foods).stage(self.stage.clamp(1, STAGES.into()))
    }

    /// Less those of a later release or not for this mode, and any that an edited file has put in conflict.
    fn known_twists(&self) -> Twists {
        let known = self.twists.iter().filter_map(|name| name.parse().ok());
        let is_alone = self.mode.preset().seat_counts.is_none();
        let known = known.filter(|twist: &Twist| is_alone || twist.suits_multiplayer());
        known.fold(Twists::NONE, Twists::adding)
    }
}

pub(super) fn size(text: &str) -> Option<(u32, u32)> {
    let (cols, rows) = text.split_once('x')?;
    cols.parse().ok().zip(rows.parse().ok())
}

fn layout(number: &str) -> Option<&'static str> {
    MAZE_STAGES.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use tanchi::Game;

    fn picks(mode: Mode, board: &str) -> Picks {
        let (level, twists, goal, seconds, multiplayer, fitting, is_touch) = Default::default();
        Picks {
            mode,
            level,
            board: board.into(),
            wrap: true,
            foods: 2,
            twists,
            goal,
            seconds,
            multiplayer,
            stage: 1,
            quest: None,
            fitting,
            is_touch,
        }
    }

    #[test]
    fn a_mode_and_a_level_leave_the_board_to_the_player_and_anything_more_does_not() {
        let pins = |page| Pins::of(&page, None).unwrap();
        let (board, wrap, foods, twists, goal, seconds, multiplayer) = Default::default();
        let loose = Pins {
            mode: Mode::Classic,
            level: Some(7),
            board,
            wrap,
            foods,
            twists,
            goal,
            seconds,
            multiplayer,
            stage: None,
        };
        assert_eq!(pins(Options::default().level(7)), loose);
        let fixed = Pins {
            board: Some("given"),
            wrap: Some(false),
            foods: Some(1),
            twists: Some(Twists::NONE),
            goal: Some(0),
            seconds: Some(0),
            multiplayer: None,
            ..loose
        };
        assert_eq!(pins(Options::default().level(7).seed(1)), fixed);
        assert!(Pins::of(&Options::default().level(0), None).is_err());
    }

    #[test]
    fn a_picked_board_replaces_the_page_s_and_the_seed_stays() {
        let page = || Options::default().seed(3).map("..>./..../..../....");
        let base = || Options::default().seed(3).wrap(true).foods(2);
        let merged = |board| picks(Mode::Classic, board).merge(page());
        assert_eq!(merged("given"), base().map("..>./..../..../...."));
        assert_eq!(merged("14x20"), base().cols(14).rows(20));
        assert_eq!(merged("10"), base().map(MAZE_STAGES[9]));
        assert_eq!(picks(Mode::Rush, "10").merge(page()), Options::new(Mode::Rush).seed(3));
        assert_eq!(picks(Mode::Daily, "given").merge(page()), Options::new(Mode::Daily));
    }

    #[test]
    fn picked_twists_give_a_game_whatever_was_stored_and_whichever_board_is_chosen() {
        let twists = |mode, board, names: &[&str]| {
            let twists = names.iter().map(|&name| name.into()).collect();
            let options = Picks { twists, ..picks(mode, board) }.merge(Options::default());
            Game::new(&options.on(Date::new(2027, 1, 5))).unwrap().twists().collect::<Vec<_>>()
        };
        use Twist::{Ice, Mirror, Shy};
        assert_eq!(twists(Mode::Classic, "8x8", &["flying", "lava", "ice", "shy"]), [Shy, Ice]);
        assert_eq!(twists(Mode::Classic, "9", &["mirror", "ice"]), [Ice, Mirror]);
        assert_eq!(twists(Mode::Classic, "10", &["mirror", "ice"]), [Ice]);
        assert_eq!(twists(Mode::Classic, "10", &["mirror", "flying", "shells"]), [Twist::Flying]);
        assert_eq!(twists(Mode::Daily, "8x8", &["ice"]), []);
    }

    #[test]
    fn only_classic_is_slower_for_a_thumb_and_only_until_a_level_is_picked() {
        let level = |mode, level| {
            Picks { level, is_touch: true, ..picks(mode, "8x8") }.merge(Options::default()).level
        };
        assert_eq!(level(Mode::Classic, None), Some(4));
        assert_eq!(level(Mode::Classic, Some(9)), Some(9));
        assert_eq!(level(Mode::Frogs, None), None);
    }
}
