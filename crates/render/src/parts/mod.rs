//! What looks are made of, and the small things that several of them draw alike.

pub mod beads;
pub mod eyes;
mod look;
mod prop;

pub use look::{Colors, FoodSprite, Look};
pub use prop::{Dots, INK, PAINTED, Prop, Props, WHITE, dot, line};

use crate::shapes::{Color, Form, Point, Sketch, Stroke, nearest, point, rgb};

const BERRY: &[Stroke] =
    &[([0, 0, 40, 0, 0, 40], 0), ([-1, -1, 32, -1, -1, 32], 1), ([-20, -9, 6, -10, -19, 6], 2)];

/// A block with a lit top and a shaded foot.
pub fn slab(sketch: &mut Sketch, centre: Point, risen: f32, corner: f32, color: Color) {
    let size = 0.94 * risen;
    let corner_at = centre - point(size, size) * 0.5;
    for (from, to, corner, color) in [
        (point(0.0, 0.1), point(1.0, 1.0), corner, color.darker(30)),
        (point(0.0, 0.0), point(1.0, 0.82), corner, color),
        (point(0.16, 0.14), point(0.54, 0.26), corner / 3.0, color.lighter(35)),
    ] {
        sketch.rect(corner_at + from * size, corner_at + to * size, corner * size, color);
    }
}

/// A square with a border of `edge` around a middle of `fill`. A meal swells it.
pub fn bordered(sketch: &mut Sketch, centre: Point, swelling: f32, edge: Color, fill: Color) {
    let gap = nearest(sketch.layout.cell * (0.09 - 0.15 * swelling));
    sketch.square(centre, gap, 0.0, edge);
    sketch.square(centre, gap + sketch.whole(0.11), 0.0, fill);
}

/// Round food with a glint.
pub fn berry(sketch: &mut Sketch, food: &FoodSprite, color: Color) {
    let colors = [color.darker(18).against(sketch.field), color, color.lighter(70)];
    sketch.picture(food.centre, point(food.size * 1.08, 0.0), BERRY, &colors);
    label(sketch, food);
}

/// A food's value, in any colours and on any picture.
pub fn label(sketch: &mut Sketch, food: &FoodSprite) {
    if let Some(value) = food.number {
        let form = Form::Number { value: value.into(), has_plus: false };
        sketch.number(food.centre, 0.9 * food.size, form, [Color::WHITE, rgb(0x1b1b22)]);
    }
}

pub fn particle(sketch: &mut Sketch, at: Point, way: Point, radius: f32, color: Color) {
    sketch.limb(at - way * radius, radius, at + way * radius, radius, color);
}

pub fn score_popup(sketch: &mut Sketch, at: Point, value: u32, size: f32) {
    let form = Form::Number { value, has_plus: true };
    sketch.number(at, 0.66 * size, form, [Color::WHITE, rgb(0x26302a)]);
}

/// Calls `draw` with points in the middle of the frame, about `spacing` of its thickness apart and
/// clear of the corners: each with the way along the frame, and its count.
pub fn along_frame(sketch: &mut Sketch, spacing: f32, draw: fn(&mut Sketch, Point, Point, u32)) {
    let (cells, thickness) = (sketch.layout.cells(), sketch.layout.margin() / sketch.layout.cell);
    if sketch.layout.margin() < 4.0 {
        return;
    }
    let (mut from, mut way, mut count) = (Point::default(), point(1.0, 0.0), 0);
    for side in [cells.x, cells.y, cells.x, cells.y] {
        let points = (side / (thickness * spacing)).floor();
        for index in 0..points as u32 {
            let at = from + way * (side * (index as f32 + 0.5) / points);
            draw(sketch, at - way.across() * (thickness / 2.0), way * thickness, count);
            count += 1;
        }
        (from, way) = (from + way * side, way.across());
    }
}
