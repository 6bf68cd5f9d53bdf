//! When the snakes will have moved out of the way.

use crate::rules::{Cell, Twist, World};

/// For each cell that a body makes solid, the steps until its tail has left it.
pub struct Clearing(Vec<u16>);

impl Clearing {
    pub fn of(world: &World) -> Self {
        let (grid, has_gaps) = (world.board.grid, world.has(Twist::Gaps));
        let mut steps = vec![0; grid.area()];
        for snake in world.snakes_on_board() {
            let body = &snake.body;
            for index in (0..body.length()).rev().filter(|&i| !(has_gaps && body.is_gap(i))) {
                let cell = body.at(index).cell;
                let wait = (body.length() - index + snake.owed as usize) as u16;
                steps[grid.index(cell)] =
                    if world.board.memory.moult.soft.contains(cell) { u16::MAX } else { wait };
            }
        }
        Self(steps)
    }

    pub fn steps(&self, world: &World, cell: Cell) -> Option<u32> {
        Some(self.0[world.board.grid.index(cell)].into()).filter(|&steps| steps > 0)
    }
}
