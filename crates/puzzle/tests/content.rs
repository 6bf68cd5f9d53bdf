//! What every built-in puzzle must satisfy, and how the stages and the days rise in difficulty.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;
use tanchi::{Date, Direction};
use tanchi_puzzle::content::{self, FIRST_DAY, STAGES_A_CHAPTER};
use tanchi_puzzle::grading::{
    BuiltIn, Graph, MOST_REACHABLE, Trick, Tricks, dates_from, mirrored, without_each_piece,
};
use tanchi_puzzle::text::Signs;
use tanchi_puzzle::{Answer, Ending, MOST_POSITIONS, Origin, Puzzle, Search};

static STAGES: LazyLock<Vec<BuiltIn>> = LazyLock::new(BuiltIn::stages);
static DAYS: LazyLock<Vec<BuiltIn>> = LazyLock::new(BuiltIn::days);

/// How far a stage's grade may be above the hardest before it in its chapter.
const STEEPEST_RISE: f64 = 2.5;

/// The most that the grade of a stage which teaches a trick may be.
const HARDEST_LESSON: f64 = 7.5;

fn all() -> impl Iterator<Item = &'static BuiltIn> {
    STAGES.iter().chain(DAYS.iter())
}

fn map_of(it: &BuiltIn) -> Signs {
    it.puzzle.start.signs(&it.puzzle.board)
}

/// The same for a map and its mirror image.
fn either_way(it: &BuiltIn) -> String {
    map_of(it).text().min(mirrored(&map_of(it)).text())
}

fn grade_of(it: &BuiltIn) -> f64 {
    it.graph.grade().unwrap().value()
}

fn solved_in(puzzle: &Puzzle) -> Option<usize> {
    match Search::new(puzzle, &puzzle.start, MOST_POSITIONS).finish() {
        Answer::Solved(moves) => Some(moves.len()),
        Answer::Unsolvable => None,
        Answer::GaveUp => panic!("too many positions in {}", puzzle.text()),
    }
}

fn weekday_means() -> [f64; 7] {
    let weeks = (DAYS.len() / 7) as f64;
    std::array::from_fn(|day| DAYS.iter().skip(day).step_by(7).map(grade_of).sum::<f64>() / weeks)
}

#[test]
fn there_are_five_chapters_and_two_years_of_whole_weeks() {
    assert_eq!(STAGES.len(), 5 * usize::from(STAGES_A_CHAPTER));
    assert_eq!(DAYS.len(), content::days());
    assert!(DAYS.len() > 731 && DAYS.len().is_multiple_of(7));
}

#[test]
fn the_solver_proves_every_par() {
    for it in all() {
        assert_eq!(solved_in(&it.puzzle), Some(it.par), "{:?}", it.origin);
        assert_eq!(it.graph.par(), Some(it.par), "{:?}", it.origin);
    }
}

#[test]
fn without_any_box_food_or_spikes_the_par_changes_or_there_is_none() {
    for it in all() {
        for (cell, lesser) in without_each_piece(&map_of(it)) {
            let par = lesser.as_ref().and_then(solved_in);
            assert_ne!(par, Some(it.par), "{:?} has an idle piece at {cell:?}", it.origin);
        }
    }
}

#[test]
fn every_puzzle_is_small_enough_for_a_phone() {
    for it in all() {
        let grid = it.puzzle.board.grid();
        assert!(grid.cols.max(grid.rows) <= 12 && it.par <= 50, "{:?}", it.origin);
        assert!(it.graph.grade().unwrap().positions <= MOST_REACHABLE, "{:?}", it.origin);
    }
}

#[test]
fn no_puzzle_is_another_or_its_mirror_image() {
    let mut seen = HashSet::new();
    for it in all() {
        assert!(seen.insert(either_way(it)), "{:?}", it.origin);
    }
}

#[test]
fn the_first_stage_cannot_be_lost() {
    let BuiltIn { puzzle, graph, par, .. } = &STAGES[0];
    assert!(*par <= 6);
    assert_eq!(graph.grade().unwrap().dead_ends, 0.0);
    let (mut seen, mut found) = (HashSet::new(), vec![puzzle.start.clone()]);
    while let Some(from) = found.pop() {
        for way in Direction::ALL {
            let mut to = from.clone();
            to.play(&puzzle.board, way);
            assert!(!matches!(to.ending(), Some(Ending::Lost(_))));
            found.extend(seen.insert(to.clone()).then_some(to));
        }
    }
}

#[test]
fn par_needs_no_trick_before_the_stage_that_teaches_it() {
    for (stage, it) in (1..).zip(STAGES.iter()) {
        let solution = it.graph.solve(Tricks::taught_after(stage));
        assert_eq!(solution.map(|moves| moves.len()), Some(it.par), "stage {stage}");
    }
}

#[test]
fn each_trick_has_an_easy_stage_of_its_own_that_needs_it() {
    let mut stages = HashSet::new();
    for (trick, stage) in Trick::LESSONS {
        let it = &STAGES[usize::from(stage) - 1];
        assert!(stages.insert(stage) && it.graph.needs(trick), "{trick:?}");
        assert!(grade_of(it) <= HARDEST_LESSON, "{trick:?}");
    }
}

#[test]
fn the_grade_dips_only_for_a_lesson_and_has_no_cliff() {
    let grades: Vec<_> = (1..).zip(STAGES.iter().map(grade_of)).collect();
    let is_lesson = |stage| Trick::LESSONS.iter().any(|lesson| lesson.1 == stage);
    for chapter in grades.chunks(STAGES_A_CHAPTER.into()) {
        assert!(is_lesson(chapter[0].0));
        let mut hardest = chapter[0].1;
        for &(stage, grade) in &chapter[1..] {
            assert!(grade <= hardest + STEEPEST_RISE, "stage {stage} is a cliff");
            assert!(grade >= hardest || is_lesson(stage) || is_lesson(stage - 1), "{stage} dips");
            hardest = hardest.max(grade);
        }
    }
}

#[test]
fn the_week_rises_from_monday_to_sunday() {
    let means = weekday_means();
    assert!(means.windows(2).all(|pair| (0.8..2.0).contains(&(pair[1] - pair[0]))), "{means:?}");
    for (it, mean) in DAYS.iter().zip(means.iter().cycle()) {
        assert!((grade_of(it) - mean).abs() < 1.0, "{:?}", it.origin);
    }
}

#[test]
fn any_date_has_a_puzzle_of_its_weekday() {
    let weekdays: HashMap<_, _> = DAYS.iter().map(either_way).zip((0..7).cycle()).collect();
    // The list, its mirrored second round, and Mondays long before and after.
    let spans = [(FIRST_DAY, 2 * DAYS.len() + 7), (20010101, 28), (20261221, 7), (21000104, 28)];
    for (monday, count) in spans {
        for (day, date) in dates_from(monday).take(count).enumerate() {
            let it = BuiltIn::find(Origin::Day(date)).unwrap();
            assert_eq!(it.graph.par(), Some(it.par), "{date:?}");
            assert_eq!(weekdays[&either_way(&it)], day % 7, "{date:?}");
        }
    }
    assert!(content::find(Origin::Day(Date::new(2999, 12, 31).unwrap())).is_some());
}

#[test]
fn a_grade_counts_dead_ends_traps_and_effort() {
    // Down from the start leads into a pit, and nothing leads out of it.
    let puzzle = Puzzle::parse("xxxx/>h.e/x.xx/xxxx").unwrap();
    let grade = Graph::explore(&puzzle, MOST_REACHABLE).unwrap().grade().unwrap();
    assert_eq!((grade.par, grade.positions, grade.traps, grade.effort), (2, 3, 1, 2.0));
    assert_eq!(grade.dead_ends, 1.0 / 3.0);
    assert!(Graph::explore(&puzzle, 2).is_none());
}
