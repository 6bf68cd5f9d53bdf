//! What twists add to the picture: items, what food and snakes wear, the dark, and short bursts.

mod bursts;
mod items;
mod night;
mod poses;
mod signs;

pub use bursts::{Burst, draw_burst};
pub use items::{draw_items, draw_portals};
pub use night::draw_darkness;
pub use poses::pose;
pub use signs::{draw_behind_food, draw_hunger, draw_on_food, draw_on_snake, place_of};

use super::looks::{Placed, Prop};
use super::point::{Point, around};
use super::{Color, effects::GOLD, looks::Look, sketch::Sketch};

/// A look at work on one picture.
pub struct Painter<'a, 'b> {
    pub sketch: &'a mut Sketch<'b>,
    pub look: &'a Look,
}

impl Painter<'_, '_> {
    fn prop(&mut self, prop: Prop, centre: Point, axis: Point) {
        (self.look.props.draw)(self.sketch, &Placed { prop, centre, axis, tint: GOLD });
    }

    fn ink(&self, color: Color) -> Color {
        (self.look.props.ink)(self.sketch.style, color)
    }

    fn dot(&mut self, at: Point, radius: f32, color: Color) {
        let color = self.ink(color);
        (self.look.speck)(self.sketch, at, Point::default(), radius, color);
    }

    /// A ring of dots from the top, of which this share is left.
    fn dial(&mut self, centre: Point, radius: f32, share: f32, color: Color) {
        const DOTS: f32 = 12.0;
        for dot in 0..(share * DOTS).ceil() as u8 {
            self.dot(centre + around(f32::from(dot) / DOTS - 0.25) * radius, 0.075, color);
        }
    }

    /// Dots between two cells, clear of both.
    fn dotted_line(&mut self, from: Point, to: Point, color: Color) {
        let dots = ((to - from).length() * 3.0).round();
        for dot in 2..(dots as u8).saturating_sub(1) {
            self.dot(from.mix(to, f32::from(dot) / dots), 0.05, color);
        }
    }
}
