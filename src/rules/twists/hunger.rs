//! A snake that goes too long without a meal starves.

use super::{Hooks, NOTHING, Twist};
use crate::rules::{Cue, Ending, Snake, World};

pub(super) const HOOKS: Hooks = Hooks { act: starve, ..NOTHING };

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

fn starve(world: &mut World) {
    for index in 0..world.snakes.len() {
        let snake = &world.snakes[index];
        let left = steps_left(world, snake);
        if left == 0 {
            world.kill(index, Ending::Hunger);
        } else if left == allowance(world) / 3 && snake.is_alive() {
            world.cue(index, Cue::Starving, snake.body.head());
        }
    }
}
