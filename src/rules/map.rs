//! Maps: rocks and a start, read from text that people type.

use super::{Cell, CellSet, Direction, Grid};

const MAX_CHARACTERS: usize = 65_536;
const START_LENGTH: u32 = 3;

/// Why a map was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapProblem {
    /// More than 65,536 characters of text.
    TooLong,
    /// A character that means nothing in a map.
    Character(char),
    /// A row that is not as long as the first.
    Uneven,
    /// Fewer than 4 or more than 64 cells one way.
    Size,
    /// No head.
    NoHead,
    /// More than one head.
    SecondHead,
    /// The two cells behind the head are not floor.
    NoRoomBehind,
    /// A floor cell that the head cannot reach.
    Unreachable,
    /// The snake covers all of the floor.
    NoRoomForFood,
    /// Spaces stand where floor was meant.
    Spaces,
}

/// A problem with a map, and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapError {
    /// What is wrong.
    pub problem: MapProblem,
    /// Counted from 1, leaving out blank lines. 1 for a problem of the whole map.
    pub row: u32,
    /// Counted in cells from 1. 1 for a problem of the whole map.
    pub column: u32,
}

impl MapError {
    /// Whether the row and column point at something, as they do not for the whole map.
    pub(crate) fn has_place(&self) -> bool {
        match self.problem {
            MapProblem::TooLong | MapProblem::NoHead | MapProblem::NoRoomForFood => false,
            MapProblem::Size => (self.row, self.column) != (1, 1),
            _ => true,
        }
    }
}

impl MapProblem {
    fn at(self, cell: Cell) -> MapError {
        MapError { problem: self, row: u32::from(cell.y) + 1, column: u32::from(cell.x) + 1 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub grid: Grid,
    pub rocks: CellSet,
    pub head: Cell,
    pub heading: Direction,
}

enum Symbol {
    Floor,
    Rock,
    Head(Direction),
    RowEnd,
    Space,
}

fn symbol(character: char) -> Option<Symbol> {
    Some(match character {
        '.' | '．' | '。' => Symbol::Floor,
        '#' | '＃' | 'x' | 'X' => Symbol::Rock,
        '>' | '＞' | '》' => Symbol::Head(Direction::Right),
        '<' | '＜' | '《' => Symbol::Head(Direction::Left),
        '^' | '＾' | '…' => Symbol::Head(Direction::Up),
        'v' | 'V' | 'ｖ' | 'Ｖ' => Symbol::Head(Direction::Down),
        '/' | '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Symbol::RowEnd,
        _ if is_blank(character) => Symbol::Space,
        _ => return None,
    })
}

/// White space, and the invisible marks that editors and chat programs put into text.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}')
}

/// The first space that was meant as floor, in a map that has no floor or lines up with them.
fn space_for_floor(text: &str) -> Option<MapError> {
    let is_space = |character| matches!(character, ' ' | '\u{a0}' | '\u{3000}');
    let is_row_end = |character| matches!(symbol(character), Some(Symbol::RowEnd));
    let has_floor = text.chars().any(|character| matches!(symbol(character), Some(Symbol::Floor)));
    let rows = text.split(is_row_end).map(|row| row.trim_matches(is_blank));
    let rows: Vec<&str> = rows.filter(|row| !row.is_empty()).collect();
    let lines_up = rows.iter().all(|row| row.chars().count() == rows[0].chars().count());
    let has_gaps = |row: &&str| row.contains(is_space);
    // Spaces in every row of a map with floor only keep its cells apart.
    if has_floor && (!lines_up || rows.iter().all(has_gaps)) {
        return None;
    }
    let row = rows.iter().position(has_gaps)?;
    let column = rows[row].chars().position(is_space)?;
    Some(MapError { problem: MapProblem::Spaces, row: row as u32 + 1, column: column as u32 + 1 })
}

impl Map {
    pub fn parse(text: &str, wrap: bool) -> Result<Self, MapError> {
        use MapProblem::{NoRoomBehind, Size, Uneven};
        Self::read(text, wrap).map_err(|error| match error.problem {
            Uneven | Size | NoRoomBehind => space_for_floor(text).unwrap_or(error),
            _ => error,
        })
    }

    fn read(text: &str, wrap: bool) -> Result<Self, MapError> {
        let whole = Cell::default();
        let mut rocks = CellSet::EMPTY;
        let mut start = None;
        let mut cols = None;
        let mut at = Cell::default();
        let mut half_ellipsis = false;
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(MapProblem::TooLong.at(whole));
        }
        for character in text.chars().chain(['\n']) {
            let symbol = symbol(character).ok_or(MapProblem::Character(character).at(at))?;
            if matches!(symbol, Symbol::Space) {
                continue;
            }
            // A Chinese keyboard gives two ellipses for one `^`.
            half_ellipsis = character == '…' && !half_ellipsis;
            if character == '…' && !half_ellipsis {
                continue;
            }
            match symbol {
                Symbol::RowEnd if at.x == 0 => {}
                Symbol::RowEnd if *cols.get_or_insert(at.x) == at.x => at = Cell::new(0, at.y + 1),
                Symbol::RowEnd => return Err(MapProblem::Uneven.at(at)),
                _ if cols == Some(at.x) => return Err(MapProblem::Uneven.at(at)),
                _ if at.x.max(at.y) == Grid::MAX_SIDE => return Err(MapProblem::Size.at(at)),
                Symbol::Head(_) if start.is_some() => return Err(MapProblem::SecondHead.at(at)),
                _ => {
                    match symbol {
                        Symbol::Rock => rocks.insert(at),
                        Symbol::Head(heading) => start = Some((at, heading)),
                        _ => {}
                    }
                    at.x += 1;
                }
            }
        }
        let grid = Grid { cols: cols.unwrap_or(0), rows: at.y, wrap };
        if grid.cols.min(grid.rows) < Grid::MIN_SIDE {
            return Err(MapProblem::Size.at(whole));
        }
        let (head, heading) = start.ok_or(MapProblem::NoHead.at(whole))?;
        let map = Self { grid, rocks, head, heading };
        map.check()?;
        Ok(map)
    }

    /// Whether a game can be played on these rocks from this start.
    pub fn check(&self) -> Result<(), MapError> {
        let walled = Grid { wrap: false, ..self.grid };
        let behind = |cell| {
            walled.neighbour(cell, self.heading.opposite()).filter(|&c| !self.rocks.contains(c))
        };
        behind(self.head).and_then(behind).ok_or(MapProblem::NoRoomBehind.at(self.head))?;

        let mut seen = self.rocks.clone();
        let mut frontier = vec![self.head];
        while let Some(cell) = frontier.pop() {
            if !seen.contains(cell) {
                seen.insert(cell);
                for way in Direction::ALL {
                    frontier.push(self.grid.neighbour(cell, way).unwrap_or(cell));
                }
            }
        }
        if let Some(cell) = self.grid.cells().find(|&cell| !seen.contains(cell)) {
            return Err(MapProblem::Unreachable.at(cell));
        }
        if self.floor_area() <= START_LENGTH as usize {
            return Err(MapProblem::NoRoomForFood.at(self.head));
        }
        Ok(())
    }

    pub fn floor_area(&self) -> usize {
        self.grid.area() - self.rocks.count() as usize
    }

    /// A board without rocks, with the head a quarter of the way along the middle row.
    pub fn open(grid: Grid) -> Self {
        let head = Cell::new((grid.cols / 4).max(2), grid.rows / 2);
        Self { grid, rocks: CellSet::EMPTY, head, heading: Direction::Right }
    }

    pub fn is_open(&self) -> bool {
        *self == Self::open(self.grid)
    }

    /// The one plain spelling of this map, on one line.
    #[cfg(feature = "web")]
    pub fn text(&self) -> String {
        let mut text = String::new();
        for cell in self.grid.cells() {
            if cell.x == 0 && cell.y > 0 {
                text.push('/');
            }
            text.push_str(match self.rocks.contains(cell) {
                true => "x",
                false if cell == self.head => ["^", ">", "v", "<"][self.heading as usize],
                false => ".",
            });
        }
        text
    }
}
