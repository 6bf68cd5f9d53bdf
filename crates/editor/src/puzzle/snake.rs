//! Laying a puzzle's snake, from its tail to its head.

use super::PuzzleSketch;
use crate::stroke::line;
use tanchi::rules::map::HEADS;
use tanchi::rules::{Cell, Direction};

const HEAD: char = 'h';

pub fn is_of_a_snake(sign: char) -> bool {
    sign == HEAD || HEADS.contains(&sign)
}

fn distance(a: Cell, b: Cell) -> u8 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

/// The head goes to a cell. If that is the snake's own, all that came after it is taken back.
fn lead(snake: &mut Vec<Cell>, cell: Cell) {
    match snake.iter().position(|&own| own == cell) {
        Some(index) => snake.truncate(index + 1),
        None => snake.push(cell),
    }
}

impl PuzzleSketch {
    /// From its tail to the first head, less any piece that does not lead there.
    pub fn snake(&self) -> Vec<Cell> {
        let Self(sketch) = self;
        let grid = sketch.grid();
        let behind = |&cell: &Cell| {
            Direction::ALL.into_iter().find_map(|way| {
                let segment = grid.neighbour_within(cell, way.opposite())?;
                (sketch.heading_at(segment) == Some(way)).then_some(segment)
            })
        };
        let head = sketch.cells_of(HEAD).first().copied();
        let mut snake: Vec<Cell> = std::iter::successors(head, behind).collect();
        snake.reverse();
        snake
    }

    /// A drag lays a new snake, or from the head leads the old one on. A tap beside the head adds
    /// to the snake, one on the snake shortens it, and one elsewhere begins another.
    pub(super) fn with_snake(&self, path: &[Cell]) -> Self {
        let (mut snake, first) = (self.snake(), path[0]);
        let head = snake.last().copied();
        match (path.len(), head.map(|head| distance(head, first))) {
            (1, Some(0)) => snake.truncate(snake.len() - 1),
            (1, Some(1)) | (_, Some(0)) => lead(&mut snake, first),
            (1, _) if snake.contains(&first) => lead(&mut snake, first),
            _ => snake = vec![first],
        }
        for cell in path.windows(2).flat_map(|leg| line(leg[0], leg[1]).skip(1)) {
            // A pointer may cut a corner, which a snake cannot.
            if let Some(&last) = snake.last().filter(|&&last| distance(last, cell) > 1) {
                let corners = [Cell::new(cell.x, last.y), Cell::new(last.x, cell.y)];
                let is_taken = |corner| snake.contains(&corner) || self.0.at(corner) == Some('x');
                let corner = corners[usize::from(is_taken(corners[0]))];
                lead(&mut snake, corner);
            }
            lead(&mut snake, cell);
        }
        let mut sketch = self.0.without(is_of_a_snake);
        let grid = sketch.grid();
        for (index, &cell) in snake.iter().enumerate() {
            let next = snake.get(index + 1).copied();
            let leads_on = |&way: &Direction| grid.neighbour_within(cell, way) == next;
            let way = next.and_then(|_| Direction::ALL.into_iter().find(leads_on));
            sketch.put(cell, way.map_or(HEAD, |way| HEADS[way as usize]));
        }
        Self(sketch)
    }
}
