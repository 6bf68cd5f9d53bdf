//! What lies over the snakes: names, the leader's crown, and warnings of heads that are about to come into view.

use super::Frame;
use super::meadow::ground;
use super::snakes::place;
use super::sprites::{skin, skin_of};
use crate::shapes::{
    Color, Form, GOLD, Point, Shape, Stroke, larger, nearest, point, rgb, saturate, smaller,
};
use crate::tags::{CROWN, Labels, width_of};
use tanchi_endless::{PLAYER, Snake};

/// In CSS pixels.
const LETTERS: f32 = 11.5;
/// A head is warned of from so many cells beyond the screen. Two that boost at each other close that in half a second.
pub const WARNING: f32 = 12.0;
const POINTER: &[Stroke] = &[([0, 0, 50, 95, 0, 6], 0)];
const EYES: &[Stroke] = &[
    ([-8, -22, 20, -8, -22, 20], 0),
    ([-8, 22, 20, -8, 22, 20], 0),
    ([-15, -22, 11, -15, -22, 11], 1),
    ([-15, 22, 11, -15, 22, 11], 1),
];

impl Frame<'_> {
    pub(super) fn draw_signs(&mut self, labels: &Labels, has_warnings: bool) {
        let leader = self.world.leader().filter(|_| self.world.snakes.len() > 1);
        let em = LETTERS * larger(labels.density, 1.0) / self.layout.cell;
        for (seat, snake) in
            self.world.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive())
        {
            let head = place(snake, self.fraction, 0.0).0;
            if !self.shows(head, 0.0) {
                if has_warnings {
                    self.warn_of(seat, snake, head, em);
                }
                continue;
            }
            let mut above = head - point(0.0, snake.radius() * 1.6 + 0.6 * em);
            if let Some(name) = labels.names.get(seat).filter(|name| !name.is_empty()) {
                self.write_name(seat, above, point(width_of(name), 1.0) * (em / 2.0));
                above.y -= 1.3 * em;
            }
            if leader == Some(seat) {
                let (axis, sketch) = (point(1.35 * em, 0.0), &mut self.sketch());
                sketch.silhouette(above, axis, CROWN, 0.1 * em, GOLD.darker(60));
                sketch.picture(above, axis, CROWN, &[GOLD, rgb(0xe5303c)]);
            }
        }
    }

    fn write_name(&mut self, seat: usize, centre: Point, half: Point) {
        let (field, Point { x, y }) = (ground(self.style), self.layout.pixel(centre - half));
        // On whole pixels, so that the letters do not swim.
        let a = point(nearest(x), nearest(y));
        let color = if seat == PLAYER { GOLD.against(field) } else { field.opposite() };
        let (b, form) = (a + half * (2.0 * self.layout.cell), Form::Name { seat: seat as u8 });
        let pad = point(0.5, 0.3) * half.y;
        self.sketch().rect(centre - half - pad, centre + half + pad, half.y, field.with_alpha(150));
        self.plan.shapes.push(Shape { a, b, radius_a: 0.0, radius_b: 0.0, form, color });
    }

    /// A small face at the screen's edge, which points at the head and grows as that comes nearer.
    fn warn_of(&mut self, seat: usize, snake: &Snake, head: Point, em: f32) {
        let layout = self.layout;
        let middle = (layout.canvas * 0.5 - layout.origin) * (1.0 / layout.cell);
        let (half, out) = (layout.canvas * (0.5 / layout.cell), head - middle);
        let within = |inset: f32| {
            let clamp = |place: f32, most: f32| smaller(place.abs(), most - inset).copysign(place);
            point(clamp(out.x, half.x), clamp(out.y, half.y))
        };
        let beyond = out - within(0.0);
        let size = em * 1.7 * saturate(1.25 - 1.25 * beyond.length() / WARNING).sqrt();
        if size > 0.0 {
            let (at, axis) = (middle + within(size), beyond.unit() * size);
            let color = skin(self.style, skin_of(seat)).body;
            let rim = if snake.is_boosting() { GOLD } else { ground(self.style).opposite() };
            let sketch = &mut self.sketch();
            sketch.silhouette(at, axis, POINTER, 0.09 * size, rim);
            sketch.picture(at, axis, POINTER, &[color]);
            sketch.picture(at, axis, EYES, &[Color::WHITE, Color::BLACK]);
        }
    }
}
