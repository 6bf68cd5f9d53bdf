//! Who steers a snake, and the record of how they did.

use super::turns::Turns;
use crate::bots::{Autopilot, Rival};
use crate::replay::{Recording, Track};
use crate::rules::{Direction, World};
use std::sync::Arc;

// A tag of its own is quicker to read, at every step, than one folded into a `Vec`.
#[repr(u8)]
#[derive(Clone, Debug)]
pub enum Driver {
    Player(Turns),
    Bot(Autopilot),
    Rival(Rival),
    /// Shared, because a code may have millions of turns.
    Script(Arc<Recording>),
}

impl Driver {
    pub fn player() -> Self {
        Self::Player(Turns::default())
    }

    /// Whoever the game's seats has in this seat.
    pub fn usual(world: &World, seat: usize) -> Self {
        let seats = world.setup.seats;
        match seats.is_player(seat) {
            true => Self::player(),
            false => {
                let skill = world.setup.entrant(seat).map_or(seats.skill, |entrant| entrant.skill);
                Self::Rival(Rival::new(world, seat, skill))
            }
        }
    }

    pub fn bot(world: &World) -> Self {
        Self::Bot(Autopilot::new(world))
    }
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub driver: Driver,
    /// The turns taken so far, whoever took them.
    pub track: Track,
}

impl Seat {
    pub fn new(driver: Driver) -> Self {
        Self { driver, track: Track::default() }
    }

    #[inline(always)]
    pub fn choose(&mut self, world: &World, seat: usize) -> Direction {
        let snake = &world.snakes[seat];
        let course = snake.course();
        let way = match &mut self.driver {
            Driver::Player(turns) => turns.take().unwrap_or(course),
            Driver::Bot(bot) => bot.steer(world, seat),
            Driver::Rival(rival) => rival.steer(world, seat),
            Driver::Script(script) => {
                script.tracks[seat].next_way(&self.track, world.steps, course)
            }
        };
        // A twist may have turned the snake since this was queued.
        let way = snake.answer_to(way);
        self.track.add(world.steps, course, way);
        way
    }

    /// Whether a player has the seat, and no turn waiting. A step then leaves no trace in it.
    #[inline(always)]
    pub fn is_unsteered(&self) -> bool {
        matches!(&self.driver, Driver::Player(turns) if turns.first().is_none())
    }

    /// The same for the first seat of a code.
    #[inline(always)]
    pub fn is_scripted_straight(&self, world: &World) -> bool {
        let Driver::Script(script) = &self.driver else { return false };
        script.tracks[0].due(&self.track, world.steps).is_none()
    }

    pub fn forget_turns(&mut self) {
        if let Driver::Player(turns) = &mut self.driver {
            *turns = Turns::default();
        }
    }
}
