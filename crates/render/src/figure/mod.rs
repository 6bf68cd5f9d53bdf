//! One snake as it is at one moment, ready for any look to draw.

mod face;
mod moment;
mod spine;
mod tube;

pub use face::{Face, Mood};
pub use moment::{DEATH_MS, Guise, Meal, Moment, Worth, cyclic_steps};
pub use spine::{Spine, Station};
pub use tube::Tube;

use crate::shapes::{Layout, Point, SkinName, ease_out, larger, saturate, smooth};
use tanchi::Game;
use tanchi::rules::{Outcome, Snake, Twist, World, twists::Impact};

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
    /// Its own, if its seat does not decide that.
    pub skin: Option<SkinName>,
    /// How far a collision, a win or its drift has pushed the head from its place.
    pub shove: Point,
    /// The cells that it has come, for motions that keep time with it and stop when it does.
    pub travelled: f32,
    pub has_gaps: bool,
    /// It died by running into something.
    pub has_hit: bool,
    /// It has none among others or at night, which pays for the names and the lights.
    pub has_shadow: bool,
}

/// Into what was hit, back past its place, and to rest.
fn shove_after(ms: f32) -> f32 {
    let bump = BUMP * saturate(ms / BUMP_MS);
    let recoil = (RECOIL - BUMP) * ease_out((ms - BUMP_MS) / RECOIL_MS);
    bump + recoil + (AT_REST - RECOIL) * smooth((ms - BUMP_MS - RECOIL_MS) / SETTLE_MS)
}

/// Whether a snake has just won its game or its round.
pub fn is_winner(world: &World, seat: usize) -> bool {
    match world.is_multiplayer() {
        true if world.setup.stage.is_some() => world.outcome == Some(Outcome::Won) && seat == 0,
        true if world.is_round_over => world.round_winner == Some(seat),
        true => world.winner() == Some(seat) && world.snakes[seat].is_alive(),
        false => world.outcome == Some(Outcome::Won),
    }
}

/// A snake and its mirror die together, though only one may have hit anything.
fn has_hit(world: &World, snake: &Snake) -> bool {
    let is_blocked = |snake: &Snake| world.ahead(snake, snake.heading).is_err();
    match snake.fate.map(|cause| cause.definition().impact) {
        None | Some(Impact::Never) => false,
        Some(Impact::Sometimes) => is_blocked(snake),
        Some(Impact::Always) => {
            !world.has(Twist::Mirror) || is_blocked(snake) || !world.snakes.iter().any(is_blocked)
        }
    }
}

impl<'a> Figure<'a> {
    pub fn new(game: &'a Game, seat: usize, layout: Layout, moment: &Moment) -> Self {
        let snake = &game.world.snakes[seat];
        let spine = Spine::new(snake, layout, moment.glide);
        // The meal that wins a game would never go down.
        let is_winner = is_winner(&game.world, seat);
        let lumps =
            moment.steps_since_meals(seat).filter(|&steps| steps > 0.0 || !is_winner).collect();
        let (has_gaps, has_hit) = (game.world.has(Twist::Gaps), has_hit(&game.world, snake));
        let shove = match moment.since_death(seat) {
            // It leans back to laugh, which also keeps its jaw within the picture.
            _ if is_winner && moment.glides => AT_REST * (1.0 - spine.head),
            _ if !has_hit || !moment.glides => 0.0,
            Some(ms) => shove_after(ms),
            None => AT_REST,
        };
        let steps = cyclic_steps(game);
        let travelled = if moment.is_lively { steps - spine.head } else { 0.0 };
        let face = Face::new(game, seat, &spine, layout, moment, travelled);
        let guise = moment.guises.get(seat);
        let skin = guise.map(|guise| guise.skin);
        let drift = guise.map_or(Point::default(), |guise| guise.drift);
        let shove = layout.towards(snake.heading) * shove + drift;
        let has_shadow = !game.world.is_multiplayer() && !game.world.has(Twist::Night);
        Self {
            seat,
            snake,
            spine,
            face,
            lumps,
            skin,
            shove,
            travelled,
            has_gaps,
            has_hit,
            has_shadow,
        }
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

    pub fn is_gap(&self, index: usize) -> bool {
        self.has_gaps && self.snake.body.is_gap(index)
    }

    pub fn gaps(&self) -> impl Iterator<Item = Point> {
        let gaps = (1..self.snake.body.length()).filter(|&index| self.is_gap(index));
        gaps.map(|index| self.spine.centre(index))
    }

    /// The solid segments behind the head, tail first, so that each covers the one after it.
    /// Gaps stay on their cells, and so must the segments between them.
    pub fn beads(&self) -> impl Iterator<Item = Bead> {
        (1..self.snake.body.length()).rev().filter(|&index| !self.is_gap(index)).map(|index| Bead {
            index,
            centre: if self.has_gaps { self.spine.centre(index) } else { self.spine.bead(index) },
            swelling: self.swelling(index as f32 + self.spine.head),
        })
    }
}

pub struct Bead {
    pub index: usize,
    pub centre: Point,
    pub swelling: f32,
}
