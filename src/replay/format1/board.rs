//! A board of the player's choice: open, one of the stages, or cell by cell.

use super::tables::{SHORTEST_SIDE, STAGES, open_board};
use crate::replay::bits::{Reader, Writer};
use crate::rules::{Cell, CellSet, Direction, Grid, Map};

const OPEN_BOARD: u32 = 0;
const OWN_MAP: u32 = 15;

fn stage(kind: u32, wrap: bool) -> Option<Map> {
    Map::parse(STAGES.get(kind as usize - 1)?, wrap).ok()
}

pub fn write(out: &mut Writer, map: &Map) {
    let is_this_map = |&kind: &u32| stage(kind, map.grid.wrap).as_ref() == Some(map);
    let kind = match *map == open_board(map.grid) {
        true => OPEN_BOARD,
        false => (1..=STAGES.len() as u32).find(is_this_map).unwrap_or(OWN_MAP),
    };
    out.bits(4, kind);
    if kind == OPEN_BOARD || kind == OWN_MAP {
        out.bits(6, u32::from(map.grid.cols) - 1);
        out.bits(6, u32::from(map.grid.rows) - 1);
    }
    if kind == OWN_MAP {
        out.bits(6, map.head.x.into());
        out.bits(6, map.head.y.into());
        out.bits(2, map.heading as u32);
        map.grid.cells().for_each(|cell| out.bits(1, map.rocks.contains(cell).into()));
    }
}

pub fn read(input: &mut Reader, wrap: bool) -> Option<Map> {
    let kind = input.bits(4)?;
    if kind != OPEN_BOARD && kind != OWN_MAP {
        return stage(kind, wrap);
    }
    let grid = Grid { cols: input.bits(6)? as u8 + 1, rows: input.bits(6)? as u8 + 1, wrap };
    if grid.cols.min(grid.rows) < SHORTEST_SIDE {
        return None;
    }
    if kind == OPEN_BOARD {
        return Some(open_board(grid));
    }
    let head = Cell::new(input.bits(6)? as u8, input.bits(6)? as u8);
    let heading = Direction::Up.rotated(input.bits(2)? as usize);
    let mut rocks = CellSet::EMPTY;
    for cell in grid.cells() {
        if input.bits(1)? == 1 {
            rocks.insert(cell);
        }
    }
    let is_head_on_floor = head.x < grid.cols && head.y < grid.rows && !rocks.contains(head);
    Some(Map { rocks, ..Map::bare(grid, head, heading) })
        .filter(|map| is_head_on_floor && map.check().is_ok())
}
