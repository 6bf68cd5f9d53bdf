//! A snake that goes too long without a meal starves.

use crate::rules::twists::kit::*;

pub const TWIST: Definition = Definition {
    gauge: Some(Gauge { read: steps_left, said: Said::Late }),
    act: starve,
    ..Definition::new("hunger", 18)
};

pub const STARVING: CueDefinition = CueDefinition::of(
    Twist::Hunger,
    78,
    Sound::Notes(&[thud([-8, -12], 0, 240, 18), thud([-9, -13], 160, 240, 18)]),
);
pub const DEATH: Death = Death::of(Twist::Hunger, "hunger", Impact::Never);

/// The steps that a meal lasts: half as many again as it takes from corner to corner, and more
/// where a food takes work.
pub fn allowance(world: &World) -> u32 {
    let takes_work = [Twist::Shy, Twist::Keys, Twist::Crates].into_iter().any(|t| world.has(t));
    let halves = if takes_work { 5 } else { 3 };
    (u32::from(world.board.grid.cols) + u32::from(world.board.grid.rows)) * halves / 2
}

pub fn steps_left(world: &World, snake: &Snake) -> u32 {
    u64::from(allowance(world)).saturating_sub(world.steps - snake.fed_at) as u32
}

pub fn report(world: &World, index: usize) -> Option<u32> {
    world.has(Twist::Hunger).then(|| steps_left(world, &world.snakes[index]))
}

fn starve(world: &mut World) {
    for index in 0..world.snakes.len() {
        let snake = &world.snakes[index];
        let left = steps_left(world, snake);
        if left == 0 {
            world.kill(index, Cause::Hunger);
        } else if left == allowance(world) / 3 && snake.is_alive() {
            world.cue(index, Cue::Starving, snake.body.head());
        }
    }
}
