//! What a route is worth: its own steps, and the state that it leaves the board in.

use super::chart::Chart;
use super::flood::{Flood, Pose};

/// The cost of a route after which the snake may be trapped is at least this.
pub const UNSAFE: f32 = 1e5;
pub const NO_ROUTE: f32 = f32::MAX;

// Weights for an empty and for a full board, fitted on seeds that the benchmark does not use.
// Costs for walls, for the middle of the board and for the square of a wait gain nothing measurable.
const ARRIVAL_WEIGHT: [f32; 2] = [3.6, 3.9];
const SPREAD_WEIGHT: [f32; 2] = [1.8, 1.05];
const COVER_WEIGHT: [f32; 2] = [0.4, 1.1];
/// How much less each step of a wait counts, over as many steps as the board is wide.
const FADING: [f32; 2] = [0.05, 0.14];
/// A route's outlook is seldom under this share of the best seen, so a route that would need
/// that to be worth taking is not flooded.
const BEST_CASE: f32 = 0.89;
const REMEMBERED: usize = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Caution {
    /// In lanes with growth by one, every route is safe.
    Needless,
    /// Only routes with an escape after them.
    #[default]
    Full,
    /// Any route is better than starving.
    Abandoned,
}

#[derive(Clone, Debug, Default)]
pub struct Judge {
    pub caution: Caution,
    pub flood: Flood,
    /// When the plan was begun.
    pub start: i32,
    best_outlook: Option<f32>,
    /// Costs by the routes' hashes: the same few routes come up again and again.
    known: Vec<(u32, f32)>,
}

impl Judge {
    pub fn begin(&mut self, start: i32, caution: Caution) {
        (self.start, self.caution, self.best_outlook) = (start, caution, None);
        self.known.clear();
        self.known.resize(REMEMBERED, (0, NO_ROUTE));
    }

    /// The cost of `route`, which is entered on the chart and ends in `pose`. A route that
    /// will not come under `limit` may be given `NO_ROUTE`.
    pub fn cost(&mut self, chart: &mut Chart, route: &[u16], pose: Pose, limit: f32) -> f32 {
        // Spread: how long the route's cells and their neighbours are not body together.
        // Cover: how long they shield the body that was there before the route.
        // A snake that lies against itself and the walls frees its cells in one piece.
        let (mut spread, mut cover, mut hash) = (0, 0, pose.time as u32);
        let length = pose.length as u32;
        for &index in &route[route.len().saturating_sub(length as usize)..] {
            hash = (hash ^ u32::from(index)).wrapping_mul(0x9e37_79b1).rotate_left(15);
            let spot = chart.spot(index);
            for &side in &spot.sides {
                let entered = chart.spot(side).entered;
                let apart = entered.abs_diff(spot.entered).min(length);
                spread += if side == chart.wall { 0 } else { apart };
                cover += if entered > self.start { 0 } else { length - apart };
            }
        }
        let fill = pose.length as f32 / chart.floor as f32;
        let weigh = |[empty, full]: [f32; 2]| empty + (full - empty) * fill;
        let shape = spread as f32 * weigh(SPREAD_WEIGHT) - cover as f32 * weigh(COVER_WEIGHT);
        let mut cost = (pose.time - self.start) as f32 + shape / length as f32;
        if cost + self.best_outlook.unwrap_or(0.0) * BEST_CASE >= limit {
            return NO_ROUTE;
        }
        let known = &mut self.known[hash as usize % REMEMBERED];
        if known.0 == hash && self.caution == Caution::Needless {
            return known.1;
        }

        let free = (chart.floor - pose.length).max(1) as f32;
        let discount = 1.0 - weigh(FADING) / (chart.floor as f32).sqrt();
        let outlook =
            self.flood.total_arrival(chart, pose, discount) / free * weigh(ARRIVAL_WEIGHT);
        if self.best_outlook.is_none_or(|best| outlook < best) {
            self.best_outlook = Some(outlook);
        }
        cost += outlook;
        *known = (hash, cost);
        // The next food may fall on the way out, so it must do for a snake one longer.
        let grown = Pose { length: pose.length + 1, ..pose };
        let is_trap = self.caution == Caution::Full && !self.flood.can_escape(chart, grown, 0);
        if is_trap { cost + UNSAFE } else { cost }
    }
}
