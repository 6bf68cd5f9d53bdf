//! Outlined squares on black, each keeping the colour of the food that added it.

use super::{BRIGHTS, Figure, Look, berry, bordered, colors, round_head, slab};
use crate::scene::{Color, sketch::Sketch};

const GREEN: Color = Color::rgb(0x2fd160);

pub static LOOK: Look = Look {
    colors: [colors(0x000000, 0x1fa84a, 0xffffff); 3],
    glides: true,
    ground: |sketch| sketch.rule(Color::rgb(0x0e1510)),
    rock: slab,
    food: |sketch, food| berry(sketch, food, color_of(food.serial as usize)),
    snake,
    trim: |_| {},
};

fn color_of(serial: usize) -> Color {
    BRIGHTS[serial * 3 % BRIGHTS.len()]
}

fn snake(sketch: &mut Sketch, figure: &Figure) {
    let born_with = figure.snake.body.length().saturating_sub(figure.snake.eaten as usize);
    for (index, centre) in figure.body() {
        let color = index.checked_sub(born_with).map_or(GREEN, color_of);
        bordered(sketch, centre, color, color.mix(Color::BLACK, 68));
    }
    round_head(sketch, figure, GREEN);
}
