//! Blue squares and a red head on a white field ruled in grey.

use super::{Figure, Look, berry, bordered, colors, slab, square_head};
use crate::scene::{Color, sketch::Sketch};

pub static LOOK: Look = Look {
    colors: [colors(0xffffff, 0x8a9099, 0x1c9440); 3],
    glides: true,
    ground: |sketch| sketch.rule(Color::rgb(0xd9dce1)),
    rock: slab,
    food: |sketch, food| berry(sketch, food, Color::rgb(0x1c9440)),
    snake,
    trim: |_| {},
};

fn snake(sketch: &mut Sketch, figure: &Figure) {
    for (_, centre) in figure.body() {
        bordered(sketch, centre, Color::rgb(0x1d4fc4), Color::rgb(0x2f6bef));
    }
    square_head(sketch, figure, Color::rgb(0xe0312b));
}
