//! A watched game as somebody to race against, and who is winning.

use super::Match;
use serde::Serialize;
use std::cmp::{Ordering, Reverse};
use tanchi::session::Phase;
use tanchi::session::state::Summary;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Race {
    /// The player's score less the ghost's: at this moment, or after the end, in all. With a
    /// goal it counts foods.
    pub gap: i64,
    /// Once the player's game has ended.
    pub verdict: Option<Verdict>,
}

/// What a race is about.
fn tally(game: Summary) -> u32 {
    game.goal.map_or(game.score, |goal| game.eaten.min(goal))
}

/// The higher tally wins. Time counts only between two solo victories, since to die sooner is no achievement.
fn verdict(own: Summary, rival: Summary) -> Verdict {
    if own.turn_by_turn != rival.turn_by_turn {
        return Verdict::Unranked;
    }
    let rank = |game: Summary| {
        let time =
            (game.phase == Phase::Won && game.skill.is_none()).then_some(Reverse(game.elapsed_ms));
        // A board can be won with fewer foods than its goal.
        (if time.is_some() && game.goal.is_some() { u32::MAX } else { tally(game) }, time)
    };
    match rank(own).cmp(&rank(rival)) {
        Ordering::Greater => Verdict::Won,
        Ordering::Less => Verdict::Lost,
        Ordering::Equal => Verdict::Drawn,
    }
}

impl Match {
    pub(super) fn race_status(&self, own: Summary) -> Option<Race> {
        let (ghost, rival) = self.ghost.as_ref().zip(self.recorded)?;
        let verdict = self.has_ended().then(|| verdict(own, rival));
        let to_beat = if verdict.is_some() { rival } else { ghost.summary() };
        Some(Race { gap: i64::from(tally(own)) - i64::from(tally(to_beat)), verdict })
    }
}
