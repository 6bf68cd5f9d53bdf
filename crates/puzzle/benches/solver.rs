//! How many positions a second the solver searches, and the memory that each takes.

use std::time::Instant;
use tanchi_puzzle::{MOST_POSITIONS, Puzzle, Search};

/// None can be won, and each has more positions than a search may take.
const MAPS: &str = include_str!("maps.txt");

fn main() {
    println!("| map | positions | million a second | bytes each |\n| --- | --- | --- | --- |");
    for (name, map) in MAPS.split("\n\n").filter_map(|entry| entry.split_once('\n')) {
        let puzzle = Puzzle::parse(map).unwrap();
        let began = Instant::now();
        let mut search = Search::new(&puzzle, &puzzle.start, MOST_POSITIONS);
        search.finish();
        let (count, seconds) = (search.positions() as f64, began.elapsed().as_secs_f64());
        let (speed, bytes) = (count / seconds / 1e6, search.bytes() as f64 / count);
        println!("| {name} | {count} | {speed:.1} | {bytes:.1} |");
    }
}
