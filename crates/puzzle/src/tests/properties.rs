//! Random puzzles, against the rules written plainly and a plain search.

use crate::text::Signs;
use crate::{Answer, Ending, Game, Ground, Origin, Position, Puzzle, Search};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use std::collections::{BTreeSet, HashSet};
use tanchi::rules::Grid;
use tanchi::{Cause, Direction};

/// A snake on a ledge, in random surroundings less any boxes that would fall.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let signs = prop::collection::vec(select(&b".............xxxxoofs"[..]), 36);
    (signs, 0..18usize, 0..3usize).prop_map(|(mut signs, exit, length)| {
        signs[18..24].copy_from_slice([b">h....", b">>h...", b">>>h.."][length]);
        (signs[24], signs[exit + exit / 12 * 14]) = (b'x', b'e');
        let mut signs = Signs { grid: Grid { cols: 6, rows: 6, wrap: false }, signs };
        loop {
            match signs.puzzle() {
                Ok(puzzle) => break puzzle,
                Err(flaws) => signs.signs[(flaws[0].row * 6 + flaws[0].column - 7) as usize] = b'.',
            }
        }
    })
}

fn moves() -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(select(&Direction::ALL[..]), 0..60)
}

type Place = (i32, i32);

/// The snake, the boxes, the food and the ending.
type Plain = (Vec<Place>, BTreeSet<Place>, BTreeSet<Place>, Option<Ending>);

fn plain(Puzzle { board, .. }: &Puzzle, position: &Position) -> Plain {
    let places = |cells: Vec<tanchi::Cell>| cells.into_iter().map(|at| (at.x.into(), at.y.into()));
    let (snake, boxes) = (places(position.snake(board)), places(position.boxes(board)));
    (snake.collect(), boxes.collect(), places(position.food(board)).collect(), position.ending())
}

/// A move as docs/rules.md words it. Nothing, if it is refused.
fn plain_move(Puzzle { board, .. }: &Puzzle, before: &Plain, way: Direction) -> Option<Plain> {
    let (mut snake, mut boxes, mut food, ending) = before.clone();
    let ground = |(x, y): Place| board.ground(tanchi::Cell::new(x as u8, y as u8));
    let next = |(x, y): Place| (x + i32::from(way.offset().0), y + i32::from(way.offset().1));
    let below = |(x, y): Place| (x, y + 1);
    let ahead = next(snake[0]);
    let beyond =
        std::iter::successors(Some(ahead), |&at| Some(next(at))).find(|at| !boxes.contains(at))?;
    let is_blocked = ground(beyond) != Ground::Air || snake.contains(&beyond);
    if ending.is_some() || is_blocked || (beyond != ahead && food.contains(&beyond)) {
        return None;
    }
    if boxes.remove(&ahead) {
        boxes.insert(beyond);
    }
    snake.insert(0, ahead);
    if !food.remove(&ahead) {
        snake.pop();
    }
    let ending = loop {
        if food.is_empty() && snake[0] == (board.exit().x.into(), board.exit().y.into()) {
            break Some(Ending::Won);
        }
        let mut held = BTreeSet::new();
        for _ in 0..=boxes.len() + 1 {
            let holds = |held: &BTreeSet<_>, at| {
                ground(at) == Ground::Rock || food.contains(&at) || held.contains(&at)
            };
            if snake.iter().any(|&at| holds(&held, below(at))) {
                held.extend(&snake);
            }
            for &at in &boxes {
                if holds(&held, below(at)) || ground(below(at)) == Ground::Spikes {
                    held.insert(at);
                }
            }
        }
        if held.len() == snake.len() + boxes.len() {
            break None;
        }
        let fall = |&at: &Place| if held.contains(&at) { at } else { below(at) };
        snake = snake.iter().map(fall).collect();
        boxes = boxes.iter().map(fall).filter(|&at| ground(at) != Ground::Outside).collect();
        let deaths = [(Ground::Spikes, Cause::Spikes), (Ground::Outside, Cause::Fall)];
        if let Some(&(_, cause)) =
            deaths.iter().find(|death| snake.iter().any(|&at| ground(at) == death.0))
        {
            break Some(Ending::Lost(cause));
        }
    };
    Some((snake, boxes, food, ending))
}

fn fewest_moves(puzzle: &Puzzle, from: &Position) -> Option<usize> {
    let (mut seen, mut layer) = (HashSet::from([from.clone()]), vec![from.clone()]);
    for moves in 0.. {
        if layer.is_empty() || layer.iter().any(|at| at.ending() == Some(Ending::Won)) {
            return (!layer.is_empty()).then_some(moves);
        }
        let tries = layer.iter().flat_map(|at| Direction::ALL.map(|way| (at.clone(), way)));
        let next = tries.filter_map(|(mut at, way)| at.play(&puzzle.board, way).then_some(at));
        layer = next.filter(|at| seen.insert(at.clone())).collect();
    }
    None
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_move_does_what_the_rules_say(puzzle in puzzles(), moves in moves()) {
        let mut position = puzzle.start.clone();
        for way in moves {
            let (before, mut next) = (plain(&puzzle, &position), position.clone());
            let after = next.play(&puzzle.board, way).then(|| plain(&puzzle, &next));
            prop_assert_eq!(after, plain_move(&puzzle, &before, way));
            prop_assert!(next.boxes.is_sorted());
            if next.ending().is_none() {
                position = next;
            }
        }
    }

    #[test]
    fn the_solver_agrees_with_a_plain_search(puzzle in puzzles(), moves in moves()) {
        let mut game = Game::of(puzzle, Origin::Map);
        moves.into_iter().take(6).for_each(|way| _ = game.turn(way));
        let solution = game.solve().unwrap();
        prop_assert_eq!(solution.as_ref().map(Vec::len), fewest_moves(game.puzzle(), game.position()));
        if let Some(solution) = solution {
            prop_assert!(solution.into_iter().all(|way| game.turn(way)));
            prop_assert_eq!(game.position().ending(), Some(Ending::Won));
        }
    }

    #[test]
    fn a_search_that_goes_back_in_slices_finds_what_a_new_one_does(puzzle in puzzles(), moves in moves()) {
        let mut game = Game::of(puzzle.clone(), Origin::Map);
        moves.into_iter().for_each(|way| _ = game.turn(way));
        let mut search = Search::new(&puzzle, game.position(), usize::MAX);
        let answer = loop {
            match search.advance(7) {
                Some(Answer::Unsolvable) if game.undo() => search.begin(game.position()),
                Some(answer) => break answer,
                None => {}
            }
        };
        let length = if let Answer::Solved(moves) = answer { Some(moves.len()) } else { None };
        prop_assert_eq!(length, fewest_moves(&puzzle, game.position()));
    }

    #[test]
    fn undo_gives_the_position_before_and_a_code_keeps_all_of_it(puzzle in puzzles(), moves in moves()) {
        let (mut game, mut earlier) = (Game::of(puzzle, Origin::Map), Vec::new());
        for (count, way) in moves.into_iter().enumerate() {
            let before = (game.position().clone(), game.steps());
            if if count % 11 == 10 { game.restart() } else { game.turn(way) } {
                earlier.push(before);
            }
        }
        if game.position().ending() != Some(Ending::Won) {
            game = Game::load(&game.save().unwrap()).unwrap();
        }
        for before in earlier.into_iter().rev() {
            prop_assert!(game.undo());
            prop_assert_eq!((game.position().clone(), game.steps()), before);
        }
        prop_assert!(!game.undo());
    }
}

#[test]
fn the_solver_says_when_it_has_given_up() {
    let puzzle = Puzzle::parse("ex..../x...../..f.f./>>h.../xxxxxx").unwrap();
    let answer = |limit| Search::new(&puzzle, &puzzle.start, limit).finish();
    assert_eq!([answer(50), answer(1_000_000)], [Answer::GaveUp, Answer::Unsolvable]);
}
