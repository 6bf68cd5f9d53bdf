//! How much work a code is to play through, in units of about one step of a plain game. A few
//! characters can ask for millions of steps, so without a limit a link could hold up a page.

use crate::rules::{Cue, EventKind, MOST_DRESSED, Setup, Twist, World};

/// Nineteen hours at the top speed under nine twists. docs/formats.md states this limit.
pub const MAX_WORK: u64 = 50_000_000;

/// What events add is known only on the way, and has a limit of its own.
pub const MAX_WORK_IN_ALL: u64 = 2 * MAX_WORK;

const A_TWIST: u64 = 4;
const A_MEAL: u64 = 200;
const AN_ITEM_IN_A_PUSH: u64 = 20;

/// What every step of such a game costs, which is known before any is taken.
pub fn of_each_step(setup: &Setup) -> u64 {
    let twists = setup.rules.twists;
    let foods = setup.map.fittings().food.count();
    // A step looks at every food that flies, and for the others only at the cells near the head.
    let watched = if twists.contains(Twist::Flying) {
        foods.min(MOST_DRESSED.into())
    } else if twists.contains(Twist::Magnet) || twists.contains(Twist::Shy) {
        foods.min(10)
    } else {
        0
    };
    let of_a_snake = 1 + A_TWIST * twists.iter().count() as u64;
    setup.seats.count() as u64 * of_a_snake + A_TWIST * u64::from(watched)
}

/// What the latest step cost beyond that. These are rare in play, but a code could be made of them.
#[cold]
pub fn of_events(world: &World) -> u64 {
    let cost = |kind| match kind {
        EventKind::Ate { .. } => A_MEAL,
        EventKind::Cue { cue: Cue::Pushed } => {
            world.board.grid.area() as u64 + AN_ITEM_IN_A_PUSH * world.board.items.len() as u64
        }
        EventKind::Cue { cue: Cue::Crossed } => world.snakes[0].body.length() as u64 / 8,
        _ => 0,
    };
    world.events.iter().map(|event| cost(event.kind)).sum()
}
