//! The list of days. Each depends only on the seed and on the lines before it.

use crate::anneal::{self, Found};
use crate::draft::below;
use crate::recipe::Recipe;
use oorandom::Rand32;
use std::collections::{HashMap, HashSet};
use tanchi::Direction;
use tanchi_puzzle::grading::{Graph, MOST_REACHABLE, Tricks, mirrored};
use tanchi_puzzle::text::Signs;

const WEEKDAYS: [&str; 7] = [
    "size=7x5 grade=6 par=7-13 steps=7000",
    "size=7x5 grade=7.5 par=9-16 steps=8000",
    "size=7x5 grade=8.9 par=10-19 steps=9000",
    "size=7x5 grade=10.2 par=12-22 steps=11000",
    "size=7x6 grade=11.5 par=13-25 steps=13000",
    "size=7x6 grade=12.8 par=15-29 steps=14000",
    "size=7x6 grade=14.1 par=17-34 steps=15000",
];

/// Five, so that each weekday gets them all in turn.
const KINDS: [&str; 5] = [
    "food=2-3",
    "food=1-2 boxes=1 needs=push",
    "food=1-3 spikes=1-2",
    "food=0-2 boxes=1-2 needs=step",
    "food=1-2 boxes=0-1 spikes=1-2",
];

/// A player may never have opened the stages, so the week begins without the rarer tricks.
const EARLY_IN_THE_WEEK: &str = "bans=lunge,carry,lift,shelve";

/// Two days differ in at least so many cells.
const LEAST_DIFFERENCE: usize = 7;

/// What a piece of text costs that the list must spell anew.
const A_PHRASE: f64 = 0.45;

#[derive(Default)]
pub struct List {
    /// Each also as its mirror image.
    maps: Vec<Signs>,
    solutions: HashSet<Vec<usize>>,
    /// A trie of every piece of every line, from node and sign to node.
    phrases: HashMap<(u32, u8), u32>,
}

impl List {
    /// Keeps later days unlike this puzzle.
    pub fn add(&mut self, map: &Signs) -> Option<()> {
        let solution =
            Graph::explore_to_win(&map.puzzle().ok()?, MOST_REACHABLE)?.solve(Tricks::NONE)?;
        self.solutions.insert(solution.iter().map(|&(way, _)| way as usize).collect());
        self.solutions.insert(solution.iter().map(|&(way, _)| (4 - way as usize) % 4).collect());
        self.maps.extend([map.clone(), mirrored(map)]);
        let text = map.text();
        for start in 0..text.len() {
            text[start..].bytes().fold(0, |node, sign| {
                let new = self.phrases.len() as u32 + 1;
                *self.phrases.entry((node, sign)).or_insert(new)
            });
        }
        Some(())
    }

    /// The puzzle of a line, counted from 0.
    pub fn find(&self, line: usize, seed: u64) -> Found {
        let mut chance = Rand32::new_inc(seed, line as u64);
        let (weekday, kind) = (WEEKDAYS[line % 7], KINDS[line % KINDS.len()]);
        let bans = if line % 7 < 2 { EARLY_IN_THE_WEEK } else { "" };
        loop {
            let length = [2, 3, 3, 3][below(&mut chance, 4)];
            let recipe =
                Recipe::parse(&format!("{weekday} {kind} {bans} length={length} limit=2500"));
            let surcharge = |map: &Signs| A_PHRASE * self.phrases_in(map).saturating_sub(3) as f64;
            let found = anneal::search(&recipe.expect("a valid recipe"), &surcharge, &mut chance);
            if let Some(found) = found.filter(|found| self.is_new(&found.map, &found.solution)) {
                return found;
            }
        }
    }

    /// A compressor pays about the same for each piece that it copies from earlier lines.
    fn phrases_in(&self, map: &Signs) -> usize {
        let (mut count, mut node) = (1, 0);
        for sign in map.text().bytes() {
            node = self.phrases.get(&(node, sign)).copied().unwrap_or_else(|| {
                count += 1;
                self.phrases.get(&(0, sign)).copied().unwrap_or(0)
            });
        }
        count
    }

    fn is_new(&self, map: &Signs, solution: &[Direction]) -> bool {
        let difference =
            |other: &Signs| map.signs.iter().zip(&other.signs).filter(|(a, b)| a != b).count();
        !self.solutions.contains(&Vec::from_iter(solution.iter().map(|&way| way as usize)))
            && self.maps.iter().all(|it| it.grid != map.grid || difference(it) >= LEAST_DIFFERENCE)
    }
}
