//! Where the dead come back. The place shows while they wait, so that a player's eyes are there
//! in time. It stays for as long as it is safe, and then moves as little as it can.

use crate::rules::twists::fair;
use crate::rules::{
    Body, Cell, CellSet, Comeback, Direction, EventKind, Goal, Grid, ItemKind, World,
};
use std::iter::successors;

#[derive(Clone, Copy)]
struct Margins {
    /// Free cells ahead.
    runway: usize,
    /// The steps within which there is no other head.
    clearance: u32,
    /// It keeps two cells from the edges, so that either first turn is safe.
    is_inland: bool,
}

/// At best, and at least.
const MARGINS: [Margins; 2] = [
    Margins { runway: 7, clearance: 5, is_inland: true },
    Margins { runway: 3, clearance: 2, is_inland: false },
];

const STEPS_AWAY_IN_A_STAGE: u8 = 12;

pub fn bring_back(world: &mut World) {
    let steps_away = match world.setup.rules.goal {
        Goal::HighestScore { steps_away, .. } => steps_away,
        Goal::Race | Goal::Trap { .. } => STEPS_AWAY_IN_A_STAGE,
        _ => return,
    };
    for seat in world.seats() {
        let Some(left_at) = world.snakes[seat].left_at else { continue };
        let steps_left = (left_at + u64::from(steps_away)).saturating_sub(world.steps) as u8;
        let place = MARGINS.into_iter().find_map(|margins| choose_place(world, seat, margins));
        world.snakes[seat].comeback = place.map(|(cell, way)| Comeback { cell, way, steps_left });
        if let (Some((head, way)), 0) = (place, steps_left) {
            let body = Body::straight(world.board.grid, head, way, world.setup.rules.length);
            world.enter(seat, body);
            if let Some(entrant) = world.setup.entrant(seat) {
                world.snakes[seat].owed = (entrant.length - world.setup.rules.length).into();
            }
            world.tell(seat, EventKind::Returned);
        }
    }
}

fn choose_place(
    world: &mut World,
    seat: usize,
    Margins { runway, clearance, is_inland }: Margins,
) -> Option<(Cell, Direction)> {
    let grid = world.board.grid;
    let floor = plain_floor(world);
    let others = world.snakes.iter().enumerate().filter(|&(other, _)| other != seat);
    let heads = others.filter_map(|(_, snake)| match snake.is_alive() {
        true => Some(snake.body.head()),
        false => snake.comeback.map(|comeback| comeback.cell),
    });
    let edges = if is_inland { CellSet::rim(grid).spread(grid) } else { CellSet::EMPTY };
    let avoided = edges.with(&fair::near_heads(world));
    let quiet = heads.fold(floor.clone().without(&avoided), |cells, head| {
        cells.without(&CellSet::around(grid, head, clearance))
    });
    // A snake that came back across an edge would be hard to make out.
    let walled = Grid { wrap: false, ..grid };
    let has_line = |from: Cell, way, length, cells: &CellSet| {
        let line = successors(Some(from), |&cell| walled.neighbour(cell, way));
        line.take(length).filter(|&cell| cells.contains(cell)).count() == length
    };
    let length = usize::from(world.setup.rules.length);
    let is_safe = |&(head, way): &(Cell, Direction)| {
        has_line(head, way.opposite(), length, &quiet) && has_line(head, way, 1 + runway, &floor)
    };

    let promised = world.snakes[seat].comeback.map(|comeback| (comeback.cell, comeback.way));
    if promised.as_ref().is_some_and(is_safe) {
        return promised;
    }
    let (near, facing) = promised.or_else(|| {
        let chance = &mut world.chances.places;
        Some((quiet.draw(chance)?, Direction::ALL[chance.rand_u32() as usize % 4]))
    })?;
    let places = quiet.cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
    places.filter(is_safe).min_by_key(|&(cell, way)| (walled.distance(cell, near), way != facing))
}

/// The free cells on which nothing steers a snake or blows it up.
fn plain_floor(world: &World) -> CellSet {
    let board = &world.board;
    let mines: CellSet = board.all(ItemKind::Mine).map(|mine| mine.cell).collect();
    let cells = fair::enterable(world).without(&board.ice).without(&fair::flat_items(board));
    cells.without(&mines.ringed(board.grid))
}
