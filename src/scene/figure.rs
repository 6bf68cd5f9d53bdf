//! One snake as it is at one moment, ready for any look to draw.

use super::point::{Point, ease_out, larger, saturate, smooth};
use super::{Layout, face::Face, spine::Spine, timeline::Moment};
use crate::rules::Snake;
use crate::{Game, Phase};

/// How far a lump reaches to either side of its place.
pub const LUMP_REACH: f32 = 0.85;
/// A meal has gone down when it is this far behind the head.
pub const SWALLOW_CELLS: f32 = 12.0;

const BUMP_MS: f32 = 70.0;
const RECOIL_MS: f32 = 130.0;
const SETTLE_MS: f32 = 300.0;
/// In cells towards what was hit.
const BUMP: f32 = 0.2;
const RECOIL: f32 = -0.36;
const AT_REST: f32 = -0.2;

pub struct Figure<'a> {
    pub seat: usize,
    pub snake: &'a Snake,
    pub spine: Spine<'a>,
    pub face: Face,
    /// The places of the meals that are on their way down.
    pub lumps: Vec<f32>,
    /// How far a collision or a win has pushed the head from its place.
    pub shove: Point,
    /// The cells that it has come, for motions that keep time with it and stop when it does.
    pub travelled: f32,
}

/// Into what was hit, back past its place, and to rest.
fn shove_after(ms: f32) -> f32 {
    let bump = BUMP * saturate(ms / BUMP_MS);
    let recoil = (RECOIL - BUMP) * ease_out((ms - BUMP_MS) / RECOIL_MS);
    bump + recoil + (AT_REST - RECOIL) * smooth((ms - BUMP_MS - RECOIL_MS) / SETTLE_MS)
}

impl<'a> Figure<'a> {
    pub fn new(game: &'a Game, seat: usize, layout: Layout, moment: &Moment) -> Self {
        let snake = &game.world.snakes[seat];
        let spine = Spine::new(snake, layout, moment.glide);
        // The meal that wins a game would never go down.
        let is_winner = game.phase() == Phase::Won;
        let lumps =
            moment.steps_since_meals(seat).filter(|&steps| steps > 0.0 || !is_winner).collect();
        let shove = match moment.since_death(seat) {
            // It leans back to laugh, which also keeps its jaw within the picture.
            _ if is_winner && moment.glides => AT_REST * (1.0 - spine.head),
            _ if snake.is_alive() || !moment.glides => 0.0,
            Some(ms) => shove_after(ms),
            None => AT_REST,
        };
        // A multiple of every period that uses it, and small enough to stay exact.
        let steps = (game.steps() % (4 * 19 * 29)) as f32;
        let travelled = if moment.is_lively { steps - spine.head } else { 0.0 };
        let face = Face::new(game, seat, &spine, layout, moment, travelled);
        let shove = layout.towards(snake.heading) * shove;
        Self { seat, snake, spine, face, lumps, shove, travelled }
    }

    /// From 0 to 1: how much a meal stretches the body at this place.
    pub fn swelling(&self, place: f32) -> f32 {
        let stretch = |lump: &f32| {
            let size = ease_out(1.0 - (lump - self.spine.head) / SWALLOW_CELLS);
            size * (1.0 - smooth((lump - place).abs() / LUMP_REACH))
        };
        self.lumps.iter().map(stretch).fold(0.0, larger)
    }

    /// The head's centre, in a look whose segments are beads.
    pub fn head_bead(&self) -> Point {
        self.spine.bead(0) + self.shove
    }

    /// The segments behind the head, tail first, so that each covers the one after it.
    pub fn beads(&self) -> impl Iterator<Item = Bead> {
        (1..self.snake.body.length()).rev().map(|index| Bead {
            index,
            centre: self.spine.bead(index),
            swelling: self.swelling(index as f32 + self.spine.head),
        })
    }
}

pub struct Bead {
    pub index: usize,
    pub centre: Point,
    pub swelling: f32,
}
