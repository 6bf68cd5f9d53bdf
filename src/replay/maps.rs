//! A board in a code: open, one of the released mazes, or cell by cell.

use super::bits::{Reader, Writer};
use super::released::{maze, open_board};
use crate::rules::{Cell, Direction, Grid, Map, Tile};

// The kinds of board. 1 to 10 are the mazes.
const OPEN: u32 = 0;
const WITH_EXITS: u32 = 13;
const NO_EXITS: u32 = 14;
const ONLY_ROCKS: u32 = 15;

/// A cell is so many ones as its place here, and then a zero unless no later tile is possible.
const TILES: [Tile; 8] = [
    Tile::Floor,
    Tile::Rock,
    Tile::Food,
    Tile::Ice,
    Tile::Portal(1),
    Tile::Portal(2),
    Tile::Portal(3),
    Tile::Exit,
];

pub const TILES_BUT_EXITS: &[Tile] = TILES.split_at(7).0;

fn tiles_of(kind: u32) -> &'static [Tile] {
    match kind {
        ONLY_ROCKS => &TILES[..2],
        NO_EXITS => TILES_BUT_EXITS,
        _ => &TILES,
    }
}

/// The map must not wrap: a code says that once for all its maps.
pub fn write(out: &mut Writer, map: &Map) {
    let kind = match *map == open_board(map.grid) {
        true => OPEN,
        false if !map.fittings().exits.is_empty() => WITH_EXITS,
        false if map.fittings.is_some() => NO_EXITS,
        false => (1..=10).find(|&number| maze(number).as_ref() == Some(map)).unwrap_or(ONLY_ROCKS),
    };
    out.bits(4, kind);
    if kind == OPEN || kind >= WITH_EXITS {
        out.bits(6, u32::from(map.grid.cols) - 1);
        out.bits(6, u32::from(map.grid.rows) - 1);
    }
    if kind >= WITH_EXITS {
        write_cells(out, map, tiles_of(kind));
    }
}

fn write_cells(out: &mut Writer, map: &Map, tiles: &[Tile]) {
    out.bits(6, map.head.x.into());
    out.bits(6, map.head.y.into());
    out.bits(2, map.heading as u32);
    for tile in map.grid.cells().map(|cell| map.tile(cell)) {
        let ones = tiles.iter().take_while(|&&other| other != tile).count();
        (0..tiles.len() - 1).take(ones + 1).for_each(|bit| out.bits(1, (bit < ones).into()));
    }
}

pub fn read(input: &mut Reader) -> Option<Map> {
    let kind = input.bits(4)?;
    if kind != OPEN && kind < WITH_EXITS {
        return maze(kind);
    }
    let grid = Grid { cols: input.bits(6)? as u8 + 1, rows: input.bits(6)? as u8 + 1, wrap: false };
    if kind == OPEN { Some(open_board(grid)) } else { read_cells(input, grid, tiles_of(kind)) }
}

/// The head, and then each cell as one of these tiles.
pub fn read_cells(input: &mut Reader, grid: Grid, tiles: &[Tile]) -> Option<Map> {
    let head = Cell::new(input.bits(6)? as u8, input.bits(6)? as u8);
    let heading = Direction::Up.rotated(input.bits(2)? as usize);
    let mut cells = Vec::new();
    for cell in grid.cells() {
        let mut ones = 0;
        while ones + 1 < tiles.len() && input.bits(1)? == 1 {
            ones += 1;
        }
        cells.push((cell, tiles[ones]));
    }
    Some(Map::bare(grid, head, heading).with(cells))
}
