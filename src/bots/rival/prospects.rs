//! How good a board is for one snake.

use super::cast::Temperament;
use super::territory::Territory;
use super::{Rival, escape};
use crate::rules::{Cell, Direction, EventKind, Goal, Target, World};

pub const DEATH: i32 = -1_000_000;
const TRAPPED: i32 = -400_000;
/// A trapped snake holds out for as long as it can, since the others may die first.
const STEP_IN_A_TRAP: i32 = 4000;
/// For each cell that a snake lacks of room enough, though it can get out.
const SQUEEZE: i32 = -2000;
const KILL: i32 = 40_000;
/// Going for a food that another will reach first counts as so much further.
const STEPS_IN_VAIN: u32 = 12;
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
    step_to_food: i32,
    /// A score is worth so many steps towards one.
    steps_a_score: u32,
    other_score: i32,
    /// For what it reaches first, or the others do.
    own_cell: i32,
    other_cell: i32,
    food: i32,
    /// For each cell that the others have fewer than twice its length.
    squeeze: i32,
    /// For each step nearer to where the nearest head is going, once that is within `reach`.
    closeness: i32,
    reach: u32,
}

const EAT: Aims = Aims {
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

/// What has happened in the steps that were tried.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    scores: u32,
    /// The steps since each. Without them a meal could always wait.
    steps_gained: u32,
    other_scores: i32,
    kills: i32,
}

impl Tally {
    /// With the step that led to this world.
    pub fn after(mut self, world: &World, seat: usize) -> Self {
        self.steps_gained += self.scores;
        let mut has_scored = false;
        for event in world.events.iter() {
            if event.snake == seat {
                has_scored |= event.kind.is_progress();
            } else {
                self.other_scores += i32::from(event.kind.is_progress());
                self.kills += i32::from(matches!(event.kind, EventKind::Died { .. }));
            }
        }
        self.scores += u32::from(has_scored);
        self
    }
}

/// All that is worth going to. A food with a shell is reached by the cell before an open side.
fn targets(world: &World) -> Vec<Target> {
    let (board, mut targets) = (&world.board, Vec::new());
    world.list_targets(&mut targets);
    for (cell, shells) in board.food.iter().filter_map(|food| Some((food.cell, food.shells?))) {
        targets.retain(|target| target.cell != cell);
        let open = Direction::ALL.into_iter().filter(|&side| !shells.contains(side));
        let before = open.filter_map(|side| board.grid.neighbour(cell, side));
        targets.extend(before.map(|cell| Target { cell, steps_after: 1 }));
    }
    targets
}

impl Rival {
    pub(super) fn aims(&self, world: &World, seat: usize) -> Aims {
        let snake = &world.snakes[seat];
        let (length, unfed) = (snake.body.length(), world.steps - snake.fed_at);
        let leads =
            world.living_but(seat).all(|(_, other)| other.body.length() + SAFE_LEAD <= length);
        let is_to_the_death = matches!(world.setup.rules.goal, Goal::Rounds { .. });
        let mut aims = match (is_to_the_death, self.skill.searches) {
            _ if !self.skill.claims_space => EAT,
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
        aims
    }

    /// `world` is some steps on from the real one. With no `aims`, it only wants to live.
    pub(super) fn prospects(
        &self,
        world: &World,
        seat: usize,
        aims: Option<Aims>,
        tally: Tally,
        work: &mut u32,
    ) -> i32 {
        let (snake, grid) = (&world.snakes[seat], world.board.grid);
        if !snake.is_alive() {
            // To die with the last other snake is a draw.
            return DEATH + if world.living_but(seat).next().is_none() { KILL } else { 0 };
        }
        if world.is_round_over {
            return if world.round_winner == Some(seat) { -DEATH } else { DEATH / 2 };
        }
        let (targets, head) = (targets(world), snake.body.head());
        let is_contested = self.skill.claims_space || self.temperament == Temperament::Sly;
        let territory = Territory::of(world, seat, &targets, is_contested);
        *work += territory.work;
        let safety = match territory.lacking {
            Some(cells) if self.skill.minds_room => {
                match escape::steps_until_trapped(world, seat, work) {
                    Some(steps) => TRAPPED + STEP_IN_A_TRAP * steps.min(50) as i32,
                    None => SQUEEZE * cells.min(100) as i32,
                }
            }
            _ => 0,
        };
        let Some(aims) = aims else { return safety };

        let flight = |target: &Target| grid.distance(head, target.cell) + target.steps_after;
        let in_vain = || targets.iter().map(|target| flight(target) + STEPS_IN_VAIN).min();
        let middle = Cell::new(grid.cols / 2, grid.rows / 2);
        // With nothing in sight, it drifts towards where it will see most.
        let to_go =
            (territory.to_target.or_else(in_vain).filter(|&steps| steps <= self.skill.sight))
                .unwrap_or(self.skill.sight + 1 + grid.distance(head, middle) / 4);
        // However far the next is, or a snake would circle its food.
        let progress = match tally.scores * aims.steps_a_score {
            0 => -(to_go as i32),
            steps => (steps + tally.steps_gained - to_go.min(aims.steps_a_score / 2)) as i32,
        };
        let gaps = world.living_but(seat).map(|(_, other)| {
            let on = |cell| world.board.next(cell, other.heading).unwrap_or(cell);
            grid.distance(head, on(on(other.body.head())))
        });
        let closeness = aims.reach.saturating_sub(gaps.min().unwrap_or(aims.reach));
        let squeeze = (2 * snake.body.length() as u32).saturating_sub(territory.others);
        safety
            + aims.step_to_food * progress
            + aims.own_cell * territory.own as i32
            + aims.other_cell * territory.others as i32
            + aims.food * (territory.targets + tally.scores as i32)
            + aims.other_score * tally.other_scores
            + aims.squeeze * squeeze as i32
            + aims.closeness * closeness as i32
            + if self.skill.claims_space { KILL * tally.kills } else { 0 }
    }
}
