//! Whether a snake has a future: a few steps through the rules, and then room to move.

use super::trials::{Standing, Trials};
use crate::bots::clearing::Clearing;
use crate::rules::{CellSet, World};

/// More steps than any danger could be counted ahead.
pub const SAFE: u32 = 100_000;
/// Past a fuse or a slide.
const STEPS_AHEAD: u32 = 5;
/// Room for the snake twice over, and so many cells more, is enough.
const SPARE_CELLS: usize = 12;

/// About how many steps the snake can last after a step that came to `standing`, or `SAFE`.
pub fn endurance(world: &World, standing: Standing, trials: &mut Trials) -> u32 {
    match standing {
        Standing::Lost => 0,
        Standing::Won => SAFE,
        Standing::Going | Standing::Done => match room(world, trials) {
            SAFE => look_ahead(world, STEPS_AHEAD, trials),
            cells => 1 + cells,
        },
    }
}

fn look_ahead(world: &World, steps: u32, trials: &mut Trials) -> u32 {
    let mut best = 0;
    for way in trials.ways(world) {
        let mut next = world.clone();
        let lasts = match trials.step(&mut next, way) {
            Standing::Lost => 0,
            Standing::Won => SAFE,
            _ if steps == 1 => room(&next, trials),
            _ => look_ahead(&next, steps - 1, trials),
        };
        best = best.max(SAFE.min(lasts + 1));
        if best == SAFE || (lasts > 0 && trials.is_spent()) {
            break;
        }
    }
    best
}

/// The cells that the head can come to, or `SAFE` if they are plenty or lead to a tail in time.
fn room(world: &World, trials: &mut Trials) -> u32 {
    let (snake, clearing) = (&world.snakes[trials.seat], Clearing::of(world));
    let plenty = 2 * (snake.body.length() + snake.owed as usize) + SPARE_CELLS;
    let mut queue = vec![(snake.body.head(), snake.heading, 0)];
    let (mut seen, mut next) = (CellSet::from_iter([snake.body.head()]), 0);
    trials.work += (snake.body.length() / 4 + world.board.grid.area() / 64) as i32;
    while let Some(&(cell, heading, steps)) = queue.get(next) {
        next += 1;
        trials.work += 1;
        for way in heading.onward() {
            let Some(to) = world.board.next(cell, way).filter(|&to| !seen.contains(to)) else {
                continue;
            };
            // A snake can dawdle over about half of the room that it has.
            let in_time = (steps + 1).max(queue.len() as u32 / 2);
            match clearing.steps(world, to) {
                Some(wait) if wait <= in_time => return SAFE,
                None if world.obstacle(to, way).is_none() => {
                    seen.insert(to);
                    queue.push((to, way, steps + 1));
                }
                _ => {}
            }
        }
        if queue.len() > plenty {
            return SAFE;
        }
    }
    next as u32 - 1
}
