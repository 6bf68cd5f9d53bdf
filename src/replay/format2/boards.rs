//! The game field of a stage, a quest, or a classic game whose map has more than rocks. It holds
//! the whole board, so that a code owes nothing to the stages of the release that opens it.

use super::CodeError::{self, Damaged, Newer};
use super::multiplayer::RULES;
use crate::replay::bits::{Reader, Writer};
use crate::rules::{Cell, Date, Direction, Grid, Map, Mode, STAGES, Seats, Setup, Stage, Tile};

const ROWS: [(u32, Mode); 3] = [(11, Mode::Journey), (12, Mode::Quest), (13, Mode::Classic)];

/// A cell is so many ones as its place here, and then a zero unless it is the last.
const TILES: [Tile; 7] = [
    Tile::Floor,
    Tile::Rock,
    Tile::Food,
    Tile::Ice,
    Tile::Portal(1),
    Tile::Portal(2),
    Tile::Portal(3),
];

/// The width of each field after the seed, and the least and the most that it may hold: the level,
/// wrap, foods, columns, rows, the head's x and y, and its heading.
const FIELDS: [(u32, u32, u32); 8] =
    [(4, 1, 9), (1, 0, 1), (3, 1, 5), (7, 4, 64), (7, 4, 64), (6, 0, 63), (6, 0, 63), (2, 0, 3)];

pub fn mode_of(number: u32) -> Option<Mode> {
    ROWS.iter().find(|row| row.0 == number).map(|row| row.1)
}

/// `None` if no row has these rules.
pub fn write(out: &mut Writer, setup: &Setup, seed: u32) -> Option<()> {
    out.number(ROWS.iter().find(|row| row.1 == setup.mode && setup.rules == RULES)?.0);
    out.bits(32, seed);
    let Map { grid: Grid { cols, rows, wrap }, head, heading, .. } = setup.map;
    let values =
        [setup.level?, wrap.into(), setup.foods, cols, rows, head.x, head.y, heading as u8];
    super::write_fields(out, FIELDS, values);
    for tile in setup.map.grid.cells().map(|cell| setup.map.tile(cell)) {
        let ones = TILES.iter().position(|&known| known == tile)?;
        (0..TILES.len() - 1).take(ones + 1).for_each(|bit| out.bits(1, (bit < ones).into()));
    }
    if let Some(Stage { number, par }) = setup.stage {
        par.into_iter().for_each(|seconds| out.bits(12, seconds.into()));
        match number {
            Some(number) => out.number(number.into()),
            None => out.bits(32, setup.date?.number()),
        }
    }
    Some(())
}

/// What follows the mode's number.
pub fn read(input: &mut Reader, mode: Mode) -> Result<(Setup, u32), CodeError> {
    let (setup, seed) = read_unchecked(input, mode).ok_or(Damaged)?;
    match setup.stage.and_then(|stage| stage.number) {
        Some(0) => Err(Damaged),
        Some(number) if number > STAGES => Err(Newer),
        // Each game has one code, and that of a map with only rocks is shorter.
        _ if mode == Mode::Classic && setup.map.fittings.is_none() => Err(Damaged),
        _ => Ok((setup, seed)),
    }
}

fn read_unchecked(input: &mut Reader, mode: Mode) -> Option<(Setup, u32)> {
    let seed = input.bits(32)?;
    let [level, wrap, foods, cols, rows, x, y, heading] = super::read_fields(input, FIELDS)?;
    let (grid, head) = (Grid { cols, rows, wrap: wrap == 1 }, Cell::new(x, y));
    let tiles = grid.cells().map(|cell| Some((cell, read_tile(input)?)));
    let map = Map::bare(grid, head, Direction::Up.rotated(heading.into()));
    let map = map.with(tiles.collect::<Option<Vec<_>>>()?);
    if x >= cols || y >= rows || map.tile(head) != Tile::Floor || map.check().is_err() {
        return None;
    }
    let (mut stage, mut date) = (None, None);
    if mode != Mode::Classic {
        let (par, mut number) = ([input.bits(12)? as u16, input.bits(12)? as u16], None);
        match mode {
            Mode::Journey => number = Some(u8::try_from(input.number()?).unwrap_or(u8::MAX)),
            _ => date = Some(Date::from_number(input.bits(32)?)?),
        }
        stage = Some(Stage { number, par });
    }
    let (level, seats) = (Some(level), Seats::ALONE);
    Some((Setup { mode, rules: RULES, level, foods, map, date, seats, stage }, seed))
}

fn read_tile(input: &mut Reader) -> Option<Tile> {
    let mut ones = 0;
    while ones < TILES.len() - 1 && input.bits(1)? == 1 {
        ones += 1;
    }
    Some(TILES[ones])
}
