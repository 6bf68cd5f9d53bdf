//! Ink on paper: hollow squares, a solid head, and a drop of vermilion to chase.

use super::{Figure, Look, berry, bordered, colors, slab, square_head};
use crate::scene::{Color, point::Point, sketch::Sketch};

const PAPER: Color = Color::rgb(0xf8f3e6);
const INK: Color = Color::rgb(0x26221c);

pub static LOOK: Look = Look {
    colors: [colors(0xf8f3e6, 0xebe3cf, 0xc8371f); 3],
    glides: true,
    ground,
    rock: slab,
    food: |sketch, food| berry(sketch, food, Color::rgb(0xc8371f)),
    snake,
    trim: |sketch| sketch.border(0.0, sketch.whole(0.13), INK),
};

fn ground(sketch: &mut Sketch) {
    for cell in sketch.layout.grid.cells() {
        sketch.square(
            Point::centre(cell),
            (sketch.layout.cell * 0.46).floor(),
            0.0,
            PAPER.mix(INK, 14),
        );
    }
}

fn snake(sketch: &mut Sketch, figure: &Figure) {
    for (_, centre) in figure.body() {
        bordered(sketch, centre, INK, PAPER);
    }
    square_head(sketch, figure, INK);
}
