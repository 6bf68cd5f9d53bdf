//! How good a board is for one snake.

use super::aims::Aims;
use super::cast::Temperament;
use super::territory::Territory;
use super::{Rival, escape};
use crate::rules::twists::tide;
use crate::rules::{Cell, Direction, EventKind, Goal, Target, World};

pub const DEATH: i32 = -1_000_000;
const TRAPPED: i32 = -400_000;
/// A trapped snake holds out for as long as it can, since the others may die first.
const STEP_IN_A_TRAP: i32 = 4000;
/// For each cell that a snake lacks of room enough, though it can get out.
const SQUEEZE: i32 = -2000;
const KILL: i32 = 40_000;
/// It means to be off the waves with so many steps to spare, and each that it lacks costs so much.
const SPARE_STEPS: u32 = 4;
const STEP_LATE: i32 = -12_000;
/// Going for a food that another will reach first counts as so much further.
const STEPS_IN_VAIN: u32 = 12;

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
fn targets(world: &World, head: Cell) -> Vec<Target> {
    let (board, mut targets) = (&world.board, Vec::new());
    world.list_targets(&mut targets);
    for (cell, shells) in board.food.iter().filter_map(|food| Some((food.cell, food.shells?))) {
        targets.retain(|target| target.cell != cell);
        let open = Direction::ALL.into_iter().filter(|&side| !shells.contains(side));
        let before = open.filter_map(|side| board.grid.neighbour(cell, side));
        targets.extend(before.map(|cell| Target { cell, steps_after: 1 }));
    }
    if let Some((steps_left, waves)) = tide::steps_left(world).zip(board.memory.tide.waves()) {
        // From a corner it takes two steps to get off them.
        let is_in_time = |cell| board.grid.distance(head, cell) + 2 + SPARE_STEPS <= steps_left;
        targets.retain(|target| !waves.contains(target.cell) || is_in_time(target.cell));
    }
    targets
}

impl Rival {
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
        let head = snake.body.head();
        let targets = targets(world, head);
        let is_contested = self.skill.claims_space || self.temperament == Temperament::Sly;
        let territory = Territory::of(world, seat, &targets, is_contested);
        *work += territory.work;
        let mut safety = match territory.lacking {
            Some(cells) if self.skill.minds_room => {
                match escape::steps_until_trapped(world, seat, work) {
                    Some(steps) => TRAPPED + STEP_IN_A_TRAP * steps.min(50) as i32,
                    None => SQUEEZE * cells.min(100) as i32,
                }
            }
            _ => 0,
        };
        if let steps_left @ 1.. = tide::steps_to_get_off(world, snake) {
            let spare = if self.skill.minds_room { SPARE_STEPS } else { 1 };
            safety +=
                STEP_LATE * (territory.to_land + spare).saturating_sub(steps_left).min(10) as i32;
        }
        let Some(aims) = aims else { return safety };

        let flight = |target: &Target| grid.distance(head, target.cell) + target.steps_after;
        let in_vain = || targets.iter().map(|target| flight(target) + STEPS_IN_VAIN).min();
        let middle = Cell::new(grid.cols / 2, grid.rows / 2);
        // With nothing in sight, it drifts towards where it will see most.
        let to_go = (territory.to_target.or_else(in_vain).filter(|&steps| steps <= aims.sight))
            .unwrap_or(aims.sight + 1 + grid.distance(head, middle) / 4);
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
        let hunts = self.skill.claims_space && world.setup.rules.goal != Goal::Race;
        safety
            + aims.step_to_food * progress
            + aims.own_cell * territory.own as i32
            + aims.other_cell * territory.others as i32
            + aims.food * (territory.targets + tally.scores as i32)
            + aims.other_score * tally.other_scores
            + aims.squeeze * squeeze as i32
            + aims.closeness * closeness as i32
            + if hunts { KILL * tally.kills } else { 0 }
    }
}
