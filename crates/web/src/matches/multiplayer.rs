//! Who is to play in a duel or an arena, and on what board, as the lobby or the page has chosen.

use super::choice::{GIVEN_BOARD, size};
use serde::{Deserialize, Serialize};
use tanchi::rules::{Seats, Setup};
use tanchi::{Mode, Options};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Multiplayer {
    pub players: u32,
    pub rivals: u32,
    pub skill: u32,
    /// `"given"`, a size such as `"20x20"`, or else the mode's usual.
    pub board: String,
    pub wrap: bool,
}

impl Multiplayer {
    /// `None` in a mode for one snake.
    pub fn of(page: &Options) -> Option<Self> {
        let Seats { players, rivals, skill } = Seats::of(page).ok().filter(|l| l.count() > 1)?;
        Some(Self {
            players: players.into(),
            rivals: rivals.into(),
            skill: skill.into(),
            board: page.cols.or(page.rows).map_or("", |_| GIVEN_BOARD).into(),
            wrap: page.wrap.unwrap_or(false),
        })
    }

    fn apply(&self, page: &Options, usual: Options) -> Options {
        let (cols, rows) = match size(&self.board) {
            _ if self.board == GIVEN_BOARD => (page.cols, page.rows),
            Some((cols, rows)) => (Some(cols), Some(rows)),
            None => (usual.cols, usual.rows),
        };
        let options = Options { cols, rows, ..usual }.wrap(self.wrap);
        options.players(self.players).rivals(self.rivals).skill(self.skill)
    }
}

/// An arena's usual board is the one that is `fitting`. A multiplayer that no game can have, as from an
/// edited file, counts as none.
pub fn options(
    mode: Mode,
    page: &Options,
    multiplayer: Option<&Multiplayer>,
    fitting: &str,
) -> Options {
    let (cols, rows) = size(fitting).filter(|_| mode == Mode::Arena).unzip();
    let foods = page.foods.filter(|_| page.mode == mode);
    let usual = Options { seed: page.seed, cols, rows, foods, ..Options::new(mode) };
    let chosen = multiplayer.map(|multiplayer| multiplayer.apply(page, usual.clone()));
    chosen.filter(|options| Setup::new(options).is_ok()).unwrap_or(usual)
}
