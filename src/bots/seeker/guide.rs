//! A guess at how many steps a world is from its next target, by which the search is ordered.

use super::trials::Trials;
use crate::bots::clearing::Clearing;
use crate::rules::{Cell, Direction, Target, World};

/// The flood from the targets goes on for so many steps after it has come to the head.
const MARGIN: i16 = 6;
const UNKNOWN: i16 = i16::MIN;

pub struct Guide {
    /// For each cell, how many steps more than as the crow flies it is from the nearest target.
    /// Through a portal it is fewer.
    detours: Vec<i16>,
    /// For the cells that the flood did not come to.
    longest_detour: i16,
    targets: Vec<Target>,
}

impl Guide {
    pub fn new(world: &World, trials: &mut Trials) -> Self {
        let (board, grid) = (&world.board, world.board.grid);
        let (head, clearing) = (world.snakes[trials.seat].body.head(), Clearing::of(world));
        let mut guide =
            Self { detours: vec![UNKNOWN; grid.area()], longest_detour: 0, targets: Vec::new() };
        world.list_targets(&mut guide.targets);
        let mut queue: Vec<(Cell, i16)> = guide.targets.iter().map(|e| (e.cell, 0)).collect();
        queue.iter().for_each(|&(cell, _)| guide.detours[grid.index(cell)] = 0);

        let (mut next, mut most_steps) = (0, i16::MAX);
        while let Some(&(cell, steps)) = queue.get(next).filter(|(_, steps)| *steps < most_steps) {
            next += 1;
            for way in Direction::ALL {
                let Some(from) = board.next(cell, way) else { continue };
                if from == head {
                    most_steps = most_steps.min(steps + MARGIN);
                }
                let is_open = || match clearing.steps(world, from) {
                    Some(wait) => wait <= grid.distance(head, from),
                    None => world.obstacle(from, way).is_none(),
                };
                if guide.detours[grid.index(from)] == UNKNOWN && is_open() {
                    let flight = guide.targets.iter().map(|e| grid.distance(from, e.cell)).min();
                    let detour = steps + 1 - flight.unwrap_or(0) as i16;
                    guide.detours[grid.index(from)] = detour;
                    guide.longest_detour = guide.longest_detour.max(detour);
                    queue.push((from, steps + 1));
                }
            }
        }
        trials.work += next as i32;
        guide
    }

    /// The guess, and a number that changes when the targets do.
    pub fn judge(&mut self, world: &World, seat: usize) -> (i32, u32) {
        let grid = world.board.grid;
        world.list_targets(&mut self.targets);
        let guesses = world.team(seat).filter_map(|index| {
            let head = world.snakes[index].body.head();
            let steps = self.targets.iter().map(|e| grid.distance(head, e.cell) + e.steps_after);
            let detour = Some(self.detours[grid.index(head)]).filter(|&known| known != UNKNOWN);
            Some(steps.min()? as i32 + i32::from(detour.unwrap_or(self.longest_detour)))
        });
        let cells = self.targets.iter().map(|target| grid.index(target.cell) as u32);
        let mark = cells.fold(1, |mark: u32, cell| mark.wrapping_mul(4099).wrapping_add(cell));
        (guesses.min().unwrap_or(0), mark)
    }
}
