//! Each food has a shell on one to three sides. Entering through a shell is fatal.

use super::{Hooks, NOTHING, Twist, fair};
use crate::rules::{Cue, Food, Sides, World};

pub(super) const HOOKS: Hooks = Hooks {
    site: |world, cell| fair::make_room(world, Twist::Shells, cell),
    dress: harden,
    digest: crack,
    ..NOTHING
};

/// With floor all round it, every open side can be reached.
fn harden(world: &mut World, food: &mut Food) {
    if fair::roomy(world).contains(food.cell) {
        // Any set of sides but none and all.
        food.shells = Some(Sides(1 + (world.chance(Twist::Shells).rand_u32() % 14) as u8));
    }
}

fn crack(world: &mut World, seat: usize) {
    for index in world.team(seat) {
        if let Some(meal) = world.snakes[index].meal.filter(|meal| meal.shells.is_some()) {
            world.cue(index, Cue::Cracked, meal.cell);
        }
    }
}
