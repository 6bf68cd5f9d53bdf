//! Every second meal raises a rock. With `mirror` it raises its image too, since no head could
//! enter that cell again.

use crate::rules::twists::kit::*;

const MEALS_A_ROCK: u32 = 2;

pub const TWIST: Definition = Definition { place: raise, ..Definition::new("walls", 8) };

pub const RAISED: CueDefinition = CueDefinition::of(
    Twist::Walls,
    58,
    Sound::Notes(&[
        thud([-15, -5], AFTER_THE_BITE, 280, 14),
        noise([12, 18], AFTER_THE_BITE, 280, 8),
    ]),
);

fn raise(world: &mut World) {
    if meals(world).any(|meal| meal.is_multiple_of(MEALS_A_ROCK))
        && let Some(cell) = fair::roomy(world).draw(world.chance(Twist::Walls))
    {
        for cell in fair::with_image(world, cell).cells() {
            world.board.rocks.insert(cell);
            world.board.free.remove(cell);
            world.board.floor_area -= 1;
            world.board.is_rearranged = true;
            world.cue(0, Cue::Raised, cell);
        }
    }
}
