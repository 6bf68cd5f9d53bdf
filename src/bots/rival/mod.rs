//! The bot for boards with several snakes. It tries each of its moves against each of the nearest
//! head's, through the rules themselves, and Master then searches on from those that look safe.
//! docs/algorithms.md explains the method.
//!
//! It remembers nothing, so a loaded game goes on as the saved one would have. Work is counted,
//! never timed.

mod aims;
pub mod cast;
mod escape;
mod prospects;
mod search;
mod sight;
mod territory;

#[cfg(test)]
mod tests;

use crate::rules::{Cause, Direction, Snake, World};
use aims::Aims;
use cast::{SKILLS, Skill, Temperament};
use oorandom::Rand32;
use prospects::{DEATH, Tally};

/// A head further off than this can do no harm in one step, and is taken to go straight on.
const HEED_STEPS: u32 = 6;
/// Lapses are for people to punish. Among rivals they are so many times rarer, or careless rivals
/// would outscore a child on each other's bounties.
const LAPSES_AMONG_RIVALS: u32 = 5;
const STEPS_A_DREAM: u64 = 4;
/// Past a fuse or a slide, and the most tries that it may take to see that far.
const STEPS_AHEAD: u32 = 4;
const MOST_TRIES: u32 = 9;
/// A way that may be fatal is worth this at most.
const RISKY: i32 = DEATH / 4;

#[derive(Clone, Debug)]
pub struct Rival {
    skill: &'static Skill,
    temperament: Temperament,
    /// What its lapses are drawn from.
    luck: u64,
}

impl World {
    /// One step on, with these seats going these ways and all others keeping out of harm's way.
    fn after(&self, moves: &[(usize, Direction)]) -> Self {
        let mut next = self.clone();
        next.step(|world, seat| match moves.iter().find(|(mover, _)| *mover == seat) {
            Some(&(_, way)) => way,
            None => world.open_ways(seat).next().unwrap_or(world.snakes[seat].heading),
        });
        next
    }
}

impl Rival {
    /// The one that the game's seed puts in this seat, at a skill from 1 to 4.
    #[inline(never)]
    pub fn new(world: &World, seat: usize, skill: u8) -> Self {
        Self {
            skill: &SKILLS[usize::from(skill) - 1],
            temperament: cast::temperament(cast::character(world.seed, seat)),
            luck: u64::from(world.seed) << 32 | (seat as u64) << 28,
        }
    }

    /// For the autopilot.
    pub fn champion() -> Self {
        Self { skill: &SKILLS[2], temperament: Temperament::Greedy, luck: 0 }
    }

    #[cold]
    #[inline(never)]
    pub fn steer(&self, world: &World, seat: usize) -> Direction {
        let (heading, world) = (world.snakes[seat].heading, &sight::known(world, seat));
        if self.overlooks_a_cut(world, seat) {
            return heading;
        }
        // Each seat's stretches begin on other steps, or all would wake at once.
        let stretch = (world.steps + seat as u64) / STEPS_A_DREAM;
        let is_keen = self.temperament == Temperament::Greedy;
        let daydreams = self.skill.daydreams * if is_keen { 3 } else { 4 } / 4;
        let is_awake = !self.happens(daydreams, 2 * stretch) || aims::is_hungry(world, seat);
        let aims = is_awake.then(|| self.aims(world, seat));
        let replies = self.replies(world, seat);
        // Of ways that are as good, the first is taken: straight on, or else either turn as often.
        let mut ways = heading.onward();
        ways.swap(1, 1 + usize::from(self.happens(50, 2 * world.steps + 1)));
        let (mut best, mut most, mut sound) = (heading, i32::MIN, Vec::new());
        for way in ways {
            let worth = self.worth(world, (seat, way), &replies, aims);
            if worth > most {
                (best, most) = (way, worth);
            }
            if worth > RISKY {
                sound.push(way);
            }
        }
        match self.skill.searches && sound.len() > 1 {
            true => search::best_way(self, world, seat, aims, &sound, best),
            false => best,
        }
    }

    fn happens(&self, times_in_100: u32, occasion: u64) -> bool {
        Rand32::new(self.luck ^ occasion).rand_range(0..100) < times_in_100
    }

    fn overlooks_a_cut(&self, world: &World, seat: usize) -> bool {
        let snake = &world.snakes[seat];
        let ahead = world.board.next(snake.body.head(), snake.heading);
        let is_overlooked = |(other, Snake { body, .. }): (usize, &Snake)| {
            let share = if world.setup.seats.is_player(other) { 1 } else { LAPSES_AMONG_RIVALS };
            body.cells().take(self.skill.overlooked_segments).any(|cell| Some(cell) == ahead)
                && self.happens(self.skill.oversights / share, 2 * world.steps + 1)
        };
        world.ahead(snake, snake.heading) == Err(Cause::Rival)
            && world.living_but(seat).any(is_overlooked)
    }

    /// The moves of the nearest head that are worth thinking of.
    fn replies(&self, world: &World, seat: usize) -> Vec<(usize, Direction)> {
        let nearest = nearest_head(world, seat).filter(|_| self.skill.minds_heads);
        let Some((..=HEED_STEPS, other)) = nearest else { return Vec::new() };
        let is_dizzy = world.snakes[other].is_dizzy();
        let ways = world.snakes[other].heading.onward().into_iter();
        ways.filter(|&way| is_dizzy || world.danger(other, way).is_none())
            .map(|way| (other, way))
            .collect()
    }

    fn worth(
        &self,
        root: &World,
        own: (usize, Direction),
        replies: &[(usize, Direction)],
        aims: Option<Aims>,
    ) -> i32 {
        let (seat, expected) = (own.0, root.after(&[own]));
        if !expected.snakes[seat].is_alive()
            && root.danger(seat, expected.snakes[seat].heading).is_some()
        {
            return 2 * DEATH;
        }
        let judge = |world: &World| {
            self.prospects(world, seat, aims, Tally::default().after(world, seat), &mut 0)
        };
        let worths: Vec<i32> = match replies {
            [] => vec![judge(&expected)],
            _ => replies.iter().map(|&reply| judge(&root.after(&[own, reply]))).collect(),
        };
        // The worst decides, and the rest tell a risk from a certainty.
        let mean = worths.iter().sum::<i32>() / worths.len() as i32;
        let mut worth = (3 * worths.into_iter().min().unwrap_or(mean) + mean) / 4;
        let is_minded = |other| self.skill.minds_heads || !root.setup.seats.is_player(other);
        if root.contenders(seat, expected.snakes[seat].body.head()).any(is_minded) {
            worth = worth.min(RISKY);
        }
        if has_hazards_near(&expected, seat)
            && !lasts(&expected, seat, STEPS_AHEAD, &mut { MOST_TRIES })
        {
            worth += DEATH / 2;
        }
        worth
    }
}

/// The steps to it, and its seat.
fn nearest_head(world: &World, seat: usize) -> Option<(u32, usize)> {
    let (grid, head) = (world.board.grid, world.snakes[seat].body.head());
    let others = world.living_but(seat);
    others.map(|(other, snake)| (grid.distance(head, snake.body.head()), other)).min()
}

/// Ice, arrows and mines can doom a snake some steps before it dies.
fn has_hazards_near(world: &World, seat: usize) -> bool {
    let (board, head) = (&world.board, world.snakes[seat].body.head());
    let traps = board.items.active().filter(|(_, item)| item.kind.definition().is_trap);
    traps
        .map(|(_, item)| item.cell)
        .chain(board.ice.cells())
        .any(|cell| board.grid.distance(cell, head) <= 2)
}

/// With no tries left, it hopes for the best.
fn lasts(world: &World, seat: usize, steps: u32, tries: &mut u32) -> bool {
    let snake = &world.snakes[seat];
    if !snake.is_alive() || steps == 0 || world.is_decided() || *tries == 0 {
        return snake.is_alive();
    }
    let choices = if world.forced_way(snake).is_some() { 1 } else { 3 };
    snake.heading.onward().into_iter().take(choices).any(|way| {
        *tries = tries.saturating_sub(1);
        lasts(&world.after(&[(seat, way)]), seat, steps - 1, tries)
    })
}
