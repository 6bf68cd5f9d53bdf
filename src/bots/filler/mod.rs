//! The bot that fills a board. docs/algorithms.md explains the method and why it is safe.
//! Work is counted, never timed, so a seed gives the same game on every machine.

mod chart;
mod flood;
mod judge;
mod lanes;
mod planner;

use crate::bots::patience::PATIENCE;
use crate::rules::{Direction, Snake, World};
use judge::Caution;
use lanes::Lanes;
use planner::Planner;

#[derive(Clone, Debug)]
pub struct Filler {
    planner: Planner,
    /// Steps since the last meal.
    hunger: u32,
    eaten: u32,
}

impl Filler {
    pub fn new() -> Self {
        Self { planner: Planner::new(), hunger: 0, eaten: 0 }
    }

    /// The heading for the next step, which the caller must take.
    pub fn steer(&mut self, world: &World, snake: &Snake) -> Direction {
        self.hunger = if snake.eaten == self.eaten { self.hunger + 1 } else { 0 };
        self.eaten = snake.eaten;
        let mut step = None;
        if !self.planner.route.is_empty() {
            self.planner.refine();
        } else if let Err(has_given_up) = self.find_route(world, snake) {
            let mut ways = (3..6).map(|quarters| snake.heading.rotated(quarters));
            if let Some(fatal) = ways.find(|&way| has_given_up && world.ahead(snake, way).is_err())
            {
                return fatal;
            }
            step = Some(self.planner.wander());
        }
        let cell = world.board.grid.cell(self.planner.advance(step).into());
        let way = world.board.way_between(snake.body.head(), cell);
        way.filter(|&way| way != snake.heading.opposite()).unwrap_or(snake.heading)
    }

    /// Plans a route to food. If there is none to take, the error is whether to give up.
    fn find_route(&mut self, world: &World, snake: &Snake) -> Result<(), bool> {
        let board = &world.board;
        let is_open = board.rocks.count() == 0;
        let lanes = Lanes::both(board.grid);
        let followed = lanes.into_iter().find(|lanes| is_open && lanes.carry(&snake.body));
        let limit = PATIENCE * board.floor_area as u32;
        let caution = match followed {
            Some(_) if !world.setup.rules.numbered_food => Caution::Needless,
            _ if self.hunger < limit => Caution::Full,
            _ => Caution::Abandoned,
        };
        // A body that a player left on an open board is led back into the lanes if it can be.
        let is_found = is_open
            && self.planner.plan(board, snake, followed.or(Some(lanes[0])), caution)
            || followed.is_none() && self.planner.plan(board, snake, None, caution);
        if is_found {
            Ok(())
        } else {
            Err(caution == Caution::Abandoned && self.hunger > 2 * limit)
        }
    }

    /// The cells that it means to pass through, from the next one to the food.
    pub fn route(&self, world: &World) -> impl Iterator<Item = crate::Cell> {
        self.planner.route.iter().map(|&index| world.board.grid.cell(index.into()))
    }
}
