//! What snakes eat: small pellets that regrow, those that boost drops, and the remains of the dead.

use crate::births::somewhere;
use crate::snake::{LONGEST, snapped};
use crate::{CENTRE, FIELD_RADIUS, World};
use tanchi_geometry::{Point, smaller};

/// A pellet lies on one of so many places in a cell, which keeps codes short.
pub const PLACES: f32 = 16.0;
pub const HUES: u8 = 8;
/// Small ones regrow up to this count. Above it the oldest fade, and past the most at once.
pub const PLENTY: usize = 1700;
pub const MOST: usize = 4000;
/// How far beyond a head's radius its mouth draws pellets in, and how far they come in a step.
const PULL: f32 = 1.1;
const PULL_SPEED: f32 = 0.5;
/// No snake's own stream of chance has this number.
const GROWTH: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pellet {
    pub at: Point,
    /// How many segments it adds.
    pub value: u8,
    pub hue: u8,
}

impl World {
    /// Shows `visit` each one's place in the list, and its distance.
    pub fn pellets_near(&self, centre: Point, reach: f32, visit: &mut dyn FnMut(usize, f32)) {
        self.food.near(centre, reach, visit);
    }

    /// Within the edge, and in the colour of a seat.
    pub(crate) fn drop_pellet(&mut self, at: Point, value: u8, seat: usize) {
        let out = at - CENTRE;
        let at = snapped(CENTRE + out.unit() * smaller(out.length(), FIELD_RADIUS - 1.0), PLACES);
        self.pellets.push(Pellet { at, value, hue: seat as u8 % HUES });
    }

    /// They are worth three quarters of the snake, and a thick one leaves fewer and larger.
    pub(crate) fn leave_remains(&mut self, seat: usize) {
        let (length, radius) = (self.snakes[seat].length(), self.snakes[seat].radius());
        let mut chance = self.chance(self.steps, GROWTH + 1 + seat);
        let each = if length > 400 { 8 } else { 4 };
        for first in (0..length - each + 1).step_by(each) {
            let at = self.snakes[seat].body[first].at + somewhere(&mut chance, radius * 0.8);
            self.drop_pellet(at, each as u8 * 3 / 4, seat);
        }
    }

    pub(crate) fn feed(&mut self) {
        for snake in self.snakes.iter_mut().filter(|snake| snake.is_alive()) {
            let (head, radius) = (snake.head(), snake.radius());
            let mouth = head.at + head.angle.way() * (radius * 0.6);
            self.food.near(mouth, radius + PULL, &mut |index, _| {
                let pellet = &mut self.pellets[index];
                let gap = mouth - pellet.at;
                if gap.length() > radius * 0.6 + PULL_SPEED {
                    pellet.at = snapped(pellet.at + gap.unit() * PULL_SPEED, PLACES);
                } else if pellet.value > 0 {
                    snake.owed = (snake.owed + u32::from(pellet.value)).min(LONGEST as u32);
                    snake.eaten += 1;
                    pellet.value = 0;
                }
            });
        }
        self.pellets.retain(|pellet| pellet.value > 0);
    }

    pub(crate) fn sow(&mut self, count: usize) {
        let mut chance = self.chance(self.steps, GROWTH);
        for _ in 0..count {
            let at = CENTRE + somewhere(&mut chance, FIELD_RADIUS - 2.0);
            self.drop_pellet(at, 1, chance.rand_u32() as usize);
        }
    }

    pub(crate) fn regrow(&mut self) {
        let count = self.pellets.len();
        let fading = usize::from(count > PLENTY + PLENTY / 4).max(count.saturating_sub(MOST));
        self.pellets.drain(..fading);
        self.sow(PLENTY.saturating_sub(count).min(3));
    }
}
