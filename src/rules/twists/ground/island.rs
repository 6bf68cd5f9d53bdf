//! What the tide leaves. It keeps every exit and stays in one piece, with no dead ends.

use crate::rules::Goal;
use crate::rules::twists::kit::*;

const LEAST_SIDE: u8 = 5;
/// Where the dead come back, each side has so many cells and one more for each seat.
const LEAST_SIDE_FOR_COMEBACKS: u8 = 8;
const LEAST_CELLS: u32 = 12;

#[derive(Clone, Debug, Hash)]
pub struct Island {
    /// The first and the last of its columns, and of its rows.
    spans: [(u8, u8); 2],
    /// The cells that were no rocks at the start.
    pub ground: CellSet,
    /// Those of them that are left.
    floor: CellSet,
}

impl Island {
    pub fn new(world: &World) -> Self {
        let spans = whole(world.board.grid);
        let ground = CellSet::rectangle(spans).without(&world.board.rocks);
        Self { spans, floor: ground.clone(), ground }
    }

    /// All but its floor and the rocks that stand on it.
    pub fn sea(&self, grid: Grid) -> CellSet {
        let land = CellSet::rectangle(self.spans).without(&self.ground).with(&self.floor);
        CellSet::rectangle(whole(grid)).without(&land)
    }

    /// Less its outermost ring and all that is cut off with that, unless it is small enough.
    pub fn smaller(&self, world: &World) -> Option<Self> {
        let (grid, fittings) = (world.board.grid, world.setup.map.fittings());
        let mirrored = |cells: CellSet| fair::both_sides(world, cells);
        let exits = mirrored(fittings.exits.iter().copied().collect());
        let least = match world.setup.rules.goal {
            Goal::HighestScore { .. } => LEAST_SIDE_FOR_COMEBACKS + world.snakes.len() as u8,
            _ => LEAST_SIDE,
        };
        // It stops a cell short of an exit, so that there is a way round that.
        let spared = exits.clone().ringed(Grid { wrap: false, ..grid });
        let mut next = self.clone();
        for (axis, (first, last)) in next.spans.iter_mut().enumerate() {
            let may_go = |line| spared.cells().all(|cell| [cell.x, cell.y][axis] != line);
            let [from_first, from_last] = [*first, *last].map(|line| u8::from(may_go(line)));
            if *last - *first + 1 >= least + from_first + from_last {
                (*first, *last) = (*first + from_first, *last - from_last);
            }
        }
        let bounds = CellSet::rectangle(next.spans);
        let mut floor = bounds.clone().within(&self.floor);
        // An open field has no dead end, and is in one piece.
        if floor != bounds {
            drop_dead_ends(grid, &mut floor, &exits, &fittings.portals);
            floor = main_piece(grid, floor, &exits, &fittings.portals);
        }
        next.floor = mirrored(floor);
        let has_every_exit = exits.without(&next.floor).is_empty();
        let is_smaller = next.spans != self.spans;
        (is_smaller && has_every_exit && next.floor.count() >= LEAST_CELLS).then_some(next)
    }
}

fn whole(grid: Grid) -> [(u8, u8); 2] {
    [(0, grid.cols - 1), (0, grid.rows - 1)]
}

fn drop_dead_ends(grid: Grid, floor: &mut CellSet, exits: &CellSet, portals: &[(Cell, u8)]) {
    for mut cell in grid.cells() {
        let is_door = |cell| exits.contains(cell) || portals.iter().any(|end| end.0 == cell);
        while floor.contains(cell) && !is_door(cell) {
            let sides = Direction::ALL.map(|way| grid.neighbour(cell, way));
            let mut open = sides.into_iter().flatten().filter(|&side| floor.contains(side));
            let (only, None) = (open.next(), open.next()) else { break };
            floor.remove(cell);
            cell = only.unwrap_or(cell);
        }
    }
}

/// The one with an exit, or else the largest.
fn main_piece(grid: Grid, mut floor: CellSet, exits: &CellSet, portals: &[(Cell, u8)]) -> CellSet {
    let merit = |piece: &CellSet| (piece.clone().within(exits).count(), piece.count());
    let mut best = CellSet::EMPTY;
    while let Some(first) = { floor.cells().next() } {
        let mut front = CellSet::from_iter([first]);
        let mut piece = CellSet::EMPTY;
        while !front.is_empty() {
            for &(cell, pair) in portals {
                let is_reached = |end: &(Cell, u8)| end.1 == pair && front.contains(end.0);
                if floor.contains(cell) && portals.iter().any(is_reached) {
                    front.insert(cell);
                }
            }
            (piece, floor) = (piece.with(&front), floor.without(&front));
            front.flow_into(&mut floor, grid);
        }
        if merit(&piece) > merit(&best) {
            best = piece;
        }
    }
    best
}
