//! A map in the making. It need not be playable, or even a rectangle.

use std::fmt;
use tanchi::rules::map::{HEADS, Symbol, symbols};
use tanchi::rules::{Cell, Direction, Grid, Map, MapError, MapProblem};

pub const FLOOR: char = '.';

/// Rows of signs in their plain spelling. A sign that means nothing stays as it was typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch(Vec<Vec<char>>);

impl Sketch {
    /// Fails only for a text that has no cells, or too many to show.
    pub fn read(text: &str) -> Result<Self, MapError> {
        Self::read_despite(text, Map::parse(text, false).err())
    }

    /// `error` is what the engine has against the text.
    pub(super) fn read_despite(text: &str, error: Option<MapError>) -> Result<Self, MapError> {
        let has_spaces_for_floor = match error {
            Some(error) if error.problem == MapProblem::TooLong => return Err(error),
            Some(error) => error.problem == MapProblem::Spaces,
            None => false,
        };
        let (mut rows, mut row, mut spaces) = (Vec::new(), Vec::new(), 0);
        for symbol in symbols(text).chain([Symbol::RowEnd]) {
            let sign = match symbol {
                Symbol::Space => {
                    spaces += usize::from(has_spaces_for_floor && !row.is_empty());
                    continue;
                }
                Symbol::RowEnd => {
                    rows.extend(Some(std::mem::take(&mut row)).filter(|row| !row.is_empty()));
                    spaces = 0;
                    continue;
                }
                Symbol::Tile(tile) => tile.sign(),
                Symbol::Head(heading) => HEADS[heading as usize],
                Symbol::Strange(sign) => sign,
            };
            row.extend(std::iter::repeat_n(FLOOR, std::mem::take(&mut spaces)).chain([sign]));
            let most = usize::from(Grid::MAX_SIDE);
            if row.len() > most || rows.len() == most {
                let excess = Cell::new((row.len() - 1).min(most) as u8, rows.len() as u8);
                return Err(MapProblem::Size.at(excess));
            }
        }
        if rows.is_empty() { Err(MapProblem::Size.at(Cell::default())) } else { Ok(Self(rows)) }
    }

    /// As wide as its longest row.
    pub fn grid(&self) -> Grid {
        let cols = self.0.iter().map(Vec::len).max().unwrap_or(0);
        Grid { cols: cols as u8, rows: self.0.len() as u8, wrap: false }
    }

    /// Nothing, past the end of a short row.
    pub fn at(&self, cell: Cell) -> Option<char> {
        self.0.get(usize::from(cell.y))?.get(usize::from(cell.x)).copied()
    }

    /// A cell that it does not have is left out.
    pub fn put(&mut self, cell: Cell, sign: char) {
        if self.at(cell).is_some() {
            self.0[usize::from(cell.y)][usize::from(cell.x)] = sign;
        }
    }

    pub fn heading_at(&self, cell: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.at(cell) == Some(HEADS[way as usize]))
    }

    pub fn heads(&self) -> Vec<(Cell, Direction)> {
        self.grid().cells().filter_map(|cell| Some((cell, self.heading_at(cell)?))).collect()
    }

    pub fn cells_of(&self, sign: char) -> Vec<Cell> {
        self.grid().cells().filter(|&cell| self.at(cell) == Some(sign)).collect()
    }

    /// Cut down, or filled out with floor.
    pub fn fitted(&self, cols: u8, rows: u8) -> Self {
        let row = |y| (0..cols).map(|x| self.at(Cell::new(x, y)).unwrap_or(FLOOR)).collect();
        Self((0..rows).map(row).collect())
    }

    /// Its rows in the other order. The signs stay as they are.
    pub fn upside_down(&self) -> Self {
        Self(self.0.iter().rev().cloned().collect())
    }

    /// With nothing on it but its first head.
    pub fn cleared(&self) -> Self {
        let Grid { cols, rows, .. } = self.grid();
        let mut bare = Self::default().fitted(cols, rows);
        if let Some(&(cell, heading)) = self.heads().first() {
            bare.put(cell, HEADS[heading as usize]);
        }
        bare
    }

    /// At another size, and the whole sheet if that has more on it than the new size shows.
    /// `sheet` is the last such, whose cells beyond this sketch come back as it grows.
    pub fn resized(&self, cols: u8, rows: u8, sheet: &Self) -> (Self, Option<Self>) {
        let is_replaced = |sign| HEADS.contains(&sign) && !self.heads().is_empty();
        self.resized_over(cols, rows, &sheet.without(is_replaced))
    }

    pub fn without(&self, is_unwanted: impl Fn(char) -> bool) -> Self {
        let kept = |&sign: &char| if is_unwanted(sign) { FLOOR } else { sign };
        Self(self.0.iter().map(|row| row.iter().map(kept).collect()).collect())
    }

    pub(super) fn resized_over(&self, cols: u8, rows: u8, sheet: &Self) -> (Self, Option<Self>) {
        let mut whole = sheet.fitted(Grid::MAX_SIDE, Grid::MAX_SIDE);
        self.grid().cells().for_each(|cell| whole.put(cell, self.at(cell).unwrap_or(FLOOR)));
        let used = whole.grid().cells().filter(|&cell| whole.at(cell) != Some(FLOOR));
        let (right, bottom) = used.fold((0, 0), |(x, y), cell| (cell.x.max(x), cell.y.max(y)));
        let is_cut = right >= cols || bottom >= rows;
        (whole.fitted(cols, rows), is_cut.then(|| whole.fitted(right + 1, bottom + 1)))
    }
}

/// On one line, as [`Map::text`] writes a map.
impl fmt::Display for Sketch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<String> = self.0.iter().map(String::from_iter).collect();
        formatter.write_str(&rows.join("/"))
    }
}
