//! Every second meal raises a rock. With `mirror` it raises its image too, since no head could
//! enter that cell again.

use super::{Hooks, NOTHING, Twist, fair, meals};
use crate::rules::{Cue, World};

const MEALS_A_ROCK: u32 = 2;

pub(super) const HOOKS: Hooks = Hooks { place: raise, ..NOTHING };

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
