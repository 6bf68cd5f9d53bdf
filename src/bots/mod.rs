//! Players that are programs: a world and a seat in, a direction out.

mod clearing;
mod filler;
mod patience;
mod rival;
mod seeker;

use crate::rules::{Direction, Twist, World};
use filler::Filler;
pub use rival::Rival;
pub use rival::cast;
use seeker::Seeker;

#[derive(Clone, Debug)]
pub enum Autopilot {
    Filler(Box<Filler>),
    Seeker(Seeker),
    Rival(Rival),
}

impl Autopilot {
    /// The filler knows only the plain rules, and under those it gets further, even among rocks.
    #[inline(never)]
    pub fn new(world: &World) -> Self {
        match world.twists_at_work().without(Twist::Night).is_empty() {
            _ if world.is_multiplayer() => Self::Rival(Rival::champion()),
            true => Self::Filler(Box::new(Filler::new())),
            false => Self::Seeker(Seeker::default()),
        }
    }

    /// It goes straight for the food, as a person does, where the filler would keep to its lanes.
    #[cfg(feature = "testing")]
    pub fn seeker() -> Self {
        Self::Seeker(Seeker::default())
    }

    /// The way to ask for in the next step, which the caller must do.
    #[cold] // Inlined into a step, it would slow the steps of players and replays too.
    #[inline(never)]
    pub fn steer(&mut self, world: &World, seat: usize) -> Direction {
        match self {
            Self::Filler(filler) => filler.steer(world, &world.snakes[seat]),
            Self::Seeker(seeker) => seeker.steer(world, seat),
            Self::Rival(rival) => rival.steer(world, seat),
        }
    }

    /// The cells that it means to pass through, from the next one on.
    #[inline(never)]
    pub fn route(&self, world: &World) -> Vec<crate::Cell> {
        match self {
            Self::Filler(filler) => filler.route(world).collect(),
            Self::Seeker(seeker) => seeker.route(world).collect(),
            Self::Rival(_) => Vec::new(),
        }
    }
}
