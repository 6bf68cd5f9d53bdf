//! Each meal swaps head and tail. The step after it takes twice as long.

use crate::rules::twists::kit::*;

pub const TWIST: Definition =
    Definition { digest: flip, steer: set_off, ..Definition::new("flip", 14) };

pub const FLIPPED: CueDefinition = CueDefinition::of(
    Twist::Flip,
    62,
    Sound::Notes(&[
        slide([19, 7], AFTER_THE_BITE, 100, 14),
        slide([7, 19], AFTER_THE_BITE + 100, 120, 14),
    ]),
);

fn flip(world: &mut World, seat: usize) {
    if world.turn_round(seat) {
        // A rival needs no time to find its head, and among many the game would stutter.
        if world.setup.seats.is_player(seat) {
            world.keep_pace();
            world.unboosted_ms *= 2;
        }
        for index in world.team(seat) {
            world.cue(index, Cue::Flipped, world.snakes[index].body.head());
        }
    }
}

/// A new head that faces something fatal turns aside by itself, unless its seat has chosen a way.
fn set_off(world: &mut World) {
    for seat in world.seats() {
        let snake = &world.snakes[seat];
        if !snake.has_turned_round {
            continue;
        }
        let way = world.open_ways(seat).next().filter(|_| snake.intent == snake.heading);
        world.snakes[seat].intent = way.unwrap_or(snake.intent);
        world.keep_pace();
    }
}
