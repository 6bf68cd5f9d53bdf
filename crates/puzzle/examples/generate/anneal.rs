//! Simulated annealing towards a recipe.

use crate::model::Model;
use crate::recipe::Recipe;
use crate::{draft, looks};
use oorandom::Rand32;
use tanchi::{Cell, Direction};
use tanchi_puzzle::grading::{Grade, Graph, Trick, Tricks, mirrored, without_each_piece};
use tanchi_puzzle::text::Signs;
use tanchi_puzzle::{Ground, Puzzle};

/// The temperature at the first step and at the last.
const HEAT: (f64, f64) = (0.6, 0.14);

/// How far a grade may be from the recipe's.
const TOLERANCE: f64 = 0.5;

#[derive(Clone)]
pub struct Found {
    pub map: Signs,
    pub grade: Grade,
    pub solution: Vec<Direction>,
    /// Less is better.
    pub cost: f64,
    /// It is all that the recipe asks, and has no idle piece.
    is_fit: bool,
}

/// A further cost of a map, which must be quick to tell.
pub type Surcharge<'a> = &'a dyn Fn(&Signs) -> f64;

/// The best fit map that one run comes across.
pub fn search(recipe: &Recipe, surcharge: Surcharge, chance: &mut Rand32) -> Option<Found> {
    let mut now = (0..recipe.steps)
        .find_map(|_| judge(draft::fresh(recipe, chance), recipe, surcharge, f64::MAX))?;
    let mut best: Option<Found> = None;
    for step in 0..recipe.steps {
        let heat = HEAT.0 * (HEAT.1 / HEAT.0).powf(f64::from(step) / f64::from(recipe.steps));
        // The bar is drawn first, so that most maps can fail it before they are searched.
        let bar = now.cost - heat * f64::from(1.0 - chance.rand_float()).ln();
        let map = draft::changed(&now.map, recipe, chance);
        if map != now.map
            && let Some(next) = judge(map, recipe, surcharge, bar)
        {
            now = next;
            if now.is_fit && best.as_ref().is_none_or(|best| now.cost < best.cost) {
                best = Some(now.clone());
            }
        }
    }
    let best = best?;
    let real = Graph::explore(&best.map.puzzle().ok()?, recipe.limit).and_then(|it| it.grade());
    assert_eq!(real, Some(best.grade), "the model differs from the rules on {}", best.map.text());
    Some(best)
}

/// Nothing, if the map is no puzzle or costs more than `bar`.
fn judge(map: Signs, recipe: &Recipe, surcharge: Surcharge, bar: f64) -> Option<Found> {
    let count = |sign| map.signs.iter().filter(|&&it| it == sign).count();
    if recipe.pieces().iter().any(|(sign, counts)| !counts.contains(&count(*sign))) {
        return None;
    }
    let mut cost = looks::untidiness(&map)? + surcharge(&map);
    cost += recipe.land.as_ref().map_or(0.0, |land| looks::unlikeness(&map, land));
    cost += if recipe.is_symmetric { looks::unlikeness(&map, &mirrored(&map)) } else { 0.0 };
    if cost > bar {
        return None;
    }
    let puzzle = map.puzzle().ok()?;
    let graph = Graph::explore(&Model::new(&puzzle), recipe.limit)?;
    let moves = graph.solve(Tricks::NONE)?;
    let grade = graph.grade()?;
    let solution: Vec<_> = moves.iter().map(|&(way, _)| way).collect();
    let miss = (grade.value() - recipe.grade).abs();
    cost += (miss - TOLERANCE / 2.0).max(0.0) + dullness(&moves, &grade);

    let used = moves.iter().fold(Tricks::NONE, |all, &(_, tricks)| all.with(tricks));
    let overrun = grade.par.abs_diff(grade.par.clamp(*recipe.par.start(), *recipe.par.end()));
    let mut faults = 0.25 * overrun as f64;
    faults += 1.5 * recipe.bans.iter().filter(|&trick| used.has(trick)).count() as f64;
    faults += 1.2 * recipe.needs.iter().filter(|&trick| !used.has(trick)).count() as f64;
    if cost + faults > bar {
        return None;
    }
    faults += 1.2 * recipe.needs.iter().filter(|&trick| !graph.needs(trick)).count() as f64;
    cost += awkwardness(&puzzle, &solution) + 0.35 * margins(&puzzle, &solution) as f64;
    for (_, lesser) in without_each_piece(&map) {
        if cost + faults > bar {
            return None;
        }
        let Some(lesser) = lesser else { continue };
        let graph = Graph::explore_to_win(&Model::new(&lesser), 2 * recipe.limit);
        if graph.is_none_or(|graph| graph.par() == Some(grade.par)) {
            faults += 1.2;
        }
    }
    let (cost, is_fit) = (cost + faults, faults == 0.0 && miss <= TOLERANCE);
    (cost <= bar).then_some(Found { map, grade, solution, cost, is_fit })
}

/// A grade is cheaply raised by long walks, and by room to wriggle in. Neither is fun.
fn dullness(moves: &[(Direction, Tricks)], grade: &Grade) -> f64 {
    let events = Tricks::from_iter([Trick::Eat, Trick::Fall, Trick::Push, Trick::Lift]);
    let walks = moves.split(|&(_, tricks)| tricks.overlaps(events));
    let trudge: usize = walks.map(|walk| walk.len().saturating_sub(5)).sum();
    let room = (grade.positions as f64 / grade.par as f64).log2().max(0.0);
    0.12 * trudge as f64 + 0.03 * grade.par as f64 + 0.07 * room
}

/// A snake should begin on rock, and not by turning round merely to add to the par.
fn awkwardness(Puzzle { board, start }: &Puzzle, solution: &[Direction]) -> f64 {
    let is_grounded = |cell: &Cell| board.ground(Cell::new(cell.x, cell.y + 1)) == Ground::Rock;
    let grounded = start.snake(board).into_iter().filter(is_grounded).count();
    let turns_round = solution.get(1) == Some(&start.heading(board).opposite());
    [0.6, 0.15, 0.0][grounded.min(2)] + if turns_round { 0.25 } else { 0.0 }
}

/// The columns and rows at the edges that the snake never enters, but for ground and headroom.
fn margins(Puzzle { board, start }: &Puzzle, solution: &[Direction]) -> usize {
    let (mut position, mut cells) = (start.clone(), start.snake(board));
    for &way in solution {
        position.play(board, way);
        cells.push(position.snake(board)[0]);
    }
    let span = |along: fn(&Cell) -> u8| {
        let places = || cells.iter().map(along);
        places().max().unwrap_or(0) - places().min().unwrap_or(0) + 1
    };
    let (cols, rows) = (board.grid().cols - span(|it| it.x), board.grid().rows - span(|it| it.y));
    usize::from(cols + rows.saturating_sub(2))
}
