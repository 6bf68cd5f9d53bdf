//! Every position that a puzzle can reach, and the moves between them.

use super::{Trick, Tricks};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use tanchi::Direction;

pub enum Outcome<P> {
    /// The move is refused, or loses at once.
    Nowhere,
    Moved(P, Tricks),
    Won(Tricks),
}

/// A puzzle has these, and so does the generator's quicker model of one.
pub trait Rules {
    type Position: Clone + Eq + Hash;

    fn start(&self) -> Self::Position;
    fn play(&self, from: &Self::Position, way: Direction) -> Outcome<Self::Position>;
    /// See [`super::estimate`].
    fn estimate(&self, position: &Self::Position) -> u16;
}

pub(super) const NOWHERE: u32 = u32::MAX;
pub(super) const WON: u32 = u32::MAX - 1;

/// Positions are numbered breadth first, so the start is 0.
pub struct Graph {
    /// Where each of a position's four moves leads, and what it does.
    pub(super) moves: Vec<[(u32, Tricks); 4]>,
    pub(super) estimates: Vec<u16>,
}

impl Graph {
    /// Nothing, if there are more than `limit` positions.
    pub fn explore(rules: &impl Rules, limit: usize) -> Option<Self> {
        Self::search(rules, limit, false)
    }

    /// Only as far as the first win, which is enough for the par.
    pub fn explore_to_win(rules: &impl Rules, limit: usize) -> Option<Self> {
        Self::search(rules, limit, true)
    }

    fn search<R: Rules>(rules: &R, limit: usize, stops_at_win: bool) -> Option<Self> {
        let mut positions = Vec::with_capacity(256);
        let mut numbers =
            HashMap::with_capacity_and_hasher(400, BuildHasherDefault::<Mixer>::new());
        positions.push(rules.start());
        numbers.insert(rules.start(), 0);
        let mut moves = Vec::with_capacity(256);
        while let Some(from) = positions.get(moves.len()).cloned() {
            let next = Direction::ALL.map(|way| match rules.play(&from, way) {
                Outcome::Nowhere => (NOWHERE, Tricks::NONE),
                Outcome::Won(tricks) => (WON, tricks),
                Outcome::Moved(to, tricks) => {
                    let number = numbers.entry(to).or_insert_with_key(|to| {
                        positions.push(to.clone());
                        positions.len() as u32 - 1
                    });
                    (*number, tricks)
                }
            });
            moves.push(next);
            if positions.len() > limit {
                return None;
            }
            if stops_at_win && next.iter().any(|&(to, _)| to == WON) {
                moves.resize(positions.len(), [(NOWHERE, Tricks::NONE); 4]);
            }
        }
        Some(Self { moves, estimates: positions.iter().map(|it| rules.estimate(it)).collect() })
    }

    /// A shortest solution that does none of these tricks, with what each of its moves does.
    pub fn solve(&self, banned: Tricks) -> Option<Vec<(Direction, Tricks)>> {
        let mut parents = vec![(NOWHERE, 0); self.moves.len()];
        let (mut queue, mut next) = (vec![0], 0);
        while let Some(&from) = queue.get(next) {
            next += 1;
            for (way, &(to, tricks)) in self.moves[from as usize].iter().enumerate() {
                if to == NOWHERE || to == 0 || tricks.overlaps(banned) {
                    continue;
                }
                if to == WON {
                    let parent = |&(at, _): &(u32, usize)| (at != 0).then(|| parents[at as usize]);
                    let mut solution: Vec<_> = std::iter::successors(Some((from, way)), parent)
                        .map(|(at, way)| (Direction::ALL[way], self.moves[at as usize][way].1))
                        .collect();
                    solution.reverse();
                    return Some(solution);
                }
                if parents[to as usize].0 == NOWHERE {
                    parents[to as usize] = (from, way);
                    queue.push(to);
                }
            }
        }
        None
    }

    pub fn par(&self) -> Option<usize> {
        self.solve(Tricks::NONE).map(|solution| solution.len())
    }

    /// Whether every solution, however long, does this trick.
    pub fn needs(&self, trick: Trick) -> bool {
        self.solve(trick.into()).is_none()
    }

    pub fn needed(&self) -> Tricks {
        Tricks::taught_after(0).iter().filter(|&trick| self.needs(trick)).collect()
    }
}

/// The standard hasher would take most of a search's time.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = u128::from(self.0 ^ u64::from_le_bytes(word)) * 0x9e37_79b9_7f4a_7c15;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
