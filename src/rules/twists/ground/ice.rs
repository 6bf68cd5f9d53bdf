//! Patches of ice lie on the board. A turn waits until the head is off the ice.

use crate::rules::Direction::{Down, Right};
use crate::rules::twists::{kit::*, mirror};
use std::iter::successors;

const CELLS_A_PATCH: usize = 56;
const SIZES: [(usize, usize); 6] = [(3, 3), (4, 2), (2, 4), (3, 2), (2, 3), (4, 3)];
/// Of so many tries for each patch, the one that fits best is taken.
const TRIES: usize = 4;

pub const TWIST: Definition = Definition {
    lay_out: freeze,
    force: |world, snake| world.board.ice.contains(snake.body.head()).then_some(snake.heading),
    touch: tell_of_sliding,
    digest: breathe_frost,
    ..Definition::new("ice", 12)
};

pub const ICE: ItemDefinition = ItemDefinition {
    is_flat: true,
    is_trap: true,
    unlisted: |board| Some(&board.ice),
    ..ItemDefinition::of(Twist::Ice, Told::WhenNear)
};
pub const SLID: CueDefinition =
    CueDefinition::of(Twist::Ice, 32, Sound::Notes(&[slide([33, 36], 0, 140, 4)]));

/// Two cells from every wall, rock and portal, so that a slide ends with room to turn.
fn thawed_cells(world: &World) -> CellSet {
    let (board, grid) = (&world.board, world.board.grid);
    let mut solid = board.rocks.clone();
    solid.extend(board.items.iter().map(|portal| portal.cell));
    let mut taken = fair::slide_ends(&solid, board).with(&fair::near_heads(world));
    // The map's own ice may end anywhere.
    taken = taken.with(&board.ice.clone().ringed(grid));
    // Ice all the way round a wrapped board would be a slide with no end.
    taken = taken.with(&CellSet::rim(grid));
    if !grid.wrap {
        taken = taken.with(&CellSet::rim(grid).spread(grid));
    }
    let cells = board.free.clone().without(&taken);
    match world.has(Twist::Mirror) {
        true => {
            cells.clone().mirrored(grid).within(&cells).without(&mirror::beside_own_image(grid))
        }
        false => cells,
    }
}

fn patch(world: &mut World, cells: &CellSet) -> Option<CellSet> {
    let (grid, chance) = (world.board.grid, world.chance(Twist::Ice));
    let (corner, (width, height)) =
        (cells.draw(chance)?, SIZES[chance.rand_u32() as usize % SIZES.len()]);
    let line = |from: Cell, way| successors(Some(from), move |&cell| grid.neighbour(cell, way));
    let rectangle = line(corner, Down).take(height).flat_map(|cell| line(cell, Right).take(width));
    Some(CellSet::from_iter(rectangle).within(cells))
}

fn freeze(world: &mut World) {
    if !world.has(Twist::Ice) {
        return;
    }
    let (grid, mut cells) = (world.board.grid, thawed_cells(world));
    let sides = if world.has(Twist::Mirror) { 2 } else { 1 };
    for _ in 0..world.board.floor_area.div_ceil(CELLS_A_PATCH * sides) {
        let tries = (0..TRIES).filter_map(|_| patch(world, &cells));
        let Some(mut patch) = tries.max_by_key(CellSet::count) else { return };
        if sides == 2 {
            patch = patch.clone().mirrored(grid).with(&patch);
        }
        world.board.ice = patch.clone().with(&world.board.ice);
        cells = cells.without(&patch.ringed(grid));
    }
}

/// A boss freezes a patch near it at each of its own meals.
fn breathe_frost(world: &mut World, seat: usize) {
    if world.is_trick(Twist::Ice, seat) {
        let near = CellSet::around(world.board.grid, world.snakes[seat].body.head(), 5);
        let frost = patch(world, &thawed_cells(world).preferring(&near)).unwrap_or_default();
        world.board.ice = frost.with(&world.board.ice);
    }
}

fn tell_of_sliding(world: &mut World) {
    for index in 0..world.snakes.len() {
        let (snake, ice) = (&world.snakes[index], &world.board.ice);
        let head = snake.body.head();
        if snake.stride.is_some() && ice.contains(head) && !ice.contains(snake.body.at(1).cell) {
            world.cue(index, Cue::Slid, head);
        }
    }
}
