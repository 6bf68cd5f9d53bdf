//! Puzzles as the text that people type.

use crate::{Board, Ground, Position, Puzzle};
use tanchi::rules::map::{HEADS, MAX_CHARACTERS, Symbol, space_for_floor, symbol};
use tanchi::rules::{Grid, Tile};
use tanchi::{Cell, Direction, MapError, MapProblem};

/// The one plain spelling of each sign.
pub const SIGNS: [u8; 11] = *b".xfesoh^>v<";

/// A map's plain signs, in reading order. They need not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signs {
    pub grid: Grid,
    pub signs: Vec<u8>,
}

/// The plain spelling of a sign, in either case and width.
pub fn plain(character: char) -> Option<u8> {
    const TO_FULL_WIDTH: u32 = 'ａ' as u32 - 'a' as u32;
    let sign = match symbol(character) {
        Symbol::Tile(tile @ (Tile::Floor | Tile::Rock | Tile::Food)) => tile.sign() as u32,
        Symbol::Head(way) => HEADS[way as usize] as u32,
        _ if matches!(character, 'Ａ'..='ｚ') => character as u32 - TO_FULL_WIDTH,
        _ => character as u32,
    };
    u8::try_from(sign).ok().map(|sign| sign.to_ascii_lowercase()).filter(|s| SIGNS.contains(s))
}

impl Signs {
    /// An ellipsis must have been spelled out.
    fn read(text: &str) -> Result<Self, MapError> {
        let (mut signs, mut cols, mut at) = (Vec::new(), None, Cell::default());
        for character in text.chars().chain(['/']) {
            match (symbol(character), plain(character)) {
                (Symbol::Space, _) => {}
                (Symbol::RowEnd, _) if at.x == 0 => {}
                (Symbol::RowEnd, _) if *cols.get_or_insert(at.x) == at.x => {
                    at = Cell::new(0, at.y + 1);
                }
                (Symbol::RowEnd, _) => return Err(MapProblem::Uneven.at(at)),
                (_, None) => return Err(MapProblem::PuzzleCharacter(character).at(at)),
                _ if cols == Some(at.x) => return Err(MapProblem::Uneven.at(at)),
                _ if at.x.max(at.y) == Grid::MAX_SIDE => return Err(MapProblem::Size.at(at)),
                (_, Some(sign)) => {
                    signs.push(sign);
                    at.x += 1;
                }
            }
        }
        let grid = Grid { cols: cols.unwrap_or(0), rows: at.y, wrap: false };
        if grid.cols.min(grid.rows) < Grid::MIN_SIDE {
            return Err(MapProblem::Size.at(Cell::default()));
        }
        Ok(Self { grid, signs })
    }

    /// Any rectangle of signs, whether or not it is a puzzle.
    pub fn parse(text: &str) -> Result<Self, MapError> {
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(MapProblem::TooLong.at(Cell::default()));
        }
        // An ellipsis is what an editor has made of three dots, or else a Chinese keyboard's `^`,
        // which comes doubled. The lengths of the rows tell which.
        let spelled = |pair, single| Self::read(&text.replace("……", pair).replace('…', single));
        let signs = spelled("......", "...").or_else(|error| spelled("^", "^").map_err(|_| error));
        signs.map_err(|error| match error.problem {
            MapProblem::Uneven | MapProblem::Size => space_for_floor(text).unwrap_or(error),
            _ => error,
        })
    }

    /// On one line.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for row in self.signs.chunks(self.grid.cols.into()) {
            text.extend((!text.is_empty()).then_some('/'));
            text.extend(row.iter().copied().map(char::from));
        }
        text
    }

    fn cells_of(&self, wanted: &[u8]) -> Vec<Cell> {
        let cells = self.grid.cells().zip(&self.signs);
        cells.filter(|(_, sign)| wanted.contains(sign)).map(|(cell, _)| cell).collect()
    }

    /// From the head, for as long as a segment points at the last.
    fn snake_from(&self, head: Cell) -> Vec<Cell> {
        let behind = |cell| {
            Direction::ALL.into_iter().find_map(|way| {
                let segment = self.grid.neighbour_within(cell, way.opposite())?;
                (self.signs[self.grid.index(segment)] == HEADS[way as usize] as u8)
                    .then_some(segment)
            })
        };
        std::iter::successors(Some(head), |&cell| behind(cell)).collect()
    }

    /// The puzzle, or else every flaw of the first kind that it has.
    pub fn puzzle(&self) -> Result<Puzzle, Vec<MapError>> {
        let refuse = |problem: MapProblem, cells: &[Cell]| match cells {
            [] => Ok(()),
            _ => Err(cells.iter().map(|&cell| problem.at(cell)).collect::<Vec<_>>()),
        };
        let only = |sign, missing: MapProblem, second| match &self.cells_of(&[sign])[..] {
            [] => Err(vec![missing.at(Cell::default())]),
            [first, others @ ..] => refuse(second, others).map(|()| *first),
        };
        let head = only(b'h', MapProblem::NoPuzzleHead, MapProblem::SecondPuzzleHead)?;
        let snake = self.snake_from(head);
        let mut loose = self.cells_of(b"^>v<");
        loose.retain(|cell| !snake.contains(cell));
        refuse(MapProblem::LooseBody, &loose)?;
        refuse(MapProblem::NoBody, if snake.len() == 1 { &snake } else { &[] })?;
        let exit = only(b'e', MapProblem::NoExit, MapProblem::SecondExit)?;

        let mut board = Board::empty(self.grid);
        board.exit = board.spot(exit);
        for (sign, ground) in [(b'x', Ground::Rock), (b's', Ground::Spikes)] {
            self.cells_of(&[sign]).into_iter().for_each(|cell| board.set(cell, ground));
        }
        let [snake, boxes, food] = [snake, self.cells_of(b"o"), self.cells_of(b"f")]
            .map(|cells| cells.into_iter().map(|cell| board.spot(cell)).collect());
        let start = Position { snake, boxes, food, ending: None };
        refuse(MapProblem::Unsupported, &start.unsupported(&board))?;
        Ok(Puzzle { board, start })
    }
}

impl Position {
    /// The map that has this position. The snake or a box may hide the exit, or spikes.
    pub fn signs(&self, board: &Board) -> Signs {
        let grid = board.grid();
        let mut signs = vec![b'.'; grid.area()];
        let mut put = |cell: Cell, sign| {
            signs.get_mut(grid.index(cell)).into_iter().for_each(|place| *place = sign);
        };
        board.cells_of(Ground::Rock).for_each(|cell| put(cell, b'x'));
        board.cells_of(Ground::Spikes).for_each(|cell| put(cell, b's'));
        put(board.exit(), b'e');
        self.food.iter().for_each(|&spot| put(board.cell(spot), b'f'));
        self.boxes.iter().for_each(|&spot| put(board.cell(spot), b'o'));
        put(board.cell(self.snake[0]), b'h');
        for pair in self.snake.windows(2) {
            put(board.cell(pair[1]), HEADS[board.way(pair[1], pair[0]) as usize] as u8);
        }
        Signs { grid, signs }
    }
}

impl Puzzle {
    pub fn parse(text: &str) -> Result<Self, MapError> {
        Signs::parse(text)?.puzzle().map_err(|flaws| flaws[0])
    }

    /// Its one plain spelling, on one line.
    pub fn text(&self) -> String {
        self.start.signs(&self.board).text()
    }
}
