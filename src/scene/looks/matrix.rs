//! A panel of red LEDs, which light up cell by cell.

use super::{Figure, Look, Morsel, colors, slab};
use crate::scene::sketch::{Sketch, Stroke};
use crate::scene::{Color, point::Point, point::point};

const LIT: Color = Color::rgb(0xff3b2f);
const DARK: Color = Color::rgb(0x351413);
const COLORS: &[Color] = &[LIT.with_alpha(26), LIT.with_alpha(52), LIT, Color::rgb(0xff9a80), DARK];

pub static LOOK: Look = Look {
    colors: [colors(0x120b0b, 0x6b6260, 0xff9a80); 3],
    glides: false,
    ground,
    rock: slab,
    food,
    snake,
    trim: |_| {},
};

const LED: &[Stroke] = &[
    ([0, 0, 49, 0, 0, 49], 0),
    ([0, 0, 42, 0, 0, 42], 1),
    ([0, 0, 35, 0, 0, 35], 2),
    ([0, 0, 14, 0, 0, 14], 3),
];

const STAR: &[Stroke] = &[
    ([0, 0, 42, 0, 0, 42], 0),
    ([0, 0, 15, 36, 0, 3], 2),
    ([0, 0, 15, -36, 0, 3], 2),
    ([0, 0, 15, 0, 36, 3], 2),
    ([0, 0, 15, 0, -36, 3], 2),
    ([0, 0, 8, 0, 0, 8], 3),
];

fn ground(sketch: &mut Sketch) {
    for cell in sketch.layout.grid.cells() {
        sketch.disc(Point::centre(cell), 0.35, DARK);
        sketch.disc(Point::centre(cell) - point(0.11, 0.13), 0.07, DARK.mix(Color::WHITE, 7));
    }
}

fn food(sketch: &mut Sketch, food: &Morsel) {
    sketch.picture(food.centre, point(1.0, 0.0), STAR, COLORS);
}

fn snake(sketch: &mut Sketch, figure: &Figure) {
    for (_, centre) in figure.body() {
        sketch.picture(centre, point(1.0, 0.0), LED, COLORS);
    }
    let head = figure.spine.bead(0);
    sketch.picture(head, point(1.15, 0.0), &LED[..3], COLORS);
    figure.face.eyes(sketch, head + figure.face.forward * 0.12, 0.16, 0.11);
}
