//! The game's own rules, watched for tricks.

use super::{Outcome, Rules, Trick, Tricks};
use crate::{Board, Ending, Ground, Motion, Position, Puzzle};
use tanchi::{Cell, Direction};

/// How far a win looks to a player who does not plan: the food that is left counts for most, and
/// then the distance to the nearest, or to the exit.
pub fn estimate(head: Cell, food: impl Iterator<Item = Cell>, exit: Cell) -> u16 {
    const A_MEAL: u16 = 24;
    let distance = |cell: Cell| u16::from(cell.x.abs_diff(head.x) + cell.y.abs_diff(head.y));
    match food.fold((0, u16::MAX), |(left, least), cell| (left + 1, least.min(distance(cell)))) {
        (0, _) => distance(exit),
        (left, least) => left * A_MEAL + least,
    }
}

impl Rules for Puzzle {
    type Position = Position;

    fn start(&self) -> Position {
        self.start.clone()
    }

    fn play(&self, from: &Position, way: Direction) -> Outcome<Position> {
        let (board, mut to, mut tricks) = (&self.board, from.clone(), Tricks::NONE);
        let mut boxes = from.boxes(board);
        let is_allowed = to.play_watched(board, way, &mut |motion, now| {
            let before = std::mem::replace(&mut boxes, now.boxes(board));
            match motion {
                Motion::Crawl { way, pushed, has_eaten } => {
                    tricks.add_if(Trick::Eat, has_eaten);
                    let push = if way == Direction::Up { Trick::Lift } else { Trick::Push };
                    tricks.add_if(push, pushed > 0);
                    tricks.add_if(Trick::Row, pushed > 1);
                }
                Motion::Fall { has_snake } => {
                    tricks.add_if(Trick::Fall, has_snake);
                    tricks.add_if(Trick::Topple, boxes != before);
                    tricks.add_if(Trick::Discard, boxes.len() < before.len());
                }
            }
        });
        match to.ending() {
            Some(Ending::Won) => {
                let holds = |cell| board.ground(cell) == Ground::Rock || boxes.contains(&cell);
                let is_held = to.snake(board).into_iter().map(below).any(holds);
                tricks.add_if(Trick::Lunge, !is_held && !tricks.has(Trick::Fall));
                tricks.add_if(Trick::Dive, tricks.has(Trick::Fall));
                Outcome::Won(tricks)
            }
            None if is_allowed => {
                tricks.add_if(Trick::Shelve, shelved(board, from) != shelved(board, &to));
                let tricks = with_those_at_rest(tricks, board, &to);
                Outcome::Moved(to, tricks)
            }
            _ => Outcome::Nowhere,
        }
    }

    fn estimate(&self, position: &Position) -> u16 {
        let board = &self.board;
        estimate(position.snake(board)[0], position.food(board).into_iter(), board.exit())
    }
}

fn below(cell: Cell) -> Cell {
    Cell::new(cell.x, cell.y + 1)
}

fn shelved(board: &Board, position: &Position) -> usize {
    let boxes = position.boxes(board).into_iter();
    boxes.filter(|&cell| position.food(board).contains(&below(cell))).count()
}

fn with_those_at_rest(mut tricks: Tricks, board: &Board, position: &Position) -> Tricks {
    let (snake, boxes, food) = (position.snake(board), position.boxes(board), position.food(board));
    let is = |ground, cell| board.ground(cell) == ground;
    let under = || snake.iter().copied().map(below);
    let holds =
        |cell: &Cell| is(Ground::Rock, *cell) || food.contains(cell) || boxes.contains(cell);
    let holders = || under().filter(holds);
    let is_on_boxes = holders().all(|cell| boxes.contains(&cell));
    let (head, has_fallen) = (snake[0], tricks.has(Trick::Fall));
    let is_upright = snake.iter().all(|cell| cell.x == head.x && cell.y >= head.y);
    let is_dangling = under().map(|cell| cell.y).max() > holders().map(|cell| cell.y).max();

    tricks.add_if(Trick::Rear, is_upright && snake.len() > 2);
    tricks.add_if(Trick::Cross, head == board.exit());
    tricks.add_if(Trick::Snag, has_fallen && is_dangling);
    tricks.add_if(Trick::Perch, holders().all(|cell| food.contains(&cell)));
    tricks.add_if(Trick::Undermine, has_fallen && tricks.has(Trick::Eat));
    tricks.add_if(Trick::Span, under().any(|cell| is(Ground::Spikes, cell)));
    tricks.add_if(Trick::Step, is_on_boxes);
    tricks.add_if(Trick::Cap, is_on_boxes && holders().any(|cell| is(Ground::Spikes, below(cell))));
    tricks.add_if(Trick::Carry, boxes.iter().any(|&cell| snake.contains(&below(cell))));
    tricks
}
