//! Several snakes on small boards. See `ascii` for the notation.

mod collisions;
mod contests;
mod ends;
mod fairness;

use crate::rules::Cause::{self, Head, Itself, Rival, Wall};
use crate::rules::ascii::{laid_out, multiplayer, picture, walk};
use crate::rules::{Cell, Direction, Mode, Options, Outcome, Twist, World};

fn arena(picture: &str) -> World {
    multiplayer(Mode::Arena, picture, false)
}

fn duel(picture: &str) -> World {
    multiplayer(Mode::Duel, picture, false)
}

fn fates(world: &World) -> Vec<Option<Cause>> {
    world.snakes.iter().map(|snake| snake.fate).collect()
}

fn scores(world: &World) -> Vec<u32> {
    world.snakes.iter().map(|snake| world.score(snake)).collect()
}
