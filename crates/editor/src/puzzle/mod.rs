//! A puzzle in the making. Its snake is drawn whole, and its board stands on its lowest row.

mod binding;
mod snake;

#[cfg(test)]
mod tests;

pub use binding::Solution;

use crate::sketch::{FLOOR, Sketch};
use crate::{Brush, Stroke};
use snake::is_of_a_snake;
use tanchi::rules::{Cell, CellSet};
use tanchi::{MapError, MapProblem};
use tanchi_puzzle::text::{Signs, plain};

const ROCK: char = 'x';
const EXIT: char = 'e';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleSketch(pub Sketch);

impl PuzzleSketch {
    /// Fails only for a text that has no cells, or too many to show.
    pub fn read(text: &str) -> Result<Self, MapError> {
        let mut sketch = match Signs::parse(text) {
            Ok(signs) => Sketch::read_despite(&signs.text(), None)?,
            Err(error) => Sketch::read_despite(text, Some(error))?,
        };
        for cell in sketch.grid().cells() {
            if let Some(sign) = sketch.at(cell).and_then(plain) {
                sketch.put(cell, sign.into());
            }
        }
        Ok(Self(sketch))
    }

    /// Whether a map that came with no mode is more likely a puzzle than a level, or some words.
    pub fn is_likely(&self) -> bool {
        let Self(sketch) = self;
        let signs: Vec<char> = sketch.grid().cells().filter_map(|cell| sketch.at(cell)).collect();
        let count = |wanted: &str| signs.iter().filter(|&&sign| wanted.contains(sign)).count();
        let clues = [count("h") > 0, count("e") > 0, count("so") > 0, count("^>v<") > 1];
        let has_snake = count("h") > 0 && count("^>v<") > 0;
        let has_ground = sketch.grid().rows > 1 && count(".x") > 1;
        let is_a_map = has_ground && 3 * count(".xfesoh^>v<") >= 2 * signs.len();
        is_a_map && (has_snake || clues.into_iter().filter(|&clue| clue).count() > 1)
    }

    /// Short rows are filled out first. Only its own brush and the eraser change the snake.
    pub fn painted(&self, stroke: &Stroke) -> Self {
        let grid = self.0.grid();
        let sketch = self.0.fitted(grid.cols, grid.rows);
        let path = stroke.path_on(grid);
        let Some(&last) = path.last() else { return Self(sketch) };
        let snake: CellSet = self.snake().into_iter().collect();
        Self(match stroke.brush {
            Brush::Snake => return Self(sketch).with_snake(&path),
            Brush::Rock => sketch.filled(stroke, ROCK, &snake),
            Brush::Food => sketch.filled(stroke, 'f', &snake),
            Brush::Spikes => sketch.filled(stroke, 's', &snake),
            Brush::Box => sketch.filled(stroke, 'o', &snake),
            Brush::Floor => sketch.filled(stroke, FLOOR, &CellSet::default()),
            Brush::Exit if !snake.contains(last) => {
                let mut moved = sketch.without(|sign| sign == EXIT);
                moved.put(last, EXIT);
                moved
            }
            Brush::Exit | Brush::Ice | Brush::Portal => sketch,
        })
    }

    /// With nothing on it but the snake, the rock that it lies on, and the exit.
    pub fn cleared(&self) -> Self {
        let grid = self.0.grid();
        let mut bare = self.0.fitted(grid.cols, grid.rows).without(|sign| sign != EXIT);
        for cell in self.snake() {
            bare.put(cell, self.0.at(cell).unwrap_or(FLOOR));
            let below = Cell::new(cell.x, cell.y + 1);
            if self.0.at(below) == Some(ROCK) {
                bare.put(below, ROCK);
            }
        }
        Self(bare)
    }

    /// As a level is, except that rows come and go at the top, where the sky is. A snake or an
    /// exit that was cut off stays away once another has been drawn.
    pub fn resized(&self, cols: u8, rows: u8, sheet: &Self) -> (Sketch, Option<Sketch>) {
        let (shown, sheet) = (self.0.upside_down(), sheet.0.upside_down());
        let is_redrawn = |is_of_it: fn(char) -> bool| {
            let own = |sketch: &Sketch, cell| sketch.at(cell).filter(|&sign| is_of_it(sign));
            shown.grid().cells().any(|cell| own(&shown, cell) != own(&sheet, cell))
        };
        let (has_snake, has_exit) = (is_redrawn(is_of_a_snake), is_redrawn(|sign| sign == EXIT));
        let sheet =
            sheet.without(|sign| (has_snake && is_of_a_snake(sign)) || (has_exit && sign == EXIT));
        let (map, sheet) = shown.resized_over(cols, rows, &sheet);
        (map.upside_down(), sheet.map(|whole| whole.upside_down()))
    }

    /// In reading order. What is missing has no cell to blame.
    pub fn flaws(&self) -> Vec<Cell> {
        let mut flaws = self.0.misspelt(|sign| plain(sign).is_none());
        let errors = Signs::parse(&self.0.to_string()).ok().and_then(|signs| signs.puzzle().err());
        for MapError { problem, row, column, .. } in errors.unwrap_or_default() {
            if !matches!(problem, MapProblem::NoPuzzleHead | MapProblem::NoExit) {
                flaws.extend([Cell::new(column as u8 - 1, row as u8 - 1)]);
            }
        }
        flaws.cells().collect()
    }
}
