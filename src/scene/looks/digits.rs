//! A string of yellow beads with a red head, on a ruled grid, among numbered tiles.

use super::{BRIGHTS, Figure, Look, Morsel, colors, round_head, slab};
use crate::scene::{Color, point::nearest, sketch::Sketch};

const FIELD: u32 = 0x151f2e;

pub static LOOK: Look = Look {
    colors: [colors(FIELD, 0x4b628a, 0xffd23f); 3],
    glides: true,
    ground: |sketch| sketch.rule(Color::rgb(0x27364d)),
    rock: slab,
    food,
    snake,
    trim: |_| {},
};

fn food(sketch: &mut Sketch, food: &Morsel) {
    let inset = nearest(sketch.layout.cell * (0.5 - 0.56 * food.size));
    sketch.square(food.centre, inset, 0.2, BRIGHTS[usize::from(food.value - 1) % BRIGHTS.len()]);
    if food.size > 0.7 {
        sketch.digit(food.centre, food.value, Color::rgb(FIELD));
    }
}

fn snake(sketch: &mut Sketch, figure: &Figure) {
    for (_, centre) in figure.body() {
        sketch.disc(centre, 0.49, Color::rgb(0xc98f0a));
        sketch.disc(centre, 0.4, Color::rgb(0xffd23f));
    }
    round_head(sketch, figure, Color::rgb(0xf5483b));
}
