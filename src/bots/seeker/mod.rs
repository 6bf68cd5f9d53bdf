//! The look-ahead bot. It tries moves in copies of the world, through the rules themselves, and
//! so knows no twist by name. docs/algorithms.md explains the method. Work is counted, never timed.

mod guide;
mod safety;
mod search;
mod trials;

#[cfg(test)]
mod tests;

use crate::bots::patience::PATIENCE;
use crate::rules::{Cell, Direction, World};
use safety::SAFE;
use trials::{Standing, Trials};

/// A try ends at its first meal or soon after, so it cannot grow by more than this.
const MOST_GROWTH: usize = 100;

#[derive(Clone, Copy, Debug)]
struct Move {
    /// The step count before it.
    steps: u64,
    way: Direction,
    to: Cell,
}

#[derive(Clone, Debug, Default)]
pub struct Seeker {
    /// As far as the next target that is done.
    plan: Vec<Move>,
}

impl Seeker {
    pub fn steer(&mut self, world: &World, seat: usize) -> Direction {
        self.choose(world, &mut Trials::new(seat))
    }

    fn choose(&mut self, world: &World, trials: &mut Trials) -> Direction {
        let (root, seat) = (world.imagined(MOST_GROWTH), trials.seat);
        self.plan.retain(|planned| planned.steps >= world.steps);
        if !self.plan_holds(root.clone(), trials) {
            let unfed = world.steps - world.snakes[seat].fed_at;
            let patience = u64::from(PATIENCE) * world.board.floor_area as u64;
            let findings = search::search(&root, trials, unfed > patience);
            self.plan = findings.plan;
            if self.plan.is_empty() {
                let nearest =
                    if is_time_to_stretch(world, unfed) { [0; 4] } else { findings.nearest };
                return play_for_time(&root, trials, nearest, unfed > 2 * patience);
            }
        }
        self.plan[0].way
    }

    /// Chance may have turned out otherwise than it was imagined.
    fn plan_holds(&self, mut world: World, trials: &mut Trials) -> bool {
        let mut standings = self.plan.iter().map(|planned| trials.step(&mut world, planned.way));
        matches!(
            standings.find(|&now| now != Standing::Going),
            Some(Standing::Done | Standing::Won)
        )
    }

    pub fn route(&self, world: &World) -> impl Iterator<Item = Cell> {
        self.plan.iter().filter(|planned| planned.steps >= world.steps).map(|planned| planned.to)
    }
}

/// A snake that keeps to a target can coil round it for ever, so now and then it goes straight on.
fn is_time_to_stretch(world: &World, unfed: u64) -> bool {
    const STEPS_A_STRETCH: u64 = 8;
    let grid = world.board.grid;
    let is_overdue = unfed > u64::from(grid.cols + grid.rows);
    is_overdue && (unfed / STEPS_A_STRETCH).is_multiple_of(3)
}

/// With no plan: the way that lasts longest, and of those the one that came nearest to a target.
fn play_for_time(
    root: &World,
    trials: &mut Trials,
    nearest: [i32; 4],
    has_given_up: bool,
) -> Direction {
    let heading = root.snakes[trials.seat].heading;
    let ranked = heading.onward().map(|way| {
        trials.allow_a_check();
        let mut world = root.clone();
        let standing = trials.step(&mut world, way);
        let lasts = safety::endurance(&world, standing, trials);
        ((if has_given_up { lasts } else { SAFE - lasts }, nearest[way as usize]), way)
    });
    ranked.into_iter().min_by_key(|&(rank, _)| rank).map_or(heading, |(_, way)| way)
}
