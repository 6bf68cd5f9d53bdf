//! Nothing kills. A step that would be fatal is not taken: the snake waits for a turn. With no
//! way open it loses a segment each step, and at its shortest it turns round.

use crate::rules::twists::{gaps, kit::*};

const SHORTEST: usize = 2;

pub const TWIST: Definition = Definition {
    clashes: &[(Twist::Hunger, Clash::Starving)],
    suits_multiplayer: false,
    review: make_way,
    steer: hold_back,
    ..Definition::new("gentle", 19)
};

pub const BUMPED: CueDefinition =
    CueDefinition::of(Twist::Gentle, 54, Sound::Notes(&[thud([-5, 0], 0, 140, 18)]));
pub const SHRANK: CueDefinition =
    CueDefinition::of(Twist::Gentle, 52, Sound::Notes(&[slide([9, 2], 0, 90, 10)]));

pub fn report(world: &World, index: usize) -> Option<bool> {
    world.has(Twist::Gentle).then_some(world.snakes[index].is_waiting)
}

fn hold_back(world: &mut World) {
    let (was_waiting, head) = (world.snakes[0].is_waiting, world.snakes[0].body.head());
    let is_waiting = world.danger(0, world.snakes[0].intent).is_some();
    world.snakes.iter_mut().for_each(|snake| snake.is_waiting = is_waiting);
    if is_waiting && !was_waiting {
        world.cue(0, Cue::Bumped, head);
    }
}

fn make_way(world: &mut World) {
    if !world.snakes[0].is_waiting || world.open_ways(0).next().is_some() {
        return;
    }
    if world.snakes[0].body.length() > SHORTEST {
        world.team(0).for_each(|index| shorten(world, index));
    } else if world.turn_round(0) {
        world.cue(0, Cue::Flipped, world.snakes[0].body.head());
    }
}

fn shorten(world: &mut World, index: usize) {
    let snake = &mut world.snakes[index];
    let tail = snake.body.tail();
    (snake.owed, snake.longest_before) = (0, snake.longest());
    snake.body.pull_tail();
    world.board.free.insert(tail);
    gaps::keep_if_covered(world, tail);
    world.cue(index, Cue::Shrank, tail);
}
