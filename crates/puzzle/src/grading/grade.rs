//! The measures of difficulty, and the one number that they make.

use super::graph::{NOWHERE, WON};
use super::{Graph, Tricks};

/// The orders in which the greedy search tries moves. One alone could be lucky, and together they
/// treat a map and its mirror image alike.
const ORDERS: [[usize; 4]; 4] = [[0, 1, 2, 3], [0, 3, 2, 1], [3, 2, 1, 0], [1, 2, 3, 0]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    pub par: usize,
    pub positions: usize,
    /// The share of positions that can no longer be won.
    pub dead_ends: f64,
    /// The moves that leave a shortest solution for a dead end. A death warns, and is not one.
    pub traps: usize,
    /// How many positions a search tries that always goes on from the one that looks nearest.
    pub effort: f64,
}

impl Grade {
    /// One more is about twice the work.
    pub fn value(&self) -> f64 {
        self.effort.log2() + (1.0 + self.traps as f64).log2() + 2.0 * self.dead_ends
    }
}

impl Graph {
    /// Nothing, if the puzzle cannot be won.
    pub fn grade(&self) -> Option<Grade> {
        let (solution, can_win) = (self.solve(Tricks::NONE)?, self.winnable());
        let (mut at, mut traps) = (0, 0);
        for &(way, _) in &solution {
            let moves = self.moves[at];
            traps += moves.iter().filter(|&&(to, _)| to < WON && !can_win[to as usize]).count();
            at = moves[way as usize].0 as usize;
        }
        let positions = self.moves.len();
        let dead_ends = can_win.iter().filter(|&&can| !can).count() as f64 / positions as f64;
        let efforts = ORDERS.iter().map(|&order| self.effort(order));
        let effort = efforts.sum::<usize>() as f64 / ORDERS.len() as f64;
        Some(Grade { par: solution.len(), positions, dead_ends, traps, effort })
    }

    fn winnable(&self) -> Vec<bool> {
        // The moves into each position, as linked lists. A move is `4 * position + way`.
        let mut first = vec![NOWHERE; self.moves.len()];
        let mut next = vec![NOWHERE; 4 * self.moves.len()];
        let mut found = Vec::new();
        for (link, &(to, _)) in self.moves.as_flattened().iter().enumerate() {
            match to {
                NOWHERE => {}
                WON => found.push(link / 4),
                _ => next[link] = std::mem::replace(&mut first[to as usize], link as u32),
            }
        }
        let mut can_win = vec![false; self.moves.len()];
        while let Some(at) = found.pop() {
            if !std::mem::replace(&mut can_win[at], true) {
                let mut link = first[at];
                while link != NOWHERE {
                    found.push(link as usize / 4);
                    link = next[link as usize];
                }
            }
        }
        can_win
    }

    fn effort(&self, order: [usize; 4]) -> usize {
        // A stack for each estimate, as linked lists, so that of two alike the newer goes first.
        let mut tops = vec![NOWHERE; usize::from(*self.estimates.iter().max().unwrap_or(&0)) + 1];
        let mut beneath = vec![None; self.moves.len()];
        beneath[0] = Some(NOWHERE);
        let (mut at, mut least, mut tried) = (0, tops.len(), 1);
        loop {
            for (to, _) in order.map(|way| self.moves[at][way]) {
                if to == WON {
                    return tried;
                }
                if to != NOWHERE && beneath[to as usize].is_none() {
                    let estimate = usize::from(self.estimates[to as usize]);
                    beneath[to as usize] = Some(std::mem::replace(&mut tops[estimate], to));
                    least = least.min(estimate);
                }
            }
            while tops[least] == NOWHERE {
                least += 1;
            }
            at = tops[least] as usize;
            tops[least] = beneath[at].unwrap_or(NOWHERE);
            tried += 1;
        }
    }
}
