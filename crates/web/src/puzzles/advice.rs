//! What the solver tells a player who asks, and the search behind it.

use serde::Serialize;
use tanchi::Direction;
use tanchi_puzzle::{Answer, Game, Search};

/// A few milliseconds in wasm.
const WORK_A_FRAME: usize = 8000;

/// About 50 MB, which a phone can spare, and which wasm never gives back.
const MOST_POSITIONS: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Advice {
    Searching,
    /// It can still be won. Asking again shows the next move.
    Winnable,
    Move(Direction),
    /// It could last be won so many moves ago. Asking again goes back there.
    Back(u32),
    /// It could never be won.
    Impossible,
    /// There were too many positions to tell.
    GaveUp,
    /// It cannot be won from here, and there were too many to tell where it could.
    Stuck,
}

#[derive(Default)]
pub struct Adviser {
    pub advice: Option<Advice>,
    /// It has gone back so many moves.
    search: Option<(Search, usize)>,
    /// From the start, by the player's moves and then the solver's. Any position on it can be won.
    winning_line: Vec<Direction>,
}

impl Adviser {
    /// What it said no longer holds, or is not wanted.
    pub fn drop_advice(&mut self) {
        (self.advice, self.search) = (None, None);
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Whether the game can still be won. Where that is plain, it shows the next move.
    pub fn ask(&mut self, game: &mut Game) {
        let moves = game.moves();
        match self.winning_line.strip_prefix(&moves[..]) {
            Some(&[way, ..]) => {
                game.count_hint();
                self.advice = Some(Advice::Move(way));
            }
            _ => {
                let search = Search::new(game.puzzle(), game.position(), MOST_POSITIONS);
                (self.search, self.advice) = (Some((search, 0)), Some(Advice::Searching));
                self.think(game);
            }
        }
    }

    /// Does a frame's share of any search, and returns whether that has ended it.
    pub fn think(&mut self, game: &Game) -> bool {
        let Some((search, back)) = &mut self.search else { return false };
        let (mut moves, before) = (game.moves(), search.positions());
        // Going back costs a replay, even where it finds nothing new.
        let mut replays = WORK_A_FRAME / moves.len().max(1) + 1;
        let advice = loop {
            let Some(answer) = search.advance(WORK_A_FRAME) else { return false };
            match answer {
                Answer::Solved(rest) => {
                    moves.truncate(moves.len() - *back);
                    moves.extend(rest);
                    self.winning_line = moves;
                    break if *back == 0 { Advice::Winnable } else { Advice::Back(*back as u32) };
                }
                Answer::GaveUp if *back == 0 => break Advice::GaveUp,
                Answer::GaveUp => break Advice::Stuck,
                Answer::Unsolvable if *back == moves.len() => break Advice::Impossible,
                Answer::Unsolvable => {
                    (*back, replays) = (*back + 1, replays - 1);
                    search.begin(&game.position_after(&moves[..moves.len() - *back]));
                    if replays == 0 || search.positions() - before > WORK_A_FRAME {
                        return false;
                    }
                }
            }
        };
        (self.advice, self.search) = (Some(advice), None);
        true
    }
}
