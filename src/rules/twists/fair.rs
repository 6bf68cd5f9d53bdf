//! Where things can be put without an ambush, a dead end or a cut in the floor. Each answer is a
//! set of cells, found in a few passes over the rows; where it is empty, the thing is left out.

use super::{Twist, mirror};
use crate::rules::{Board, Cell, CellSet, Direction, Food, World};

const SAFE_STEPS: u32 = 2;
const SAFE_AHEAD: usize = 3;

/// The cells within two steps of a head and the three ahead of it, with portals and without.
pub fn near_heads(world: &World) -> CellSet {
    let (board, mut near) = (&world.board, CellSet::EMPTY);
    for snake in world.snakes.iter().filter(|snake| snake.is_alive()) {
        add_within(board, snake.body.head(), SAFE_STEPS, &mut near);
        let (mut straight, mut warped) = (Some(snake.body.head()), Some(snake.body.head()));
        for _ in 0..SAFE_AHEAD {
            straight = straight.and_then(|cell| board.grid.neighbour(cell, snake.heading));
            warped = warped.and_then(|cell| board.next(cell, snake.heading));
            near.extend(straight.into_iter().chain(warped));
        }
    }
    near
}

fn add_within(board: &Board, cell: Cell, steps: u32, cells: &mut CellSet) {
    cells.insert(cell);
    for way in Direction::ALL.into_iter().filter(|_| steps > 0) {
        let (beside, beyond) = (board.grid.neighbour(cell, way), board.next(cell, way));
        for next in beside.into_iter().chain(beyond.filter(|_| beyond != beside)) {
            add_within(board, next, steps - 1, cells);
        }
    }
}

/// What is in one snake's way is in its mirror's too.
fn both_sides(world: &World, cells: CellSet) -> CellSet {
    let has_mirror = world.has(Twist::Mirror);
    if has_mirror { cells.clone().mirrored(world.board.grid).with(&cells) } else { cells }
}

/// What is in the way and does not go by itself, but for anything on one cell.
pub fn lasting(world: &World, except: Option<Cell>) -> CellSet {
    let (board, mut cells) = (&world.board, world.board.rocks.clone());
    let items = board.items.iter().filter(|item| item.kind.is_lasting()).map(|item| item.cell);
    let shelled = board.food.iter().filter(|food| food.shells.is_some()).map(|food| food.cell);
    cells.extend(items.chain(shelled).filter(|&cell| Some(cell) != except));
    cells.extend(mirror::pivot(board.grid).filter(|_| world.has(Twist::Mirror)));
    both_sides(world, cells)
}

/// The cells that a slide over ice at these would end on, or end facing.
pub fn slide_ends(ice: &CellSet, board: &Board) -> CellSet {
    let grid = board.grid;
    let across = ice.clone().widened(grid).widened(grid);
    across.with(&ice.clone().heightened(grid).heightened(grid)).with(&ice.clone().ringed(grid))
}

pub fn flat_items(board: &Board) -> CellSet {
    board.items.iter().filter(|item| item.kind.is_ground()).map(|item| item.cell).collect()
}

/// Where something solid can stand: away from heads, with open floor all round it. That ring is
/// a way past on either side, so nothing is cut off.
pub fn roomy(world: &World) -> CellSet {
    roomy_but_for(world, None)
}

fn roomy_but_for(world: &World, except: Option<Cell>) -> CellSet {
    let (board, grid) = (&world.board, world.board.grid);
    let mut taken = lasting(world, except).with(&flat_items(board)).ringed(grid);
    if !board.ice.is_empty() {
        taken = taken.with(&slide_ends(&board.ice, board));
    }
    if world.has(Twist::Mirror) {
        taken = taken.with(&mirror::beside_own_image(grid));
    } else if !grid.wrap {
        taken = taken.with(&CellSet::rim(grid));
    }
    let cells = board.free.clone().without(&taken).without(&near_heads(world));
    // It bars its image too, where a food or a key would be out of reach.
    if world.has(Twist::Mirror) { cells.clone().mirrored(grid).within(&cells) } else { cells }
}

/// The cell that a food fell on if that is roomy, or else a roomy one, if there is any.
pub fn make_room(world: &mut World, twist: Twist, cell: Cell) -> Cell {
    let roomy = roomy(world);
    if roomy.contains(cell) { cell } else { roomy.draw(world.chance(twist)).unwrap_or(cell) }
}

/// The free cells that a head can enter without its mirror hitting something that lasts.
pub fn enterable(world: &World) -> CellSet {
    world.board.free.clone().without(&lasting(world, None))
}

/// Where something harmless can lie: hiding nothing, and not entered by surprise.
pub fn open(world: &World) -> CellSet {
    enterable(world).without(&flat_items(&world.board)).without(&near_heads(world))
}

/// A cell, and with `mirror` its image.
pub fn with_image(world: &World, cell: Cell) -> CellSet {
    both_sides(world, CellSet::from_iter([cell]))
}

/// Where a food can move to. One with a shell is deadly, and goes only where it could appear.
pub fn landings(world: &World, food: &Food) -> CellSet {
    match food.shells {
        Some(_) => roomy_but_for(world, Some(food.cell)),
        None => world.board.free.clone(),
    }
}

/// The cells from `least` to `most` steps away from one.
pub fn band(board: &Board, cell: Cell, least: u32, most: u32) -> CellSet {
    CellSet::around(board.grid, cell, most).without(&CellSet::around(board.grid, cell, least - 1))
}
