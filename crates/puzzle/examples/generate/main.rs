//! Searches for puzzles. `recipe.rs` lists the settings of a search.
//!
//! ```sh
//! generate() { cargo run -q --release -p tanchi-puzzle --example generate -- "$@"; }
//! echo 'size=8x6 food=1-2 spikes=2 grade=11 needs=span stage=30' | generate search
//! echo '......./.....e./....xxx/>>h.xxx/xxxxxxx' | generate grade
//! days=crates/puzzle/src/content/days.txt
//! generate days 364 1 < $days > more.txt && cat more.txt >> $days
//! ```
//!
//! To change a stage, edit its map until `grade` shows the right grade and no idle piece. Put its par
//! and its rows in `src/content/stages.txt`, and its name and tip in `www/features/puzzles/stages`.
//! If a lesson moves, change `Trick::LESSONS`. A change to the rules must be made in `model.rs` too.
//!
//! The list of days is `generate days 735 1 < /dev/null`. Add only whole weeks, and only before the
//! list first repeats on 1 January 2029, since a longer list changes every date from then on.

mod anneal;
mod days;
mod draft;
mod looks;
mod model;
mod recipe;

use oorandom::Rand32;
use recipe::Recipe;
use std::process::ExitCode;
use tanchi_puzzle::grading::{Graph, MOST_REACHABLE, Tricks, without_each_piece};
use tanchi_puzzle::text::Signs;
use tanchi_puzzle::{Answer, Puzzle, Search};

const USAGE: &str = "Each command reads lines from standard input.
  search            for each recipe, prints the puzzles that it finds
  grade             for each map, prints its figures, a solution and any idle pieces
  days COUNT SEED   given the list of days, prints COUNT more lines for it";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let mut lines =
        std::io::stdin().lines().map_while(Result::ok).filter(|it| !it.trim().is_empty());
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["search"] => lines.try_for_each(|line| search(&line)),
        ["grade"] => {
            lines.for_each(|map| println!("{}", describe(&map).unwrap_or_else(|it| it)));
            Ok(())
        }
        ["days", count, seed] => match (count.parse(), seed.parse()) {
            (Ok(count), Ok(seed)) => extend(&lines.collect::<Vec<_>>(), count, seed),
            _ => Err(USAGE.into()),
        },
        _ => Err(USAGE.into()),
    };
    result
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn search(line: &str) -> Result<(), String> {
    let recipe = Recipe::parse(line)?;
    println!("# {line}");
    for seed in (recipe.seed..).take(recipe.runs as usize) {
        if let Some(found) = anneal::search(&recipe, &|_| 0.0, &mut Rand32::new(seed)) {
            println!("{}; cost {:.1}", describe(&found.map.text())?, found.cost);
        }
    }
    Ok(())
}

fn describe(text: &str) -> Result<String, String> {
    let puzzle = Puzzle::parse(text).map_err(|error| format!("{text}; {error:?}"))?;
    let graph =
        Graph::explore(&puzzle, MOST_REACHABLE).ok_or(format!("{text}; too many positions"))?;
    let (grade, moves) =
        graph.grade().zip(graph.solve(Tricks::NONE)).ok_or(format!("{text}; no solution"))?;
    let solution: String = moves.iter().map(|&(way, _)| &way.name()[..1]).collect();
    let used = moves.iter().fold(Tricks::NONE, |all, &(_, tricks)| all.with(tricks));
    let map = puzzle.start.signs(&puzzle.board);
    let has_same_par = |lesser: &Puzzle| {
        let answer = Search::new(lesser, &lesser.start, usize::MAX).finish();
        matches!(answer, Answer::Solved(moves) if moves.len() == grade.par)
    };
    let idle = without_each_piece(&map).filter(|(_, it)| it.as_ref().is_some_and(has_same_par));
    let idle: String = idle.map(|(cell, _)| format!("; idle {},{}", cell.x, cell.y)).collect();
    Ok(format!(
        "{}; par {}; grade {:.1}; positions {}; traps {}; {solution}; needs {}; uses {}{idle}",
        map.text(),
        grade.par,
        grade.value(),
        grade.positions,
        grade.traps,
        graph.needed().names(),
        used.names(),
    ))
}

fn extend(lines: &[String], count: usize, seed: u64) -> Result<(), String> {
    let mut list = days::List::default();
    for line in lines {
        let map = Signs::parse(line).ok();
        map.and_then(|map| list.add(&map)).ok_or(format!("not a day's puzzle: {line}"))?;
    }
    for line in lines.len()..lines.len() + count {
        let found = list.find(line, seed);
        println!("{}", found.map.text());
        list.add(&found.map);
    }
    Ok(())
}
