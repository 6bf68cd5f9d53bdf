//! How risky a way is, found by imagining the next second of it.

use super::Mind;
use crate::{Angle, CENTRE, FIELD_RADIUS, STRIDE, Wish};
use tanchi_geometry::{Point, larger, smaller};

/// A path is looked at so many times, a few strides apart. It ends well within a snake's sight.
const LOOKS: u8 = 9;
/// So many ways are tried, all round the compass. Each step away from the wish counts as a small risk.
const WAYS: i32 = 14;
const DETOUR: f32 = 0.6;
const RESOLVE: f32 = 16.0;
/// A crash at the last look weighs as much as so many close shaves there.
const CRASH: f32 = 12.0;

impl Mind<'_> {
    /// The wish itself if that is clear, or else the best way round. A careless snake sees only the edge.
    pub(super) fn safest(&self, wish: Wish, is_careless: bool) -> Wish {
        // Of two ways equally near the wish, the one that needs less turning comes first.
        let side = if wish.angle.to(self.own.head().angle) < 0 { -1 } else { 1 };
        let (mut best, mut least) = (wish, f32::MAX);
        for index in 0..WAYS {
            let off = (index + 1) / 2;
            let detour = DETOUR * off as f32;
            if detour >= least {
                break;
            }
            let angle = wish
                .angle
                .turned(off * if index % 2 == 1 { side } else { -side } * Angle::WHOLE / WAYS);
            let risk = self.risk(angle, is_careless);
            // In danger it keeps to what it has begun, for dithering is what kills.
            let change = self.own.wish.angle.to(angle).abs() as f32 / Angle::WHOLE as f32;
            let cost = detour + risk + if risk > 0.0 || index > 0 { change * RESOLVE } else { 0.0 };
            if cost < least {
                (best, least) =
                    (Wish { angle, boost: wish.boost && cost < self.wits.daring }, cost);
            }
        }
        best
    }

    /// What comes sooner weighs more.
    fn risk(&self, wish: Angle, is_careless: bool) -> f32 {
        let strides = (4.0 * self.own.zoom()) as i32;
        let (mut at, mut angle, hop) = (self.at, self.own.head().angle, strides as f32 * STRIDE);
        let mut risk = 0.0;
        for look in 0..LOOKS {
            let next = angle.towards(wish, self.own.agility() * strides);
            at = at + (angle.way() + next.way()).unit() * hop;
            angle = next;
            let to_edge = FIELD_RADIUS - 0.5 - (at - CENTRE).length();
            let room = if is_careless {
                to_edge
            } else {
                smaller(to_edge, self.room(at, f32::from(look + 1) * hop))
            };
            let (gap, weight) = (room - self.own.radius(), f32::from(LOOKS - look));
            risk += weight * larger(1.0 - gap / self.wits.berth, 0.0);
            if gap < 0.0 {
                return risk + weight * weight * CRASH;
            }
        }
        risk
    }

    /// To the nearest body, or to where another head may be once this one has come so far.
    fn room(&self, at: Point, travelled: f32) -> f32 {
        let mut room = f32::MAX;
        for other in &self.others {
            let (head, way) = (other.head().at, other.head().angle.way());
            let pace = f32::from(other.pace()) / f32::from(self.own.pace());
            let reach = (travelled * pace + 2.0) * self.wits.foresight;
            let nearest = head + way * larger(0.0, smaller((at - head).dot(way), reach));
            room = smaller(room, (at - nearest).length() - other.radius());
        }
        let reach = self.own.radius() + self.wits.berth + self.world.thickest;
        self.world.bodies.near(at, reach, &mut |seat, distance| {
            if seat != self.seat {
                room = smaller(room, distance - self.world.snakes[seat].radius());
            }
        });
        room
    }
}
