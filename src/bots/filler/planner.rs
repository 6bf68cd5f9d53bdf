//! Finds a route to food by annealing, and goes on improving it while the snake follows it.

use super::chart::Chart;
use super::flood::Pose;
use super::judge::{Caution, Judge, NO_ROUTE, UNSAFE};
use super::lanes::Lanes;
use crate::rules::{Board, Snake};
use oorandom::Rand32;

/// Work for the step on which a plan is begun, for each cell of floor. A unit is about one
/// cell of a flood.
const WORK_PER_CELL: i32 = 400;
/// What fits in half a frame. Large boards get no more, and so plan less for each cell.
const MOST_WORK: i32 = 300_000;
/// Later steps do a share of that, which is greatest on boards of this many cells: smaller
/// ones gain little from more, and on larger ones a game would take too long.
const BEST_SERVED_FLOOR: i32 = 900;
/// A short route has few variants.
const TRIES_PER_CELL: usize = 10;
const FIRST_HEAT: f32 = 20.0;
const LATER_HEAT: f32 = 8.0;
/// One step in this many is taken on a whim.
const WHIM: usize = 200;
const SEARCHING_WHIM: usize = 20;

#[derive(Clone, Debug)]
pub struct Planner {
    /// The best route found, from the next cell to the food.
    pub route: Vec<u16>,
    cost: f32,
    current: Vec<u16>,
    trial: Vec<u16>,
    chart: Chart,
    judge: Judge,
    random: Rand32,
}

impl Planner {
    pub fn new() -> Self {
        Self {
            route: Vec::new(),
            cost: NO_ROUTE,
            current: Vec::new(),
            trial: Vec::new(),
            chart: Chart::default(),
            judge: Judge::default(),
            random: Rand32::new(0),
        }
    }

    /// Where safety is in question, most plans are thrown away, so they get less.
    fn allowance(&self) -> i32 {
        let work = MOST_WORK.min(self.chart.floor * WORK_PER_CELL);
        if self.judge.caution == Caution::Needless { work } else { work / 4 }
    }

    /// Returns whether it found a route to take.
    pub fn plan(
        &mut self,
        board: &Board,
        snake: &Snake,
        lanes: Option<Lanes>,
        caution: Caution,
    ) -> bool {
        self.chart.survey(board, snake, lanes);
        self.judge.begin(self.chart.now, caution);
        self.cost = NO_ROUTE;
        self.chart.work = self.allowance();
        self.chart.measure_distances();
        self.anneal(FIRST_HEAT, usize::MAX);
        if self.cost >= UNSAFE {
            self.route.clear();
        }
        !self.route.is_empty()
    }

    pub fn refine(&mut self) {
        let floor = self.chart.floor;
        let nearness = floor.min(BEST_SERVED_FLOOR) as f32 / floor.max(BEST_SERVED_FLOOR) as f32;
        let share = 0.04 + 0.16 * nearness * nearness;
        self.chart.work = (self.allowance() as f32 * share) as i32;
        self.anneal(LATER_HEAT, self.route.len() * TRIES_PER_CELL);
    }

    /// Takes `step`, or else the next of the route, and returns it.
    pub fn advance(&mut self, step: Option<u16>) -> u16 {
        let next = step.unwrap_or_else(|| self.route.remove(0));
        let now = self.chart.now + 1;
        (self.chart.head, self.chart.now) = (next, now);
        let spot = self.chart.spot_mut(next);
        (spot.entered, spot.truly_entered) = (now, now);
        next
    }

    /// The open exit that was used longest ago, among those with an escape if that matters.
    /// In lanes, steps like this come to every cell in the end.
    pub fn wander(&mut self) -> u16 {
        let chart = &mut self.chart;
        let (head, time) = (chart.head, chart.now + 1);
        let mut best = (i32::MAX, head);
        for exit in chart.spot(head).exits {
            if !chart.is_open(exit, time) {
                continue;
            }
            let spot = chart.spot_mut(exit);
            let (last_used, growth) = (std::mem::replace(&mut spot.entered, time), spot.food);
            let pose = Pose { head: exit, time, length: chart.length + i32::from(growth) };
            let is_careful = self.judge.caution != Caution::Needless;
            let mut fails =
                |appetite| is_careful && !self.judge.flood.can_escape(chart, pose, appetite);
            let risk = if fails(0) { 1 + i32::from(fails(u8::MAX)) } else { 0 };
            chart.spot_mut(exit).entered = last_used;
            let rank = if risk > 0 { time + risk } else { last_used };
            if rank < best.0 {
                best = (rank, exit);
            }
        }
        best.1
    }

    /// Accepts routes that are worse by up to `heat`, and by less as the work runs out.
    fn anneal(&mut self, heat: f32, most_tries: usize) {
        let (allowance, mut current_cost) = (self.chart.work as f32, self.cost);
        self.current.clear();
        self.current.extend_from_slice(&self.route);
        self.form_habits();
        for tries in 0..most_tries {
            if self.chart.work <= 0 {
                break;
            }
            let slack = heat * self.chart.work as f32 / allowance * self.random.rand_float();
            let fork = (self.cost < NO_ROUTE).then(|| self.below(self.current.len()));
            // With no route yet, only whims make one try differ from the last.
            let whim = if fork.is_some() || tries == 0 { WHIM } else { SEARCHING_WHIM };
            let cost = self.attempt(fork, whim, current_cost + slack);
            if cost < current_cost + slack {
                current_cost = cost;
                std::mem::swap(&mut self.current, &mut self.trial);
                self.form_habits();
                if cost < self.cost {
                    self.cost = cost;
                    self.route.clear();
                    self.route.extend_from_slice(&self.current);
                }
            }
        }
    }

    #[inline(always)]
    fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.random.rand_u32()) * limit as u64) >> 32) as usize
    }

    fn form_habits(&mut self) {
        let mut from = self.chart.head;
        for &to in &self.current {
            self.chart.spot_mut(from).habit = to;
            from = to;
        }
    }

    /// Follows the current route as far as `fork`, leaves it at the next chance, and goes on
    /// by habit or distance. Returns the new route's cost.
    fn attempt(&mut self, mut fork: Option<usize>, whim: usize, limit: f32) -> f32 {
        let (mut head, mut time) = (self.chart.head, self.chart.now);
        let deadline = self.judge.start + (limit as i32).min(3 * self.chart.floor);
        self.trial.clear();
        while time < deadline && self.chart.spot(head).food == 0 {
            time += 1;
            let place = self.trial.len();
            let usual = self.current.get(place).copied().filter(|_| fork.is_some());
            let mut next = None;
            if fork.is_none_or(|fork| place >= fork) {
                let on_a_whim = fork.is_some() || self.below(whim) == 0;
                next = self.choose(head, time, usual.unwrap_or(head), on_a_whim);
                fork = fork.filter(|_| next.is_none());
            }
            let Some(next) = next.or(usual) else { break };
            head = next;
            self.chart.spot_mut(head).entered = time;
            self.trial.push(head);
        }
        self.chart.work -= 2 * self.trial.len() as i32 + 8;
        let growth = i32::from(self.chart.spot(head).food);
        let pose = Pose { head, time, length: self.chart.length + growth };
        let cost = match growth > 0 && fork.is_none() {
            true => self.judge.cost(&mut self.chart, &self.trial, pose, limit),
            false => NO_ROUTE,
        };
        for &index in &self.trial {
            let spot = self.chart.spot_mut(index);
            spot.entered = spot.truly_entered;
        }
        cost
    }

    /// An open exit other than `shunned`: the habit, else the nearest to food, or on a whim any.
    #[inline(always)]
    fn choose(&mut self, from: u16, time: i32, shunned: u16, on_a_whim: bool) -> Option<u16> {
        let mut best = (u32::MAX, None);
        for way in 0..self.chart.ways {
            let spot = self.chart.spot(from);
            let exit = spot.exits[way % 4];
            if exit != shunned && self.chart.is_open(exit, time) {
                let rank = match () {
                    () if on_a_whim => self.random.rand_u32() >> 1,
                    () if exit == spot.habit => return Some(exit),
                    () => self.chart.distance_through(exit),
                };
                if rank < best.0 {
                    best = (rank, Some(exit));
                }
            }
        }
        best.1
    }
}
