//! Each food has a shell on one to three sides. Entering through a shell is fatal.

use crate::rules::twists::kit::*;

pub const TWIST: Definition = Definition {
    clashes: &[(Twist::Magnet, Clash::Ambush)],
    // A shell never flies near a head, so it can be caught only against a wall.
    needs_walls_with: Some(Twist::Flying),
    guard: |_, food, way| food.shells?.contains(way.opposite()).then_some(Cause::Shell),
    site: |world, cell| fair::make_room(world, Twist::Shells, cell),
    dress: harden,
    digest: crack,
    ..Definition::new("shells", 4)
};

pub const CRACKED: CueDefinition = CueDefinition::of(
    Twist::Shells,
    44,
    Sound::Notes(&[noise([48, 36], 0, 50, 12), note(27, 25, 40, 13)]),
);
pub const DEATH: Death = Death::of(Twist::Shells, "shell", Impact::Always);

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
