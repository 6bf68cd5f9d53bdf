//! A head that enters one portal comes out of the other: `Board::next` sees to that. After a
//! meal they move, as soon as no snake is passing through.

use crate::rules::ItemKind::Portal;
use crate::rules::twists::kit::*;

/// One opens near a head and the other near the food if they can, so that they are a short cut.
const STEPS_FROM_HEAD: u32 = 4;
const STEPS_FROM_FOOD: u32 = 3;
const LEAST_STEPS_APART: u32 = 5;

pub const TWIST: Definition = Definition {
    lay_out: unsettle,
    digest: |world, _| unsettle(world),
    touch: tell_of_passing,
    place: move_when_clear,
    ..Definition::new("portals", 9)
};

pub const PORTAL: ItemDefinition = ItemDefinition {
    is_lasting: true,
    is_active: true,
    kills_by: Some(Cause::Rock),
    ..ItemDefinition::of(Twist::Portals, Told::Always)
};
pub const WARPED: CueDefinition =
    CueDefinition::of(Twist::Portals, 60, Sound::Notes(&[slide([0, 28], 0, 220, 15)]));

#[derive(Clone, Debug, Default, Hash)]
pub struct Memory {
    /// The step from which they try to move.
    move_at: Option<u64>,
}

/// A map's portals have other numbers, and stay.
const MOVING_PAIR: u8 = 0;

pub fn unsettle(world: &mut World) {
    world.board.memory.portals.move_at = world.has(Twist::Portals).then_some(world.steps);
}

fn is_fixed(world: &World, cell: Cell) -> bool {
    world.board.find(Portal, cell).is_some_and(|portal| portal.pair != Some(MOVING_PAIR))
}

/// Whether there is a portal between a segment and the one behind it.
fn has_warped(grid: Grid, body: &Body, index: usize) -> bool {
    let segment = body.at(index);
    grid.neighbour(body.at(index + 1).cell, segment.way) != Some(segment.cell)
}

fn tell_of_passing(world: &mut World) {
    for index in 0..world.snakes.len() {
        let snake = &world.snakes[index];
        if snake.stride.is_some() && has_warped(world.board.grid, &snake.body, 0) {
            world.cue(index, Cue::Warped, snake.body.head());
        }
    }
}

/// The least number of steps before every tail is through.
fn steps_until_clear(world: &World) -> Option<u64> {
    let steps = world.snakes_on_board().filter_map(|snake| {
        let (grid, body, joints) = (world.board.grid, &snake.body, snake.body.length() - 1);
        let newest = (0..joints).find(|&index| {
            let entry = || grid.neighbour(body.at(index + 1).cell, body.at(index).way);
            has_warped(grid, body, index) && !entry().is_some_and(|cell| is_fixed(world, cell))
        })?;
        Some((joints - newest) as u64)
    });
    steps.max()
}

fn move_when_clear(world: &mut World) {
    if world.board.memory.portals.move_at.is_none_or(|step| step > world.steps) {
        return;
    }
    world.board.memory.portals.move_at = steps_until_clear(world).map(|steps| world.steps + steps);
    if world.board.memory.portals.move_at.is_some() {
        return;
    }
    let (cells, board) = (choose_cells(world), &mut world.board);
    let is_moving = |item: &Item| item.kind == Portal && item.pair == Some(MOVING_PAIR);
    // With nowhere to go they stay, unless the tide has come up to them.
    let shore = board.memory.tide.with_lost(CellSet::EMPTY).ringed(board.grid);
    if cells.is_some() || board.items.iter().any(|it| is_moving(it) && shore.contains(it.cell)) {
        board.clear_away(is_moving);
        for cell in cells.into_iter().flatten() {
            board.put(Item::new(Portal, cell).paired(MOVING_PAIR));
        }
        // A trail may lead through the old ones, and nothing can grow back along it now.
        world.snakes.iter_mut().for_each(|snake| snake.body.forget_trail());
    }
}

fn choose_cells(world: &mut World) -> Option<[Cell; 2]> {
    let (grid, roomy) = (world.board.grid, fair::roomy(world));
    let seated = world.snakes_on_board().filter(|snake| !snake.is_mirror);
    let near_head = seated.fold(CellSet::EMPTY, |cells, snake| {
        cells.with(&CellSet::around(grid, snake.body.head(), STEPS_FROM_HEAD))
    });
    if world.has(Twist::Mirror) {
        let entry = roomy.preferring(&near_head).draw(world.chance(Twist::Portals))?;
        return Some([entry, grid.image(entry)]);
    }
    let entry = roomy.clone().preferring(&near_head).draw(world.chance(Twist::Portals))?;
    let mut targets = Vec::new();
    world.list_targets(&mut targets);
    let near_food = CellSet::around(grid, targets.last()?.cell, STEPS_FROM_FOOD);
    let apart = roomy.without(&CellSet::around(grid, entry, LEAST_STEPS_APART - 1));
    Some([entry, apart.preferring(&near_food).draw(world.chance(Twist::Portals))?])
}
