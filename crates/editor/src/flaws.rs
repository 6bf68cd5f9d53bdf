//! Every cell that keeps a sketch from being played, where the engine names only the first.

use super::sketch::Sketch;
use tanchi::rules::map::{MOST_EXITS, Symbol, symbol};
use tanchi::rules::twists::mirror;
use tanchi::rules::{Cell, CellSet, Direction, Grid, Map, Mode, Tile};

impl Sketch {
    /// Unchecked. What is missing or means nothing counts as floor.
    pub(super) fn to_map(&self, head: Cell, heading: Direction, wrap: bool) -> Map {
        let grid = Grid { wrap, ..self.grid() };
        let tile = |cell| match self.at(cell).map(symbol) {
            Some(Symbol::Tile(tile)) if cell != head => (cell, tile),
            _ => (cell, Tile::Floor),
        };
        Map::bare(grid, head, heading).with(grid.cells().map(tile))
    }

    /// Its strange signs, and the cells by which a row is longer or shorter than the first.
    pub(super) fn misspelt(&self, is_strange: impl Fn(char) -> bool) -> CellSet {
        let is_misspelt = |&cell: &Cell| {
            let is_uneven = self.at(cell).is_some() != self.at(Cell::new(cell.x, 0)).is_some();
            is_uneven || self.at(cell).is_some_and(&is_strange)
        };
        self.grid().cells().filter(is_misspelt).collect()
    }

    /// In reading order. A sketch with no head, or of too few cells, has no cell to blame for that.
    pub fn flaws(&self, wrap: bool, has_mirror: bool) -> Vec<Cell> {
        let grid = self.grid();
        let mut flaws = self.misspelt(|sign| matches!(symbol(sign), Symbol::Strange(_)));
        let portals = (1..=3).map(|pair| self.cells_of(Tile::Portal(pair).sign()));
        let unpaired: Vec<Cell> = portals.filter(|ends| ends.len() != 2).flatten().collect();
        flaws.extend(unpaired.iter().copied());
        flaws.extend(self.cells_of(Tile::Exit.sign()).into_iter().skip(MOST_EXITS));
        match self.heads()[..] {
            [(head, heading)] if grid.cols.min(grid.rows) >= Grid::MIN_SIDE => {
                let map = self.to_map(head, heading, wrap);
                flaws.extend((!map.has_room_behind()).then_some(head));
                // Where half a pair will lead is not known yet.
                if unpaired.is_empty() {
                    flaws.extend(map.unreachable_floor().cells());
                }
                if has_mirror && flaws.is_empty() {
                    flaws.extend(in_the_mirror_s_way(&map));
                }
            }
            [_] => {}
            ref heads => flaws.extend(heads.iter().map(|head| head.0)),
        }
        flaws.cells().collect()
    }
}

/// What has no like opposite it, or else the head.
fn in_the_mirror_s_way(map: &Map) -> Vec<Cell> {
    if mirror::has_room(map, Mode::Classic.preset().rules.length) {
        return Vec::new();
    }
    let opposite = |cell| map.tile(map.grid.image(cell));
    let ends = &map.fittings().portals;
    let is_odd = |&cell: &Cell| match map.tile(cell) {
        Tile::Floor | Tile::Food | Tile::Exit => false,
        Tile::Portal(pair) => {
            let mut own = ends.iter().filter(|end| end.1 == pair);
            !matches!(opposite(cell), Tile::Portal(_))
                || own.any(|end| opposite(end.0) != opposite(cell))
        }
        tile => opposite(cell) != tile,
    };
    let odd: Vec<Cell> = map.grid.cells().filter(is_odd).collect();
    if odd.is_empty() { vec![map.head] } else { odd }
}
