//! A breadth-first search for a shortest solution, which can be run a little at a time.

mod keys;
mod seen;

use crate::{Board, Ending, Position, Puzzle};
use keys::Packer;
use seen::Seen;
use tanchi::Direction;

pub const MOST_POSITIONS: usize = 5_000_000;

/// A position of a very crowded map takes more words than this, and so fewer of those are searched.
const USUAL_KEY_WORDS: usize = 8;

/// So many positions have their moves tried before any of those is looked up.
const BATCH: usize = seen::MOST_AT_ONCE / Direction::ALL.len();

/// The link of a position from which the search began. Any other has its parent and its move.
const ROOT: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// In the fewest moves.
    Solved(Vec<Direction>),
    Unsolvable,
    /// There were too many positions to tell.
    GaveUp,
}

pub struct Search {
    board: Board,
    packer: Packer,
    seen: Seen,
    /// Those before it have had their moves tried.
    next: usize,
    limit: usize,
    answer: Option<Answer>,
    parent: Position,
    child: Position,
    /// A link and a key.
    record_words: usize,
    /// Room for the records of a batch's moves.
    found: Vec<u32>,
}

impl Search {
    /// From a position of this puzzle. It gives up past `limit` positions.
    pub fn new(puzzle: &Puzzle, from: &Position, limit: usize) -> Self {
        let packer = Packer::new(puzzle);
        let words = packer.words();
        let mut search = Self {
            board: puzzle.board.clone(),
            seen: Seen::new(1 + words),
            next: 0,
            limit: limit.min(MOST_POSITIONS) * USUAL_KEY_WORDS / words.max(USUAL_KEY_WORDS),
            answer: None,
            parent: Position::default(),
            child: Position::default(),
            record_words: 1 + words,
            found: vec![0; 4 * BATCH * (1 + words)],
            packer,
        };
        search.begin(from);
        search
    }

    /// After `Unsolvable`, goes on from another position. Nothing that it has seen can be won, so
    /// none of that is searched again.
    pub fn begin(&mut self, from: &Position) {
        self.answer = match from.ending() {
            Some(Ending::Won) => Some(Answer::Solved(Vec::new())),
            Some(Ending::Lost(_)) => Some(Answer::Unsolvable),
            None => {
                let record = &mut self.found[..self.record_words];
                record[0] = ROOT;
                self.packer.pack(&self.board, from, &mut record[1..]);
                self.seen.add(record);
                None
            }
        };
    }

    /// Does about as much work as so many positions of a small puzzle take, and returns the answer
    /// once there is one.
    pub fn advance(&mut self, work: usize) -> Option<Answer> {
        // On a crowded map, the cost of a move grows faster than the position does.
        let cost = ((self.record_words - 1) * (self.record_words - 1)).div_ceil(4);
        let until = self.next.saturating_add(work.div_ceil(cost));
        while self.answer.is_none() && self.next < until {
            self.answer = self.expand(until);
        }
        self.answer.clone()
    }

    pub fn finish(&mut self) -> Answer {
        loop {
            if let Some(answer) = self.advance(usize::MAX) {
                return answer;
            }
        }
    }

    pub fn positions(&self) -> usize {
        self.seen.count()
    }

    /// The memory that its positions take.
    pub fn bytes(&self) -> usize {
        self.seen.bytes()
    }

    /// Tries every move of the next few positions.
    fn expand(&mut self, until: usize) -> Option<Answer> {
        let Self { board, packer, seen, parent, child, found, next, .. } = self;
        if *next == seen.count() {
            return Some(Answer::Unsolvable);
        }
        if seen.count() > self.limit {
            return Some(Answer::GaveUp);
        }
        let (end, words, mut filled) =
            (until.min(seen.count()).min(*next + BATCH), self.record_words, 0);
        for index in *next..end {
            packer.unpack(board, &seen.get(index)[1..], parent);
            for way in Direction::ALL {
                let Some(pushed) = parent.boxes_to_push(board, way) else { continue };
                child.copy(parent);
                child.carry_out(board, way, pushed, &mut |_, _| {});
                let link = (index as u32) << 2 | way as u32;
                match child.ending() {
                    Some(Ending::Won) => return Some(Answer::Solved(self.moves_to(link))),
                    Some(Ending::Lost(_)) => {}
                    None => {
                        found[filled] = link;
                        packer.pack(board, child, &mut found[filled + 1..filled + words]);
                        filled += words;
                    }
                }
            }
        }
        seen.add(&found[..filled]);
        *next = end;
        None
    }

    fn moves_to(&self, mut link: u32) -> Vec<Direction> {
        let mut moves = Vec::new();
        while link != ROOT {
            moves.push(Direction::ALL[link as usize % 4]);
            link = self.seen.get(link as usize >> 2)[0];
        }
        moves.reverse();
        moves
    }
}
