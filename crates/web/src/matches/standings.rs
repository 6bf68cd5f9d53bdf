//! How each of several snakes is doing, on the board that is shown.

use serde::Serialize;
use tanchi::Cause;
use tanchi::bots::cast::{self, Temperament};
use tanchi::rules::{Goal, World};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub seat: usize,
    /// For a rival: the number of its name, and its temperament.
    pub rival: Option<(u8, Temperament)>,
    /// From 1, by rounds won or by score. Equals share one.
    pub place: usize,
    pub score: u32,
    pub wins: u8,
    pub length: usize,
    pub cause: Option<Cause>,
    /// The seat whose snake it died on.
    pub killer: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Scoreboard {
    /// In the order of the seats.
    pub standings: Vec<Standing>,
    pub round: Option<u8>,
    /// 0 in a game without rounds.
    pub rounds_to_win: u8,
    pub ms_left: u64,
    /// The board shows how that round ended.
    pub is_round_over: bool,
    pub round_winner: Option<usize>,
}

#[inline(never)]
pub fn scoreboard(world: &World) -> Option<Scoreboard> {
    let standing = |seat: usize| {
        let (snake, character) = (&world.snakes[seat], cast::character(world.seed, seat));
        let is_rival = !world.setup.seats.is_player(seat);
        let ahead = world.seats().filter(|&other| world.merit(other) > world.merit(seat));
        Standing {
            seat,
            rival: is_rival.then(|| (character, cast::temperament(character))),
            place: 1 + ahead.count(),
            score: world.score(snake),
            wins: snake.wins,
            length: snake.body.length(),
            cause: snake.fate,
            killer: snake.killer,
        }
    };
    Some(Scoreboard {
        standings: world.seats().map(standing).collect(),
        round: world.progress.number(),
        rounds_to_win: match world.setup.rules.goal {
            Goal::Rounds { to_win, .. } => to_win,
            _ => 0,
        },
        ms_left: world.ms_left()?,
        is_round_over: world.is_round_over,
        round_winner: world.round_winner.filter(|_| world.is_round_over),
    })
}
