//! Only what is near a head or a food is lit. Each meal widens the light, which then fades.
//! No rule reads the light: the picture and the spoken directions do.

use crate::rules::twists::kit::*;

pub const TWIST: Definition = Definition {
    gauge: Some(Gauge { read: lit_cells, said: Said::Last }),
    digest: |world, seat| world.cue(seat, Cue::Glowed, world.snakes[seat].body.head()),
    ..Definition::new("night", 13)
};

pub const GLOWED: CueDefinition = CueDefinition::of(
    Twist::Night,
    38,
    Sound::Notes(&[note(28, AFTER_THE_BITE, 500, 5), note(35, AFTER_THE_BITE + 80, 500, 4)]),
);

/// How far the light around a head reaches, in tenths of a cell.
pub fn reach(world: &World, snake: &Snake) -> u32 {
    const AFTER_A_MEAL: u64 = 40;
    const FADES_A_STEP: u64 = 3;
    let grid = world.board.grid;
    let least = (2 * u32::from(grid.cols.min(grid.rows))).clamp(20, 40);
    least + AFTER_A_MEAL.saturating_sub((world.steps - snake.fed_at) * FADES_A_STEP) as u32
}

/// The whole cells within which dangers can be made out.
pub fn lit_cells(world: &World, snake: &Snake) -> u32 {
    reach(world, snake) / 10
}
