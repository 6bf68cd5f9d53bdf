//! Who steers a snake, and the record of how they did.

use super::turns::Turns;
use crate::bots::Filler;
use crate::replay::Track;
use crate::rules::{Direction, Snake, World};

// A tag of its own is quicker to read, at every step, than one folded into a `Vec`.
#[repr(u8)]
#[derive(Clone, Debug)]
pub enum Driver {
    Player(Turns),
    Bot(Box<Filler>),
    Script(Track),
}

impl Driver {
    pub fn player() -> Self {
        Self::Player(Turns::default())
    }

    pub fn bot() -> Self {
        Self::Bot(Box::new(Filler::new()))
    }
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub driver: Driver,
    /// The turns taken so far, whoever took them.
    pub track: Track,
}

impl Seat {
    pub fn player() -> Self {
        Self { driver: Driver::player(), track: Track::default() }
    }

    #[inline]
    pub fn choose(&mut self, world: &World, snake: &Snake) -> Direction {
        let way = match &mut self.driver {
            Driver::Player(turns) => turns.take().unwrap_or(snake.heading),
            Driver::Bot(bot) => bot.steer(world, snake),
            Driver::Script(script) => script.next_heading(&self.track, world.steps, snake.heading),
        };
        self.track.add(world.steps, snake.heading, way);
        way
    }

    pub fn forget_turns(&mut self) {
        if let Driver::Player(turns) = &mut self.driver {
            *turns = Turns::default();
        }
    }
}
