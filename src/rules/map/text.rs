//! Maps as the text that people type.

use super::{Map, MapError, MapProblem, Tile};
use crate::rules::{Cell, Direction, Grid};
use std::iter::repeat_n;

pub const MAX_CHARACTERS: usize = 65_536;

/// Clockwise from up.
pub const HEADS: [char; 4] = ['^', '>', 'v', '<'];

pub enum Symbol {
    Tile(Tile),
    Head(Direction),
    RowEnd,
    Space,
    Strange(char),
}

pub fn symbol(character: char) -> Symbol {
    match character {
        '.' | '．' | '。' => Symbol::Tile(Tile::Floor),
        '#' | '＃' | 'x' | 'X' | 'ｘ' | 'Ｘ' => Symbol::Tile(Tile::Rock),
        'f' | 'F' | 'ｆ' | 'Ｆ' => Symbol::Tile(Tile::Food),
        'i' | 'I' | 'ｉ' | 'Ｉ' => Symbol::Tile(Tile::Ice),
        'a' | 'A' | 'ａ' | 'Ａ' => Symbol::Tile(Tile::Portal(1)),
        'b' | 'B' | 'ｂ' | 'Ｂ' => Symbol::Tile(Tile::Portal(2)),
        'c' | 'C' | 'ｃ' | 'Ｃ' => Symbol::Tile(Tile::Portal(3)),
        'e' | 'E' | 'ｅ' | 'Ｅ' => Symbol::Tile(Tile::Exit),
        '>' | '＞' | '》' => Symbol::Head(Direction::Right),
        '<' | '＜' | '《' => Symbol::Head(Direction::Left),
        '^' | '＾' | '…' => Symbol::Head(Direction::Up),
        'v' | 'V' | 'ｖ' | 'Ｖ' => Symbol::Head(Direction::Down),
        '/' | '／' | '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Symbol::RowEnd,
        _ if is_blank(character) => Symbol::Space,
        _ => Symbol::Strange(character),
    }
}

/// An ellipsis is a Chinese keyboard's `^`, which comes doubled, unless the map has a head already.
/// Then it is what an editor has made of three cells of floor.
pub fn symbols(text: &str) -> impl Iterator<Item = Symbol> {
    let is_head = |character| character != '…' && matches!(symbol(character), Symbol::Head(_));
    let (has_head, mut half_ellipsis) = (text.chars().any(is_head), false);
    let spelled_out = move |character| {
        if !matches!(symbol(character), Symbol::Space) {
            half_ellipsis = character == '…' && !half_ellipsis;
        }
        match character {
            '…' if has_head => repeat_n('.', 3),
            '…' => repeat_n(character, half_ellipsis.into()),
            _ => repeat_n(character, 1),
        }
    };
    text.chars().flat_map(spelled_out).map(symbol)
}

impl Tile {
    /// Its one plain spelling.
    pub fn sign(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Rock => 'x',
            Self::Food => 'f',
            Self::Ice => 'i',
            Self::Exit => 'e',
            Self::Portal(pair) => ['a', 'b', 'c'][usize::from(pair) - 1],
        }
    }
}

/// White space, and the invisible marks that editors and chat programs put into text.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}')
}

/// The first space that was meant as floor, in a map that has no floor or lines up with them.
pub fn space_for_floor(text: &str) -> Option<MapError> {
    let is_space = |character| matches!(character, ' ' | '\u{a0}' | '\u{3000}');
    let is_row_end = |character| matches!(symbol(character), Symbol::RowEnd);
    let has_floor =
        text.chars().any(|character| matches!(symbol(character), Symbol::Tile(Tile::Floor)));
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
    #[inline(never)]
    pub fn parse(text: &str, wrap: bool) -> Result<Self, MapError> {
        use MapProblem::{NoRoomBehind, Size, Uneven};
        Self::read(text, wrap).map_err(|error| match error.problem {
            Uneven | Size | NoRoomBehind => space_for_floor(text).unwrap_or(error),
            _ => error,
        })
    }

    fn read(text: &str, wrap: bool) -> Result<Self, MapError> {
        let whole = Cell::default();
        let mut tiles = Vec::new();
        let mut start = None;
        let mut cols = None;
        let mut at = Cell::default();
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(MapProblem::TooLong.at(whole));
        }
        for symbol in symbols(text).chain([Symbol::RowEnd]) {
            match symbol {
                Symbol::Space => {}
                Symbol::Strange(character) => return Err(MapProblem::Character(character).at(at)),
                Symbol::RowEnd if at.x == 0 => {}
                Symbol::RowEnd if *cols.get_or_insert(at.x) == at.x => at = Cell::new(0, at.y + 1),
                Symbol::RowEnd => return Err(MapProblem::Uneven.at(at)),
                _ if cols == Some(at.x) => return Err(MapProblem::Uneven.at(at)),
                _ if at.x.max(at.y) == Grid::MAX_SIDE => return Err(MapProblem::Size.at(at)),
                Symbol::Head(_) if start.is_some() => return Err(MapProblem::SecondHead.at(at)),
                _ => {
                    match symbol {
                        Symbol::Tile(tile) => tiles.push((at, tile)),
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
        let map = Self::bare(grid, head, heading).with(tiles);
        map.check()?;
        Ok(map)
    }

    /// The one plain spelling of this map, on one line.
    #[inline(never)]
    pub fn text(&self) -> String {
        let mut text = String::new();
        for cell in self.grid.cells() {
            if cell.x == 0 && cell.y > 0 {
                text.push('/');
            }
            let head = (cell == self.head).then_some(HEADS[self.heading as usize]);
            text.push(head.unwrap_or(self.tile(cell).sign()));
        }
        text
    }
}
