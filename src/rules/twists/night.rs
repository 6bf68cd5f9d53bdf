//! Only what is near a head or a food is lit. Each meal widens the light, which then fades.
//! No rule reads the light: the picture and the spoken directions do.

use super::{Hooks, NOTHING};
use crate::rules::Cue;

pub(super) const HOOKS: Hooks = Hooks {
    digest: |world, seat| world.cue(seat, Cue::Glowed, world.snakes[seat].body.head()),
    ..NOTHING
};

/// How far the light around a head reaches, in tenths of a cell.
pub fn reach(world: &crate::rules::World, snake: &crate::rules::Snake) -> u32 {
    const AFTER_A_MEAL: u64 = 40;
    const FADES_A_STEP: u64 = 3;
    let grid = world.board.grid;
    let least = (2 * u32::from(grid.cols.min(grid.rows))).clamp(20, 40);
    least + AFTER_A_MEAL.saturating_sub((world.steps - snake.fed_at) * FADES_A_STEP) as u32
}
