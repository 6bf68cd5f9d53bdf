//! Where the snakes begin. Each faces a long run that no other snake is on.

use crate::rules::Direction::{Down, Left, Right, Up};
use crate::rules::{Body, Cell, Direction, Grid, World};

/// Each snake's body, in the order of the seats.
#[inline(never)]
pub fn bodies(world: &mut World) -> Vec<Body> {
    if world.setup.stage.is_some() {
        return super::contests::bodies(&world.setup);
    }
    let (grid, seats) = (world.board.grid, world.setup.seats.count());
    let mut places = if seats == 4 { pinwheel(grid) } else { lanes(grid, seats) };
    // Two places are alike on any board. More may not be, so they are dealt by chance.
    if seats > 2 {
        places.rotate_left(world.chances.places.rand_u32() as usize % seats);
    }
    let length = world.setup.rules.length;
    places.into_iter().map(|(head, way)| Body::straight(grid, head, way, length)).collect()
}

fn pinwheel(grid: Grid) -> Vec<(Cell, Direction)> {
    let inset = grid.cols.min(grid.rows) / 4;
    let [a, b] = [inset, grid.cols - 1 - inset].map(|x| Cell::new(x, grid.rows - 1 - inset));
    vec![(a, Right), (b, Up), (grid.image(a), Left), (grid.image(b), Down)]
}

/// A row each, from the bottom up, and from the left and the right by turns.
fn lanes(grid: Grid, seats: usize) -> Vec<(Cell, Direction)> {
    let from_edge = |lane: usize| ((2 * lane + 1) * usize::from(grid.rows) / (2 * seats)) as u8;
    let place = |lane: usize| {
        let is_low = lane < seats / 2;
        let y = if is_low { grid.rows - 1 - from_edge(lane) } else { from_edge(seats - 1 - lane) };
        match lane % 2 {
            0 => (Cell::new(grid.cols / 4, y), Right),
            _ => (Cell::new(grid.cols - 1 - grid.cols / 4, y), Left),
        }
    };
    (0..seats).map(place).collect()
}
