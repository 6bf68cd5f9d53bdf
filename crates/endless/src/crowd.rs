//! Fields that no new game has, for tests and benchmarks.

use crate::births::spiral;
use crate::snake::{GRAIN, snapped};
use crate::{Angle, CENTRE, Game, Segment, Setup, Snake, World};
use tanchi_geometry::{Point, around};

/// A field of just these snakes, a minute into its game, and without pellets.
pub fn field_of(snakes: Vec<Snake>, seconds: Option<u32>) -> Game {
    let setup = Setup { seed: 1, rivals: snakes.len() as u8 - 1, skill: 3, seconds };
    let mut world = World { snakes, steps: 1800, ..World::empty(setup) };
    world.reindex();
    Game::around(world, true)
}

pub fn head(at: Point, turns: f32) -> Segment {
    Segment { at: snapped(at, GRAIN), angle: Angle::of_turns(turns) }
}

/// The player in the middle, and forty rivals so far apart around it. Each of those is wound up within its
/// own place, and everyone comes back.
pub fn crowd(own_length: usize, rival_length: usize, spacing: f32) -> Game {
    let snake = |seat: usize| {
        let (length, turns) =
            (if seat == 0 { own_length } else { rival_length }, seat as f32 * 0.382);
        let at =
            CENTRE + around(turns) * (spacing * (seat as f32 + 4.0).sqrt() * f32::from(seat > 0));
        let (loose, least) = (spiral(length), if seat == 0 { 0 } else { (260.0 / spacing) as i32 });
        Snake::coiled(head(at, turns + 0.25), length, |index| loose(index).max(least))
    };
    let mut game = field_of((0..=40).map(snake).collect(), Some(3600));
    game.world.sow(crate::pellets::PLENTY);
    game.world.reindex();
    game
}
