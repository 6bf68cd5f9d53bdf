//! Who dies. A snake's own body is harmless to it.

use crate::world::INDEXED_EVERY;
use crate::{CENTRE, Death, FIELD_RADIUS, STRIDE, Snake, World};

/// Of two heads that meet, one must face the other by so much more, as a cosine, to die alone.
const CLEARLY: f32 = 0.55;

/// Whether the other's head has met this one's, and clearly from the side.
fn was_run_into(own: &Snake, other: &Snake) -> bool {
    let (head, other_head) = (own.head(), other.head());
    let gap = other_head.at - head.at;
    // How squarely the other faces it, less how squarely it faces the other.
    let blame = -(other_head.angle.way() + head.angle.way()).dot(gap.unit());
    gap.length() < own.radius() + other.radius() + 2.0 * STRIDE && blame > CLEARLY
}

impl World {
    pub(crate) fn can_collide(&self, seat: usize) -> bool {
        self.snakes[seat].is_alive() && !self.snakes[seat].is_shielded(self.steps)
    }

    fn fate(&self, seat: usize) -> Option<Death> {
        let snake = &self.snakes[seat];
        let (head, radius) = (snake.head().at, snake.radius());
        // The index says whose bodies are near, and the bodies themselves whether they are touched.
        let (slack, mut near) = (INDEXED_EVERY as f32 * STRIDE, 0u64);
        self.bodies.near(head, radius + self.thickest + slack, &mut |other, distance| {
            near |= u64::from(distance < radius + self.snakes[other].radius() + slack) << other;
        });
        let kills = |&other: &usize| {
            let (body, reach) = (&self.snakes[other], radius + self.snakes[other].radius());
            self.can_collide(other)
                && body.body.iter().any(|own| (own.at - head).length() < reach)
                && !was_run_into(snake, body)
        };
        let killer = (0..self.snakes.len())
            .filter(|&other| other != seat && near >> other & 1 == 1)
            .find(kills);
        let is_outside = (head - CENTRE).length() + radius > FIELD_RADIUS;
        killer.map(|seat| Death::Rival(seat as u8)).or(is_outside.then_some(Death::Edge))
    }

    /// All are judged before any dies, so no seat has an advantage.
    pub(crate) fn collide(&mut self) {
        let mut deaths = Vec::new();
        for seat in (0..self.snakes.len()).filter(|&seat| self.can_collide(seat)) {
            deaths.extend(self.fate(seat).map(|death| (seat, death)));
        }
        for (seat, death) in deaths {
            if let Death::Rival(killer) = death {
                self.snakes[usize::from(killer)].kills += 1;
            }
            let snake = &mut self.snakes[seat];
            (snake.death, snake.since, snake.owed, snake.effort) = (Some(death), self.steps, 0, 0);
            self.leave_remains(seat);
        }
    }
}
