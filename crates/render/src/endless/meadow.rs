//! The ground, its edge, and the pellets on it.

use super::sprites::GROUND_PLANTS;
use super::{Frame, Sheet, SheetKind};
use crate::shapes::{Color, Point, Style, around, point, rgb, scatter, wave};
use tanchi_endless::{CENTRE, FIELD_RADIUS};

pub const THORNS: Color = rgb(0xff5d73);
/// The side of a square of the lawn, in cells. Each has one plant at most.
const SQUARE: f32 = 4.0;
const BUSHES: u32 = 330;
/// Further than any camera sees from a head at the edge.
const WILDERNESS: f32 = 120.0;

/// It is dusk in every theme, so that pellets can glow.
pub fn ground(style: Style) -> Color {
    style.tints().field.over(style.pick([0x1c3d5e, 0x141d36, 0x000000]))
}

impl Frame<'_> {
    pub(super) fn draw_meadow(&mut self) {
        let (layout, field) = (self.layout, ground(self.style));
        let mown = field.mix(field.opposite(), if field == Color::BLACK { 9 } else { 3 });
        self.sketch().pixels(Point::default(), layout.canvas, 0.0, field);
        let square_of = |pixel: Point| {
            let at = (pixel - layout.origin) * (1.0 / (layout.cell * SQUARE));
            (at.x.floor() as i32, at.y.floor() as i32)
        };
        let ((left, top), (right, bottom)) =
            (square_of(Point::default()), square_of(layout.canvas));
        let plants = Sheet::new(SheetKind::Plants, 2.0 * layout.cell);
        for has_lawn in [false, true] {
            for row in top..bottom + 1 {
                for column in left..right + 1 {
                    let (corner, index) = (
                        point(column as f32, row as f32) * SQUARE,
                        (row * 97 + column) as u32 % 9973,
                    );
                    let kind = (scatter(index, 0) * 9.0) as u32;
                    if has_lawn && kind < GROUND_PLANTS {
                        let at = corner
                            + point(1.0 + 2.0 * scatter(index, 1), 1.0 + 2.0 * scatter(index, 2));
                        self.plan.sprite(plants, kind, layout.pixel(at));
                    } else if !has_lawn && (row + column) % 2 == 0 {
                        self.sketch().rect(corner, corner + point(SQUARE, SQUARE), 0.0, mown);
                    }
                }
            }
        }
        self.draw_edge();
    }

    fn draw_edge(&mut self) {
        let layout = self.layout;
        let out = (layout.canvas * 0.5 - layout.origin) * (1.0 / layout.cell) - CENTRE;
        if out.length() + layout.canvas.length() / 2.0 / layout.cell < FIELD_RADIUS - 3.0 {
            return;
        }
        // A wide line along the nearer half of the edge covers all that is beyond it.
        let (middle, beyond) = (out.turns(), ground(self.style).darker(55));
        for (inset, width, color) in
            [(1.4, 1.4, THORNS.with_alpha(34)), (0.0, WILDERNESS, beyond), (0.0, 0.3, THORNS)]
        {
            let radius = FIELD_RADIUS - inset + width / 2.0;
            self.arc(
                layout.pixel(CENTRE),
                radius * layout.cell,
                middle - 0.25,
                0.5,
                width * layout.cell,
                color,
            );
        }
        let bushes = Sheet::new(SheetKind::Plants, 2.6 * layout.cell);
        for bush in 0..BUSHES {
            let at = CENTRE + around(bush as f32 / BUSHES as f32) * (FIELD_RADIUS + 1.2);
            if self.shows(at, 1.5) {
                self.plan.sprite(bushes, GROUND_PLANTS + bush % 2, layout.pixel(at));
            }
        }
    }

    /// In pixels and turns.
    fn arc(&mut self, centre: Point, radius: f32, from: f32, span: f32, width: f32, color: Color) {
        let (first, pieces) = (self.plan.points.len(), (span * span * 400.0) as u32);
        for piece in 0..=pieces {
            self.plan
                .points
                .push(centre + around(from + span * piece as f32 / pieces as f32) * radius);
        }
        self.plan.line(first..self.plan.points.len(), width, color);
    }

    /// Remains are larger, and each pellet bobs a little in its own time.
    pub(super) fn draw_pellets(&mut self) {
        let sheets =
            [1.3, 2.5, 3.4].map(|side| Sheet::new(SheetKind::Pellets, side * self.layout.cell));
        let sway = if self.style.reduced_motion { 0.0 } else { 0.07 };
        for pellet in &self.world.pellets {
            if self.shows(pellet.at, 1.6) {
                let bob = point(0.0, sway * wave(self.ms / 1700.0 + pellet.at.x * 0.37));
                let sheet = sheets[usize::from(pellet.value / 3).min(2)];
                self.plan.sprite(sheet, pellet.hue.into(), self.layout.pixel(pellet.at + bob));
            }
        }
    }

    pub(super) fn round_corners(&mut self) {
        let (radius, half) = (self.style.corner as f32, self.layout.canvas * 0.5);
        for from in [0.0, 0.25, 0.5, 0.75].into_iter().filter(|_| radius > 0.0) {
            let way = around(from + 0.125);
            let centre =
                half + point((half.x - radius).copysign(way.x), (half.y - radius).copysign(way.y));
            self.arc(centre, radius * 1.3, from, 0.25, radius * 0.6, Color::default());
        }
        self.plan.close_shapes();
    }
}
