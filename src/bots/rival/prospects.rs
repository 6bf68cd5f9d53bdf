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
/// A score is worth so many steps towards one.
const STEPS_A_SCORE: u32 = 50;
/// Going for a food that another will reach first counts as so much further.
const STEPS_IN_VAIN: u32 = 12;
/// After so many steps without a meal it lets the other be: blocking alone can go on for ever.
const PATIENCE: u64 = 60;
/// With so many segments more than any other, it turns from food to space.
const SAFE_LEAD: usize = 3;

/// What each thing is worth. `cargo bench --bench rivals` shows what a change does.
#[derive(Clone, Copy)]
pub struct Aims {
    step_to_food: i32,
    /// For what it reaches first, or the others do.
    own_cell: i32,
    other_cell: i32,
    food: i32,
    /// For each step nearer to where the nearest head is going, once that is within `reach`.
    closeness: i32,
    reach: u32,
}

const CUT_OFF: Aims =
    Aims { step_to_food: 160, own_cell: 4, other_cell: -6, food: 1100, closeness: 1000, reach: 16 };
const OUTGROW: Aims = Aims { closeness: 0, ..CUT_OFF };
const HEM_IN: Aims =
    Aims { step_to_food: 11, own_cell: 5, other_cell: -8, food: 55, closeness: 21, reach: 16 };
const OUTSCORE: Aims =
    Aims { step_to_food: 100, own_cell: 3, other_cell: -2, food: 500, closeness: 100, reach: 8 };
const EAT: Aims = Aims { own_cell: 0, other_cell: 0, food: 0, closeness: 0, ..OUTSCORE };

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
        let (length, is_hungry) = (snake.body.length(), world.steps - snake.fed_at > PATIENCE);
        let leads =
            world.living_but(seat).all(|(_, other)| other.body.length() + SAFE_LEAD <= length);
        let mut aims = match world.setup.rules.goal {
            _ if !self.skill.claims_space => EAT,
            Goal::Rounds { .. } if leads => HEM_IN,
            Goal::Rounds { .. } if is_hungry => OUTGROW,
            Goal::Rounds { .. } => CUT_OFF,
            _ => OUTSCORE,
        };
        match self.temperament {
            Temperament::Greedy => aims.step_to_food += aims.step_to_food / 4,
            Temperament::Bold => aims.closeness += aims.step_to_food * 3 / 4,
            Temperament::Wary => aims.closeness -= aims.step_to_food / 2,
            Temperament::Sly => aims.food += aims.food / 4,
        }
        aims
    }

    /// `world` is one step on from the real one. With no `aims`, it only wants to live.
    pub(super) fn prospects(&self, world: &World, seat: usize, aims: Option<Aims>) -> i32 {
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
        let safety = match territory.lacking {
            Some(cells) if self.skill.minds_room => {
                match escape::steps_until_trapped(world, seat) {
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
        let has_scored =
            world.events.iter().any(|event| event.snake == seat && event.kind.is_progress());
        // However far the next is, or a snake would circle its food.
        let progress = match has_scored {
            true => (STEPS_A_SCORE - to_go.min(STEPS_A_SCORE / 2)) as i32,
            false => -(to_go as i32),
        };
        let gaps = world.living_but(seat).map(|(_, other)| {
            let on = |cell| world.board.next(cell, other.heading).unwrap_or(cell);
            grid.distance(head, on(on(other.body.head())))
        });
        let closeness = aims.reach.saturating_sub(gaps.min().unwrap_or(aims.reach));
        let count = |is_so: fn(EventKind) -> bool| {
            let events =
                world.events.iter().filter(|event| event.snake != seat && is_so(event.kind));
            events.count() as i32
        };
        let foods = territory.targets + i32::from(has_scored) - count(EventKind::is_progress);
        let kills = count(|kind| matches!(kind, EventKind::Died { .. }));
        safety
            + aims.step_to_food * progress
            + aims.own_cell * territory.own as i32
            + aims.other_cell * territory.others as i32
            + aims.food * foods
            + aims.closeness * closeness as i32
            + if self.skill.claims_space { KILL * kills } else { 0 }
    }
}
