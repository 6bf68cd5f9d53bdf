//! Small bordered squares after a frog, on a pond in a ruled frame.

use super::{Figure, Look, Morsel, bordered, colors, slab, square_head};
use crate::scene::sketch::{Sketch, Stroke};
use crate::scene::{Color, point::point};

const POND: Color = Color::rgb(0x0e2f38);
const RULING: Color = Color::rgb(0x7fc4c9);

pub static LOOK: Look = Look {
    colors: [colors(0x0e2f38, 0x174652, 0x8fe05a); 3],
    glides: true,
    ground: |sketch| sketch.rule(POND.mix(RULING, 7)),
    rock: slab,
    food,
    snake,
    trim,
};

const FROG: &[Stroke] = &[
    ([-42, 14, 13, -30, 40, 9], 0),
    ([42, 14, 13, 30, 40, 9], 0),
    ([-50, 43, 7, 50, 43, 7], 0),
    ([-10, 4, 34, 10, 4, 34], 1),
    ([-24, -28, 19, -24, -28, 19], 1),
    ([24, -28, 19, 24, -28, 19], 1),
    ([-24, -29, 12, -24, -29, 12], 2),
    ([24, -29, 12, 24, -29, 12], 2),
    ([-23, -28, 7, -23, -28, 7], 3),
    ([23, -28, 7, 23, -28, 7], 3),
    ([-20, 3, 3, 0, 11, 3], 3),
    ([20, 3, 3, 0, 11, 3], 3),
];

fn food(sketch: &mut Sketch, food: &Morsel) {
    let colors = [Color::rgb(0x54b03a), Color::rgb(0x8fe05a), Color::WHITE, POND];
    // Larger than its cell, which on a phone is a few pixels.
    sketch.picture(food.centre, point(food.size * 1.5, 0.0), FROG, &colors);
}

fn snake(sketch: &mut Sketch, figure: &Figure) {
    for (_, centre) in figure.body() {
        bordered(sketch, centre, Color::rgb(0xfdf0cf), Color::rgb(0xe08a2e));
    }
    square_head(sketch, figure, Color::rgb(0xff7a45));
}

fn trim(sketch: &mut Sketch) {
    let line = sketch.whole(0.09);
    sketch.border(0.0, line, RULING);
    sketch.border(line * 3.0, line * 4.0, RULING);
}
