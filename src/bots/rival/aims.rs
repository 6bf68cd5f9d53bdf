//! What a rival is after, as the game stands.

use super::Rival;
use super::cast::{HARD, Temperament};
use crate::rules::twists::hunger;
use crate::rules::{Goal, World};

/// After so many steps without a meal it lets the other be: blocking alone can go on for ever.
const PATIENCE: u64 = 60;
/// After so many it gives up its ground too. Beside a snake that stays where it is, each step
/// towards a food cedes more cells than the step is worth, so it would never leave.
const STALEMATE: u64 = 100;
/// With so many segments more than any other, it turns from food to space.
const SAFE_LEAD: usize = 3;

/// What each thing is worth. `cargo bench --bench rivals` shows what a change does.
#[derive(Clone, Copy)]
pub struct Aims {
    /// It notices food within so many steps.
    pub sight: u32,
    pub step_to_food: i32,
    /// A score is worth so many steps towards one.
    pub steps_a_score: u32,
    pub other_score: i32,
    /// For what it reaches first, or the others do.
    pub own_cell: i32,
    pub other_cell: i32,
    pub food: i32,
    /// For each cell that the others have fewer than twice its length.
    pub squeeze: i32,
    /// For each step nearer to where the nearest head is going, once that is within `reach`.
    pub closeness: i32,
    pub reach: u32,
}

const EAT: Aims = Aims {
    sight: HARD.sight,
    step_to_food: 100,
    steps_a_score: 50,
    other_score: 0,
    own_cell: 0,
    other_cell: 0,
    food: 0,
    squeeze: 0,
    closeness: 0,
    reach: 8,
};
const OUTSCORE: Aims =
    Aims { other_score: -500, own_cell: 3, other_cell: -2, food: 500, closeness: 100, ..EAT };
const OUTGROW: Aims = Aims {
    step_to_food: 160,
    other_score: -1100,
    own_cell: 4,
    other_cell: -6,
    food: 1100,
    reach: 16,
    ..EAT
};
const CUT_OFF: Aims = Aims { closeness: 1000, ..OUTGROW };
const HEM_IN: Aims = Aims {
    step_to_food: 11,
    other_score: -55,
    own_cell: 5,
    other_cell: -8,
    food: 55,
    closeness: 21,
    ..OUTGROW
};
// A search finds the cuts that work, so these two need not keep close in the hope of one.
const OUTPLAY: Aims = Aims {
    step_to_food: 200,
    steps_a_score: 20,
    other_score: -3000,
    own_cell: 5,
    other_cell: -5,
    food: 600,
    squeeze: 300,
    ..OUTGROW
};
const OUTRUN: Aims = Aims {
    steps_a_score: 30,
    other_score: -500,
    own_cell: 2,
    other_cell: -4,
    food: 300,
    squeeze: 200,
    ..OUTPLAY
};

/// Under `hunger`, a quarter of its time has gone. It then thinks of nothing but food.
pub fn is_hungry(world: &World, seat: usize) -> bool {
    hunger::report(world, seat).is_some_and(|steps| 4 * steps < 3 * hunger::allowance(world))
}

impl Rival {
    pub(super) fn aims(&self, world: &World, seat: usize) -> Aims {
        if is_hungry(world, seat) {
            return EAT;
        }
        let snake = &world.snakes[seat];
        let (length, unfed) = (snake.body.length(), world.steps - snake.fed_at);
        let leads =
            world.living_but(seat).all(|(_, other)| other.body.length() + SAFE_LEAD <= length);
        let goal = world.setup.rules.goal;
        let is_to_the_death =
            matches!(goal, Goal::Rounds { .. } | Goal::Outlive | Goal::Trap { .. });
        let mut aims = match (is_to_the_death, self.skill.searches) {
            _ if !self.skill.claims_space || goal == Goal::Race => EAT,
            _ if unfed > STALEMATE && !(is_to_the_death && leads) => EAT,
            (false, false) => OUTSCORE,
            (false, true) => OUTRUN,
            (true, true) => OUTPLAY,
            _ if leads => HEM_IN,
            _ if unfed > PATIENCE => OUTGROW,
            _ => CUT_OFF,
        };
        match self.temperament {
            Temperament::Greedy => aims.step_to_food += aims.step_to_food / 4,
            Temperament::Bold => aims.closeness += aims.step_to_food * 3 / 4,
            Temperament::Wary => aims.closeness -= aims.step_to_food / 2,
            Temperament::Sly => aims.food += aims.food / 4,
        }
        Aims { sight: self.skill.sight, ..aims }
    }
}
