//! Where the head points and where the eyes look: how a key shows before its step is taken.

use super::point::{Point, ease_out, larger};
use super::{Color, sketch::Sketch, sketch::Stroke, spine::Spine};
use crate::{Game, Phase};

/// How far the head leans into a queued turn.
const LEAN: f32 = 0.4;

pub const CROSS: &[Stroke] = &[([-50, -50, 22, 50, 50, 22], 0), ([-50, 50, 22, 50, -50, 22], 0)];

pub struct Face {
    pub forward: Point,
    gaze: Point,
    pub is_dead: bool,
    /// Cells from the head to the nearest food.
    pub food_distance: f32,
}

impl Face {
    pub fn new(game: &Game, seat: usize, spine: &Spine) -> Self {
        let snake = &game.world.snakes[seat];
        let heading = Point::towards(snake.heading);
        let mut forward = heading;
        if spine.head > 0.0 {
            let before = spine.forward(1) + heading * LEAN;
            forward = before.unit().mix(heading, ease_out((1.0 - spine.head) * 1.6));
        }
        let head = spine.at(spine.head);
        let mut to_food = heading * 99.0;
        for food in game.food() {
            let way = Point::centre(food.cell) - head;
            if way.length() < to_food.length() {
                to_food = way;
            }
        }
        let mut gaze = forward + to_food * (1.2 / larger(to_food.length(), 1.0));
        if game.phase() == Phase::Ready {
            // Waiting, the snake looks at the player.
            gaze = Point::default();
        }
        if let Some((next, last)) = game.queued_turns(seat) {
            forward = forward + Point::towards(next) * LEAN;
            gaze = Point::towards(last);
        }
        Self {
            forward: forward.unit(),
            gaze: gaze * (1.0 / larger(gaze.length(), 1.0)),
            is_dead: !snake.is_alive(),
            food_distance: to_food.length(),
        }
    }

    /// Two eyes of `radius`, `spread` to either side of `centre`.
    pub fn eyes(&self, sketch: &mut Sketch, centre: Point, spread: f32, radius: f32) {
        let pupil = Color::rgb(0x14201c);
        let eyes = [-spread, spread].map(|side| centre + self.forward.across() * side);
        for eye in eyes {
            sketch.disc(eye, radius, Color::WHITE);
        }
        for eye in eyes {
            if self.is_dead {
                sketch.picture(eye, self.forward * (radius * 0.85), CROSS, &[pupil]);
            } else {
                sketch.disc(eye + self.gaze * (radius * 0.38), radius * 0.58, pupil);
            }
        }
    }
}
