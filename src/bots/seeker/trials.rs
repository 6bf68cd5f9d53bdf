//! Steps taken in imagined worlds, and the count of the work that they cost.

use crate::rules::{Cause, Direction, Events, Outcome, World};

/// For the search of one step. A unit is about one cell of a flood.
pub const WORK: i32 = 9000;
/// For each of the three ways, if the search finds nothing.
pub const WORK_A_CHECK: i32 = 700;
const WORK_A_STEP: i32 = 16;
/// A long snake takes longer to copy.
const SEGMENTS_A_UNIT: i32 = 32;

/// What a step has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Going,
    /// A target is done.
    Done,
    /// Nothing can go wrong any more.
    Won,
    /// The snake is dead, or would be if it were not held back.
    Lost,
}

pub struct Trials {
    pub seat: usize,
    /// What has been done, and at how much it must stop.
    pub work: i32,
    limit: i32,
}

impl Trials {
    pub fn new(seat: usize) -> Self {
        Self { seat, work: 0, limit: WORK }
    }

    pub fn allow_a_check(&mut self) {
        self.limit = self.work + WORK_A_CHECK;
    }

    pub fn is_spent(&self) -> bool {
        self.work >= self.limit
    }

    /// The ways that are worth trying: one, if the seat has no say.
    pub fn ways(&self, world: &World) -> impl DoubleEndedIterator<Item = Direction> + use<> {
        let snake = &world.snakes[self.seat];
        let count = if world.forced_way(snake).is_some() { 1 } else { 3 };
        snake.heading.onward().into_iter().take(count)
    }

    pub fn step(&mut self, world: &mut World, way: Direction) -> Standing {
        let seat = self.seat;
        world.step(|world, other| if other == seat { way } else { world.snakes[other].heading });
        let segments: usize = world.snakes.iter().map(|snake| snake.body.length()).sum();
        // What has happened has often taken work to place.
        let happenings = 1 + world.events.len() as i32;
        self.work += WORK_A_STEP * happenings + segments as i32 / SEGMENTS_A_UNIT;

        let snake = &world.snakes[seat];
        let is_through = world.outcome == Some(Outcome::Won)
            || world.events.summary().contains(Events::CLEARED)
            || snake.fate == Some(Cause::Time);
        match () {
            () if is_through => Standing::Won,
            () if !snake.is_alive() || snake.is_waiting => Standing::Lost,
            () if world.events.iter().any(|event| event.kind.is_progress()) => Standing::Done,
            () => Standing::Going,
        }
    }
}
