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
pub fn both_sides(world: &World, cells: CellSet) -> CellSet {
    let has_mirror = world.has(Twist::Mirror);
    if has_mirror { cells.clone().mirrored(world.board.grid).with(&cells) } else { cells }
}

/// What is in the way and does not go by itself, but for anything on one cell.
pub fn lasting(world: &World, except: Option<Cell>) -> CellSet {
    let mut cells = standing(world, except);
    cells.extend(shelled(&world.board).filter(|&cell| Some(cell) != except));
    both_sides(world, cells)
}

/// The same without the shells, which can move, and on one side only.
fn standing(world: &World, except: Option<Cell>) -> CellSet {
    let (board, mut cells) = (&world.board, world.board.rocks.clone());
    let items = board.items.iter().filter(|item| item.kind.is_lasting()).map(|item| item.cell);
    cells.extend(items.filter(|&cell| Some(cell) != except));
    cells.extend(mirror::pivot(board.grid).filter(|_| world.has(Twist::Mirror)));
    board.memory.tide.with_lost(cells)
}

fn shelled(board: &Board) -> impl Iterator<Item = Cell> {
    board.food.active().filter_map(|(_, food)| food.shells.map(|_| food.cell))
}

/// The cells that a slide over ice at these would end on, or end facing.
pub fn slide_ends(ice: &CellSet, board: &Board) -> CellSet {
    let grid = board.grid;
    let across = ice.clone().widened(grid).widened(grid);
    across.with(&ice.clone().heightened(grid).heightened(grid)).with(&ice.clone().ringed(grid))
}

pub fn flat_items(board: &Board) -> CellSet {
    board.items.iter().filter(|item| item.kind.is_flat()).map(|item| item.cell).collect()
}

/// Where something solid can stand: away from heads, with open floor all round it. That ring is
/// a way past on either side, so nothing is cut off.
pub fn roomy(world: &World) -> CellSet {
    roomy_but_for(world, None)
}

fn roomy_but_for(world: &World, except: Option<Cell>) -> CellSet {
    let cells = world.board.free.clone().without(&cramped(world, lasting(world, except)));
    // It bars its image too, where a food or a key would be out of reach.
    match world.has(Twist::Mirror) {
        true => cells.clone().mirrored(world.board.grid).within(&cells),
        false => cells,
    }
}

/// Where nothing more may stand, given what is solid already.
fn cramped(world: &World, solid: CellSet) -> CellSet {
    let (board, grid) = (&world.board, world.board.grid);
    let mut taken = solid.with(&flat_items(board)).ringed(grid);
    if !board.ice.is_empty() {
        taken = taken.with(&slide_ends(&board.ice, board));
    }
    if world.has(Twist::Mirror) {
        taken = taken.with(&mirror::beside_own_image(grid));
    } else if !grid.wrap {
        taken = taken.with(&CellSet::rim(grid));
    }
    taken.with(&near_heads(world))
}

/// [`landings`] for many shells that move in one step, with what they share worked out once.
pub struct ShellRoom {
    cramped: CellSet,
    shells: CellSet,
}

impl ShellRoom {
    pub fn new(world: &World) -> Self {
        let cramped = cramped(world, both_sides(world, standing(world, None)));
        Self { cramped, shells: shelled(&world.board).collect() }
    }

    pub fn allows(&self, world: &World, from: Cell, to: Cell) -> bool {
        let grid = world.board.grid;
        let is_roomy = |cell| {
            let is_shell = |other| other != from && self.shells.contains(other);
            world.board.free.contains(cell)
                && !self.cramped.contains(cell)
                && !grid.ring(cell).into_iter().flatten().any(is_shell)
        };
        is_roomy(to) && (!world.has(Twist::Mirror) || is_roomy(grid.image(to)))
    }

    pub fn note_move(&mut self, from: Cell, to: Cell) {
        self.shells.remove(from);
        self.shells.insert(to);
    }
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
