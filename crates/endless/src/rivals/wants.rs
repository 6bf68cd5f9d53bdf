//! What a rival is after: to get away, to coil round a snake, to cut across one, or to eat.

use super::{Mind, Temper};
use crate::births::somewhere;
use crate::{CENTRE, STRIDE, Snake};
use oorandom::Rand32;
use std::f32::consts::TAU;
use tanchi_geometry::{Point, larger, smaller};

const SMALL: usize = 110;

/// A way to go, and whether to boost.
type Want = (Point, bool);

impl Mind<'_> {
    pub(super) fn want(&self, mood: &mut Rand32) -> Want {
        let is_hunting = mood.rand_float() < self.wits.aggression;
        let (food, is_rich) = self.best_food(CENTRE + somewhere(mood, 62.0));
        let hunt =
            || self.prey().map(|prey| self.coil(prey).unwrap_or_else(|| self.cut_across(prey)));
        let boosts = is_rich && self.wits.temper != Temper::Timid;
        self.flee()
            .or_else(|| self.nose())
            .or_else(|| hunt().filter(|_| is_hunting && !is_rich))
            .unwrap_or((food, boosts))
    }

    fn to(&self, other: &Snake) -> Point {
        other.head().at - self.at
    }

    fn nearest(&self, counts: &dyn Fn(&Snake) -> bool) -> Option<&Snake> {
        let distance = |other: &&Snake| (self.to(other).length() * 64.0) as u32;
        self.others.iter().copied().filter(|other| counts(other)).min_by_key(distance)
    }

    fn flee(&self) -> Option<Want> {
        let threat = self.nearest(&|other| {
            let (to, is_timid) = (self.to(other), self.wits.temper == Temper::Timid);
            let is_coming = other.head().angle.way().dot(to) < 0.0 && to.length() < 6.5;
            let is_in_its_way = other.head().angle.way().dot(to) < 0.0 || self.own.length() > SMALL;
            (is_timid && is_coming) || (self.spares(other) && is_in_its_way)
        })?;
        Some((self.forward - self.to(threat).unit() * 1.5, self.to(threat).length() < 3.5))
    }

    fn spares(&self, other: &Snake) -> bool {
        self.world.steps < self.wits.mercy && std::ptr::eq(other, self.world.player())
    }

    /// A small rival is curious about a player whom it spares, and noses at their tail. When its
    /// attention lapses it runs into that, which is most newcomers' first kill.
    pub(super) fn nose(&self) -> Option<Want> {
        let player = self.nearest(&|other| self.spares(other) && other.kills == 0)?;
        let flank = player.body[player.length() / 2].at;
        let is_behind = self.to(player).dot(player.head().angle.way()) > 0.0;
        let is_small = self.own.length() <= SMALL;
        (is_small && is_behind).then_some((flank - self.at, false))
    }

    /// The way to the pellet that is worth most for its trouble, and whether that is remains.
    /// With none in sight it roams.
    fn best_food(&self, roaming: Point) -> Want {
        let onward = (roaming - self.at).unit();
        let (mut best, mut most) = ((onward, false), 0.0);
        self.world.food.near(self.at, self.sight, &mut |index, distance| {
            let pellet = self.world.pellets[index];
            let (way, value) = (pellet.at - self.at, f32::from(pellet.value));
            let ahead = way.unit().dot(self.forward);
            // It would circle for ever round one that lies inside its turn.
            let is_in_reach = distance > 4.5 * self.own.radius() || ahead > 0.6;
            let worth =
                value * value * (1.5 + ahead + 0.5 * way.unit().dot(onward)) / (distance + 3.0);
            if is_in_reach && worth > most {
                (best, most) = ((way, pellet.value > 1), worth);
            }
        });
        best
    }

    fn prey(&self) -> Option<&Snake> {
        self.nearest(&|other| !self.spares(other) && !other.is_shielded(self.world.steps))
    }

    /// Round a much smaller snake, on the tightest ring that leaves room for it.
    fn coil(&self, prey: &Snake) -> Option<Want> {
        let ring = 2.4 * self.own.radius() + 3.0 * prey.radius();
        let is_long_enough = self.own.length() as f32 * STRIDE > TAU * ring * 1.3;
        if !is_long_enough || prey.length() * 3 > self.own.length() {
            return None;
        }
        // Where a trapped snake circles, this is the middle of its circle.
        let neck = prey.body[(prey.length() - 1).min((30.0 * prey.radius()) as usize)];
        let to = neck.at.mix(prey.head().at, 0.5) - self.at;
        let round = to.unit().across();
        let round = round * 1.0f32.copysign(round.dot(self.forward));
        let inwards = larger(smaller((to.length() - ring) * 0.45, 2.0), -1.0);
        let is_escaping = prey.head().angle.way().dot(to) > 0.0;
        Some((round + to.unit() * inwards, is_escaping && to.length() < 3.0 * ring))
    }

    /// Draws level with it, and then turns across its path.
    fn cut_across(&self, prey: &Snake) -> Want {
        let (to, way) = (self.to(prey), prey.head().angle.way());
        let clearance = self.own.radius() + prey.radius();
        let side = way.across() * 1.0f32.copysign(-to.dot(way.across()));
        let is_ahead = -to.dot(way) > clearance + 0.8;
        let aside = if is_ahead { -2.0 } else { clearance + 0.7 };
        let target = to + way * (clearance + 2.5 + 0.3 * to.length()) + side * aside;
        (target, to.length() < 9.0 && self.own.length() > 30)
    }
}
