//! Food within four steps of a head slides one cell towards it each step.

use crate::rules::twists::kit::*;

const REACH: u32 = 4;

pub const TWIST: Definition = Definition {
    clashes: &[(Twist::Flying, Clash::Motion), (Twist::Shy, Clash::Motion)],
    act: pull,
    ..Definition::new("magnet", 2)
};

pub const PULLED: CueDefinition =
    CueDefinition::of(Twist::Magnet, 30, Sound::Notes(&[thud([-3, 4], 0, 80, 9)]));

fn pull(world: &mut World) {
    for index in foods_near_heads(world, REACH) {
        let (from, grid) = (world.board.food[index].cell, world.board.grid);
        let Some((snake, steps @ ..=REACH)) = nearest_head(world, from) else { continue };
        if !world.works_for(Twist::Magnet, snake) {
            continue;
        }
        let is_as_near = |other: &&Snake| grid.distance(other.body.head(), from) == steps;
        // Torn between two seats, it favours neither.
        if world.is_multiplayer() && world.snakes_on_board().filter(is_as_near).count() > 1 {
            continue;
        }
        let (head, heading) = (world.snakes[snake].body.head(), world.snakes[snake].heading);
        // Sideways first, which brings it into the snake's path.
        let ways = [1, 3, 0, 2].map(|quarters| heading.rotated(quarters));
        let nearer = (ways.into_iter().filter_map(|way| grid.neighbour(from, way)))
            .find(|&cell| world.board.free.contains(cell) && grid.distance(cell, head) < steps);
        if let Some(cell) = nearer {
            world.board.move_food(index, cell);
            if steps == REACH {
                world.cue(snake, Cue::Pulled, from);
            }
        }
    }
}
