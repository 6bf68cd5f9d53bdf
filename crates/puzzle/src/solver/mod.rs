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
    key: Vec<u32>,
}

impl Search {
    /// From a position of this puzzle. It gives up past `limit` positions.
    pub fn new(puzzle: &Puzzle, from: &Position, limit: usize) -> Self {
        let packer = Packer::new(puzzle);
        let words = packer.words();
        let mut search = Self {
            board: puzzle.board.clone(),
            seen: Seen::new(words),
            next: 0,
            limit: limit.min(MOST_POSITIONS) * USUAL_KEY_WORDS / words.max(USUAL_KEY_WORDS),
            answer: None,
            parent: Position::default(),
            child: Position::default(),
            key: vec![0; words],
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
                self.packer.pack(&self.board, from, &mut self.key);
                self.seen.add(ROOT, &self.key);
                None
            }
        };
    }

    /// Does about as much work as so many positions of a small puzzle take, and returns the answer
    /// once there is one.
    pub fn advance(&mut self, work: usize) -> Option<Answer> {
        let words = self.key.len();
        // On a crowded map, the cost of a move grows faster than the position does.
        for _ in 0..work.div_ceil((words * words).div_ceil(4)) {
            if self.answer.is_some() {
                break;
            }
            self.answer = self.expand();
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

    /// Tries every move of the next position.
    fn expand(&mut self) -> Option<Answer> {
        let Self { board, packer, seen, parent, child, key, next, limit, .. } = self;
        if *next == seen.count() {
            return Some(Answer::Unsolvable);
        }
        if seen.count() > *limit {
            return Some(Answer::GaveUp);
        }
        packer.unpack(board, seen.get(*next).1, parent);
        for way in Direction::ALL {
            let Some(pushed) = parent.boxes_to_push(board, way) else { continue };
            child.copy(parent);
            child.carry_out(board, way, pushed, &mut |_, _| {});
            let link = (*next as u32) << 2 | way as u32;
            match child.ending() {
                Some(Ending::Won) => return Some(Answer::Solved(self.moves_to(link))),
                Some(Ending::Lost(_)) => {}
                None => {
                    packer.pack(board, child, key);
                    seen.add(link, key);
                }
            }
        }
        *next += 1;
        None
    }

    fn moves_to(&self, mut link: u32) -> Vec<Direction> {
        let mut moves = Vec::new();
        while link != ROOT {
            moves.push(Direction::ALL[link as usize % 4]);
            link = self.seen.get(link as usize >> 2).0;
        }
        moves.reverse();
        moves
    }
}
