//! How good a game is, and which of two is the better. Stored scores keep their merit, so a table
//! is ranked by this too.

use serde::Serialize;
use std::cmp::Ordering;
use std::ops::Deref;
use tanchi::rules::Progress;
use tanchi::session::{Split, state};
use tanchi::{Game, Mode, Phase};

/// All runs that reach their goal have done as well as each other, so that time decides.
pub const REACHED_GOAL: u32 = u32::MAX;

/// What the page knows of any game, less its board.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Measures"))]
pub struct Summary {
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub figures: state::Summary,
    pub progress: Option<Progress>,
    /// The higher the better: the score, or with a goal the foods, and the most for reaching it.
    pub merit: u32,
}

impl Deref for Summary {
    type Target = state::Summary;

    fn deref(&self) -> &state::Summary {
        &self.figures
    }
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let figures = game.summary();
        let progress = Some(game.world.progress).filter(|&at| at != Progress::OneBoard);
        // A board can be won with fewer foods than its goal.
        let has_reached_goal = game.is_a_run() && is_solo_win(&figures);
        let merit = if has_reached_goal { REACHED_GOAL } else { tally(&figures) };
        Self { figures, progress, merit }
    }

    /// Of two runs of one game, the greater wins a race and comes first in a table of friends. Time
    /// counts only between two solo victories, since to die sooner is no achievement. A puzzle has
    /// no clock, and counts moves instead.
    pub fn rank(&self) -> [u32; 2] {
        let time = if self.mode == Mode::Puzzle { self.steps } else { self.elapsed_ms };
        let time = u32::try_from(time).unwrap_or(u32::MAX);
        [self.merit, if is_solo_win(self) { u32::MAX - time } else { 0 }]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Won,
    Lost,
    Drawn,
    /// One went turn by turn and the other in real time, so neither is the better.
    Unranked,
}

impl Verdict {
    pub fn of(own: &Summary, ghost: &Summary) -> Self {
        match own.rank().cmp(&ghost.rank()) {
            Ordering::Greater => Self::Won,
            Ordering::Less => Self::Lost,
            Ordering::Equal => Self::Drawn,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Race {
    /// The player's score less the ghost's: at this moment, or after the end, in all. With a
    /// goal it counts foods.
    pub gap: i64,
    /// Once the player's game has ended.
    pub verdict: Option<Verdict>,
    /// All of the ghost's, unless the two are unranked.
    pub splits: Vec<Split>,
}

impl Race {
    pub fn is_lost(&self) -> bool {
        self.verdict == Some(Verdict::Lost)
    }
}

fn tally(game: &state::Summary) -> u32 {
    game.goal.map_or(game.score, |goal| game.eaten.min(goal))
}

fn is_solo_win(game: &state::Summary) -> bool {
    game.phase == Phase::Won && game.skill.is_none()
}

/// Against a ghost whose game has this `end` and these `splits`.
#[inline(never)]
pub fn race(game: &Game, ghost: &Game, end: &Summary, splits: &[Split]) -> Race {
    let (own, has_ended) = (Summary::of(game), game.world.outcome.is_some());
    let is_ranked = own.turn_by_turn == end.turn_by_turn;
    let verdict = if is_ranked { Verdict::of(&own, end) } else { Verdict::Unranked };
    let to_beat = if has_ended { tally(end) } else { tally(&ghost.summary()) };
    Race {
        gap: i64::from(tally(&own)) - i64::from(to_beat),
        verdict: has_ended.then_some(verdict),
        splits: if is_ranked { splits.to_vec() } else { Vec::new() },
    }
}

/// There must be a best to beat. With a goal only a win counts, and a stage's first win has its
/// stars instead.
pub fn is_record(game: &Game, best_merit: u32, best_ms: u64) -> bool {
    let own = Summary::of(game);
    match own.goal {
        _ if best_merit == REACHED_GOAL => own.merit == REACHED_GOAL && own.elapsed_ms < best_ms,
        _ if best_merit == 0 || game.rating().is_some() => false,
        Some(_) => own.merit == REACHED_GOAL,
        None => own.merit > best_merit,
    }
}
