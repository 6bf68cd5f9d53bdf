//! When a head comes within two steps, food hops further off. After three hops it is tired.

use crate::rules::twists::kit::*;

const ALARM_STEPS: u32 = 2;
const HOPS: u8 = 3;
/// Short hops keep it a chase, and not four separate targets.
const HOP_STEPS: u32 = 3;
/// It lands beyond this from every head if it can, so that there is time to turn after it.
const COMFORT_STEPS: u32 = 4;

pub const TWIST: Definition = Definition {
    clashes: &[(Twist::Flying, Clash::Motion)],
    dress: |_, food| food.hops_left = Some(HOPS),
    act: hop,
    ..Definition::new("shy", 1)
};

pub const HOPPED: CueDefinition =
    CueDefinition::of(Twist::Shy, 46, Sound::Notes(&[slide([14, 26], 0, 120, 13)])).as_progress();

fn beyond_heads(world: &World, cells: CellSet, steps: u32) -> CellSet {
    let heads = world.snakes.iter().filter(|snake| snake.is_alive()).map(|snake| snake.body.head());
    heads.fold(cells, |cells, head| cells.without(&CellSet::around(world.board.grid, head, steps)))
}

fn hop(world: &mut World) {
    for index in foods_near_heads(world, ALARM_STEPS) {
        let food = world.board.food[index];
        let Some(hops @ 1..) = food.hops_left else { continue };
        let Some((snake, ..=ALARM_STEPS)) = nearest_head(world, food.cell) else { continue };
        let further = beyond_heads(world, fair::landings(world, &food), ALARM_STEPS);
        let reach = |steps| CellSet::around(world.board.grid, food.cell, steps);
        let near = further.preferring(&reach(2 * HOP_STEPS)).preferring(&reach(HOP_STEPS));
        let comfortable = beyond_heads(world, near.clone(), COMFORT_STEPS);
        if let Some(cell) = near.preferring(&comfortable).draw(world.chance(Twist::Shy)) {
            world.board.move_food(index, cell);
            world.board.food[index].hops_left = Some(hops - 1);
            world.cue(snake, Cue::Hopped, food.cell);
        }
    }
}
