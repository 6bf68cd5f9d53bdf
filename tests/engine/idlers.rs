//! Snakes that make no attempt to win, and only wait for the other to fail.

use super::{Nearness, plain_way};
use tanchi::{Direction, Game};

#[derive(Clone, Copy, Debug)]
pub enum Habit {
    /// Goes round a square of 2, 3 or 4 cells a side.
    Spinner,
    /// Goes round the edge of the board.
    WallHugger,
    /// Eats one to eight foods, and then follows its tail.
    TailChaser,
}

pub const HABITS: [Habit; 3] = [Habit::Spinner, Habit::WallHugger, Habit::TailChaser];

/// The seed decides which way round it goes, how widely, and when and so where it begins.
pub struct Idler {
    seed: u32,
    steps: u32,
}

impl Idler {
    pub fn new(seed: u32) -> Self {
        Self { seed, steps: 0 }
    }

    /// It leaves its habit only for a step that would be fatal at once.
    pub fn way(&mut self, game: &Game, seat: usize, habit: Habit) -> Direction {
        let snake = game.snakes().nth(seat).unwrap();
        let (head, heading) = (snake.cells[0], snake.heading);
        let (quarters, variant) = (1 + 2 * (self.seed as usize % 2), self.seed / 2);
        let (turn, other_turn) = (heading.rotated(quarters), heading.rotated(4 - quarters));
        let delay = [0, 1, 3, 6, 12, 20, 35][variant as usize % 7];
        self.steps += 1;
        let mut ways = [heading, turn, other_turn];
        match habit {
            Habit::Spinner if self.steps > delay => {
                if self.steps.is_multiple_of([1, 1, 2, 3][variant as usize % 4]) {
                    ways.swap(0, 1);
                }
            }
            Habit::WallHugger if self.steps > delay => {
                let is_inland = |way| {
                    let cell = game.leads_to(head, way).unwrap_or(head);
                    (1..game.cols() - 1).contains(&cell.x) && (1..game.rows() - 1).contains(&cell.y)
                };
                ways.sort_by_key(|&way| is_inland(way));
            }
            Habit::TailChaser if snake.cells.len() as u32 > 3 + variant % 8 => {
                let tail = snake.cells[snake.cells.len() - 1];
                let to_tail = |way| {
                    let cell = game.leads_to(head, way)?;
                    Some(cell.x.abs_diff(tail.x) + cell.y.abs_diff(tail.y))
                };
                ways = [turn, heading, other_turn];
                ways.sort_by_key(|&way| to_tail(way));
            }
            _ => return plain_way(game, seat, Nearness::ByPath),
        }
        ways.into_iter().find(|&way| game.danger(way, seat).is_none()).unwrap_or(heading)
    }
}
