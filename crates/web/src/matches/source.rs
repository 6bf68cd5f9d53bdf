//! Where a match's games come from.

use super::ranking::{self, Race, Summary};
use crate::Playthrough;
use std::rc::Rc;
use tanchi::OptionName::Seed;
use tanchi::bots::cast::CAST;
use tanchi::rules::Progress;
use tanchi::session::bookmarks::Bookmarks;
use tanchi::session::{Split, fresh_seed};
use tanchi::{Date, Game, Options};

/// `end` is how a code's game ends.
pub enum Source {
    /// Games of the options that the menu shows as chosen, or else of a saved game's.
    Live { options: Options, is_chosen: bool },
    /// A code's game, steered by the code.
    Replay { end: Summary, bookmarks: Rc<Bookmarks> },
    /// A code's game played afresh, beside its ghost.
    Race { end: Summary, splits: Vec<Split>, ghost: Game },
}

impl Source {
    pub fn replay(code: &Playthrough) -> Self {
        Self::Replay { end: Summary::of(code.end()), bookmarks: code.bookmarks.clone() }
    }

    /// For a game that has come so far already.
    pub fn race(code: &Playthrough, elapsed_ms: u64) -> Self {
        let mut ghost = code.rewound();
        code.bookmarks.skip_towards(&mut ghost, elapsed_ms);
        Self::Race { end: Summary::of(code.end()), splits: code.end().splits().to_vec(), ghost }
    }

    pub fn end(&self) -> Option<Summary> {
        match self {
            Self::Live { .. } => None,
            Self::Replay { end, .. } | Self::Race { end, .. } => Some(*end),
        }
    }

    pub fn ghost(&self) -> Option<&Game> {
        if let Self::Race { ghost, .. } = self { Some(ghost) } else { None }
    }

    pub fn keep_pace_with(&mut self, game: &Game) {
        if let Self::Race { ghost, .. } = self {
            ghost.keep_pace_with(game);
        }
    }

    pub fn race_of(&self, game: &Game) -> Option<Race> {
        let Self::Race { end, splits, ghost } = self else { return None };
        Some(ranking::race(game, ghost, end, splits))
    }

    /// Whether a day's board is not of the day that a new one would be.
    pub fn is_outdated(&self, game: &Game, today: Option<Date>) -> bool {
        let Self::Live { options, .. } = self else { return false };
        game.date().zip(options.date.or(today)).is_some_and(|(date, due)| date != due)
    }

    /// The game after this one, unless that is just this one anew.
    pub fn next(&mut self, game: &Game, today: Option<Date>) -> Option<Game> {
        match self {
            Self::Live { options, .. } => Game::new(&rematch(options.clone(), game).on(today)).ok(),
            Self::Replay { .. } => None,
            Self::Race { ghost, .. } => {
                ghost.renew();
                Some(ghost.challenger())
            }
        }
    }
}

/// The same options, with a new seed that deals a duel the same rivals.
fn rematch(options: Options, last: &Game) -> Options {
    let seed = fresh_seed(0) / CAST * CAST + last.seed() % CAST;
    let is_duel = matches!(last.world.progress, Progress::Round(_));
    let seed = options.number(Seed).or(is_duel.then_some(seed));
    options.with(Seed, seed)
}
