//! Where snakes begin, and where they come back.

use crate::pellets::PLENTY;
use crate::snake::{GRAIN, SHORTEST, snapped};
use crate::{Angle, CENTRE, FIELD_RADIUS, PLAYER, Segment, Snake, Wish, World};
use oorandom::Rand32;
use tanchi_geometry::{Point, around, smaller};

/// Further from the edge than a snake can boost while its shield lasts.
const MARGIN: f32 = 31.0;
const PLAYERS_MARGIN: f32 = 48.0;
/// So many places are tried, and the roomiest is taken.
const TRIES: usize = 24;
/// The length of the longest rival at the start, by skill.
const CHAMPIONS: [usize; 3] = [480, 680, 820];
const LONG_GAME: u32 = 600;
const STEPS_AWAY: u32 = 60;
const BIRTHS: usize = 2000;

/// Anywhere in a circle around the origin, each place as likely as any other.
pub fn somewhere(chance: &mut Rand32, radius: f32) -> Point {
    around(chance.rand_float()) * (radius * chance.rand_float().sqrt())
}

impl Snake {
    /// One that bends by so many parts of a turn at each segment.
    pub fn coiled(head: Segment, length: usize, bend: impl Fn(usize) -> i32) -> Self {
        let mut snake = Self { wish: Wish { angle: head.angle, boost: false }, ..Self::default() };
        let mut segment = head;
        for index in 0..length {
            snake.body.push_back(segment);
            segment = segment.before(segment.angle.turned(bend(index)));
        }
        snake
    }
}

/// It winds inwards, so that a long body stays near its head.
pub fn spiral(length: usize) -> impl Fn(usize) -> i32 {
    move |index| (210.0 / ((length - index) as f32 + 12.0).sqrt()) as i32 + 14
}

impl World {
    pub(crate) fn populate(&mut self) {
        // In a short game there would be no catching up with a giant.
        let seconds = self.setup.seconds.unwrap_or(LONG_GAME).min(LONG_GAME) as usize;
        let champion = CHAMPIONS[usize::from(self.setup.skill) - 1] * seconds / LONG_GAME as usize;
        for seat in 0..=usize::from(self.setup.rivals) {
            // A few are large and most are small, and all are longer than the player.
            let extra = if seat == PLAYER { 0 } else { champion * 12 / (11 + seat * seat) + 4 };
            let extra = extra * self.chance(1, BIRTHS + seat).rand_range(85..116) as usize / 100;
            let snake = self.newborn(seat, SHORTEST + extra);
            self.snakes.push(snake);
            self.reindex();
        }
        self.sow(PLENTY);
        self.reindex();
    }

    pub(crate) fn bring_back(&mut self) {
        for seat in 0..self.snakes.len() {
            let Snake { death, since, kills, eaten, .. } = self.snakes[seat];
            if death.is_some() && self.comes_back(seat) && self.steps >= since + STEPS_AWAY {
                self.snakes[seat] = Snake { kills, eaten, ..self.newborn(seat, SHORTEST) };
            }
        }
    }

    /// How far a place is from others. The player's head counts as nearer, so that nobody is seen to appear.
    fn room_at(&self, at: Point) -> f32 {
        let mut room = f32::MAX;
        for (seat, snake) in self.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive()) {
            let distance = (snake.head().at - at).length();
            room = smaller(
                room,
                if seat == PLAYER { distance / 1.6 / snake.zoom() } else { distance },
            );
        }
        self.bodies.near(at, 6.0, &mut |_, distance| room = smaller(room, distance + 6.0));
        room
    }

    fn newborn(&self, seat: usize, length: usize) -> Snake {
        let mut chance = self.chance(self.steps, BIRTHS + seat);
        let margin = if seat == PLAYER { PLAYERS_MARGIN } else { MARGIN };
        let (mut at, mut most) = (CENTRE, 0.0);
        for _ in 0..TRIES {
            let place = CENTRE + somewhere(&mut chance, FIELD_RADIUS - margin);
            let room = self.room_at(place);
            if room > most {
                (at, most) = (place, room);
            }
        }
        // The player faces the middle, so the edge is far ahead.
        let angle = if seat == PLAYER {
            Angle::of(CENTRE - at)
        } else {
            Angle::of_turns(chance.rand_float())
        };
        let head = Segment { at: snapped(at, GRAIN), angle };
        Snake { since: self.steps, ..Snake::coiled(head, length, spiral(length)) }
    }
}
